import type { JSX } from "hono/jsx/jsx-runtime";
import type { Output } from "../visit.ts";
import { Picture } from "./picture.tsx";
import { describePrice, describeRoughly, describeValue, quoted } from "./wording.ts";

type Found = Output<"searchOffers">["items"][number] & { readonly missing?: readonly string[] };

interface TilesProps {
  readonly offers: readonly Found[];
  readonly label?: string;
  /** The currency that the visitor chose, which each offer's page keeps to. */
  readonly currency?: string;
}

function Tile({ offer, query }: { offer: Found; query: string }): JSX.Element {
  const { condition, location, attributes, converted_price, missing = [] } = offer;
  const notes = [
    condition && describeValue("condition", condition),
    attributes.year,
    location.country && describeValue("country", location.country),
  ];
  return (
    <li class="tile">
      <Picture of={offer} />
      <p class="eyebrow">{offer.brand ?? describeValue("category", offer.category ?? "")}</p>
      <a href={`/offers/${offer.public_id}${query}`}>{offer.title}</a>
      {missing.length > 0 && <p class="lacks">Lacks {quoted(missing)}</p>}
      <p class="price">
        {describePrice(offer.price)}
        {converted_price && <small> about {describeRoughly(converted_price)}</small>}
      </p>
      <p class="hint">{notes.filter(Boolean).join(" · ")}</p>
    </li>
  );
}

export function Tiles({ offers, label = "Offers", currency }: TilesProps): JSX.Element {
  return (
    <ul class="tiles" aria-label={label}>
      {offers.map((offer) => (
        <Tile offer={offer} query={currency ? `?price_currency=${currency}` : ""} />
      ))}
    </ul>
  );
}
