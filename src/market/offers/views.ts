import { getTableColumns } from "drizzle-orm";
import { z } from "zod";
import { instant, version } from "../../core/fields.ts";
import { price, priceView } from "../../core/money.ts";
import { actionUrl } from "../../core/problem-document.ts";
import { CONDITIONS, offerId, STATUSES } from "./fields.ts";
import { type Offer, offers } from "./tables.ts";

const {
  seq: _seq,
  warned_of_expiry: _warned,
  facets: _facets,
  search_document: _document,
  ...offerColumns
} = getTableColumns(offers);

export { offerColumns };

/** All that a list shows of an offer. */
export const LISTED_COLUMNS = [
  "public_id",
  "status",
  "category",
  "title",
  "brand",
  "model",
  "reference",
  "condition",
  "price_minor",
  "currency",
  "country",
  "region",
  "locality",
  "attributes",
  "inferred_attributes",
  "images",
  "published_at",
  "updated_at",
  "expires_at",
] as const;

export type ListedOffer = Pick<Offer, (typeof LISTED_COLUMNS)[number]>;

const text = z.string().nullable();

const attributes = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));

const commonFields = {
  public_id: offerId,
  status: z.enum(STATUSES),
  category: text,
  title: text,
  brand: text,
  model: text,
  reference: text,
  condition: z.enum(CONDITIONS).nullable(),
  price: z.union([price, z.null()]).meta({ description: "Null means price on request" }),
  location: z.object({ country: text, region: text, locality: text }),
  attributes,
  inferred_attributes: attributes.meta({
    description: "Read from the title, where the seller gave no value",
  }),
  images: z.array(z.string()),
  published_at: instant.nullable(),
  updated_at: instant,
  expires_at: instant.nullable(),
};

export const offerSummary = z
  .object({ ...commonFields, url: z.string().meta({ description: "The whole offer" }) })
  .meta({ id: "OfferSummary", description: "An offer in a list: no description, and one image at most" });

export type OfferSummary = z.infer<typeof offerSummary>;

export const offerDetail = z.object({
  ...commonFields,
  description: text,
  actions: z.object({ contact: z.string().meta({ description: "How to ask the seller about it" }) }),
});

export const ownOffer = z
  .object({
    ...commonFields,
    description: text,
    sku: text,
    version,
    quantity: z.int().meta({ description: "Not yet sold, held ones included" }),
    held_until: instant.nullable().meta({ description: "Set while all of it is held, and so out of search" }),
    sale: z
      .object({ regular_price: price, ends_at: instant })
      .nullable()
      .meta({ description: "Set while `price` is a sale price" }),
    takedown: z.object({ reason: z.string() }).nullable(),
    created_at: instant,
  })
  .meta({ id: "OwnOffer", description: "An offer as its seller sees it" });

export function priceOf({
  price_minor,
  currency,
}: Pick<Offer, "price_minor" | "currency">): z.infer<typeof price> | null {
  return priceView(price_minor === null || currency === null ? null : { minor: price_minor, currency });
}

type Nested = Pick<OfferSummary, "price" | "location">;

/** The row with its price and location in their wire shapes. The output schema leaves out the rest. */
export function nested<Row extends ListedOffer>(offer: Row): Row & Nested {
  const { country, region, locality } = offer;
  return { ...offer, price: priceOf(offer), location: { country, region, locality } };
}

export function contactUrl(origin: string, { public_id }: ListedOffer): string {
  return `${actionUrl(origin, "createContactRequest")}?public_id=${public_id}`;
}

export function summaryView(offer: ListedOffer, origin: string): OfferSummary {
  return {
    ...nested(offer),
    images: offer.images.slice(0, 1),
    url: `${origin}/api/v1/offers/${offer.public_id}`,
  };
}

export function ownView(offer: Offer): z.infer<typeof ownOffer> {
  const regular_price = priceOf({ ...offer, price_minor: offer.regular_price_minor });
  return {
    ...nested(offer),
    sale: regular_price && { regular_price, ends_at: String(offer.sale_ends_at) },
    takedown: offer.takedown_reason === null ? null : { reason: offer.takedown_reason },
  };
}
