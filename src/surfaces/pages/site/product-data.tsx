import { raw } from "hono/html";
import type { JSX } from "hono/jsx/jsx-runtime";
import type { Output } from "../visit.ts";

type Offer = Output<"getOffer">;

const CONDITIONS: Partial<Record<NonNullable<Offer["condition"]>, string>> = {
  new: "New",
  refurbished: "Refurbished",
};

function conditionOf({ condition }: Offer): string | undefined {
  if (condition === null) return undefined;
  return `https://schema.org/${CONDITIONS[condition] ?? "Used"}Condition`;
}

/** schema.org's Product. Search engines refuse an Offer with no price, so a price on request has none. */
function productOf(offer: Offer, url: string): object {
  const { brand, price } = offer;
  return {
    "@context": "https://schema.org",
    "@type": "Product",
    url,
    name: offer.title,
    description: offer.description,
    category: offer.category,
    brand: brand && { "@type": "Brand", name: brand },
    model: offer.model,
    mpn: offer.reference,
    image: offer.images.length > 0 ? offer.images : null,
    itemCondition: conditionOf(offer),
    additionalProperty: Object.entries(offer.attributes).map(([name, value]) => ({
      "@type": "PropertyValue",
      name,
      value,
    })),
    offers: price && {
      "@type": "Offer",
      url,
      price: price.amount,
      priceCurrency: price.currency,
      availability: "https://schema.org/InStock",
      availabilityEnds: offer.expires_at,
    },
  };
}

export function ProductData({ offer, url }: { offer: Offer; url: string }): JSX.Element {
  const json = JSON.stringify(productOf(offer, url), (_name, value) => value ?? undefined);
  // Entities are not decoded inside a script element. With no `<`, nothing in it can end the element.
  return <script type="application/ld+json">{raw(json.replaceAll("<", "\\u003c"))}</script>;
}
