import type { JSX } from "hono/jsx/jsx-runtime";
import type { OfferSummary } from "../../../market/offers/views.ts";
import { Picture } from "./picture.tsx";
import { describePrice, describeValue } from "./wording.ts";

function Tile({ offer }: { offer: OfferSummary }): JSX.Element {
  const { condition, location, attributes } = offer;
  const notes = [
    condition && describeValue("condition", condition),
    attributes.year,
    location.country && describeValue("country", location.country),
  ];
  return (
    <li class="tile">
      <Picture of={offer} />
      <p class="eyebrow">{offer.brand ?? describeValue("category", offer.category ?? "")}</p>
      <a href={`/offers/${offer.public_id}`}>{offer.title}</a>
      <p class="price">{describePrice(offer.price)}</p>
      <p class="hint">{notes.filter(Boolean).join(" · ")}</p>
    </li>
  );
}

export function Tiles({ offers }: { offers: readonly OfferSummary[] }): JSX.Element {
  return (
    <ul class="tiles" aria-label="Offers">
      {offers.map((offer) => (
        <Tile offer={offer} />
      ))}
    </ul>
  );
}
