import { isDeepStrictEqual } from "node:util";
import { stringify } from "csv-stringify/sync";
import type { Item } from "../client/index.ts";
import { escapeFormula, isUnsafe, toExactCell, toJsonCell } from "../market/import/cells/escaping.ts";
import { readAlone } from "../market/import/rows/offer.ts";

type Offer = Item<"listMyOffers">;

/** The cell that the importer reads as this value: the plain `text`, wherever that will do. */
function cellFor(field: string, value: unknown, text: string, currency?: string): string {
  const readsBack = isDeepStrictEqual(readAlone(field, text, currency), { value });
  return readsBack && !isUnsafe(text) ? escapeFormula(text) : toExactCell(value);
}

function textColumn(field: string, of: (offer: Offer) => string | null): (offer: Offer) => string {
  return (offer: Offer): string => cellFor(field, of(offer), of(offer) ?? "");
}

function priceCell(price: Offer["price"]): string {
  if (!price) return "Price on request";
  return cellFor("price", { amount: price.amount, currency: price.currency }, price.amount, price.currency);
}

const OWN_TEXT = ["category", "brand", "model", "reference", "condition", "description"] as const;
const PLACE = ["country", "region", "locality"] as const;

const COLUMNS: Readonly<Record<string, (offer: Offer) => string>> = {
  // A blank would be given a new SKU on import, and so double the offer.
  sku: textColumn("sku", ({ sku, public_id }) => sku ?? public_id),
  title: textColumn("title", ({ title }) => title),
  price: ({ price, sale }) => priceCell(sale?.regular_price ?? price),
  currency: ({ price }) => price?.currency ?? "",
  ...Object.fromEntries(OWN_TEXT.map((field) => [field, textColumn(field, (offer) => offer[field])])),
  ...Object.fromEntries(PLACE.map((field) => [field, textColumn(field, ({ location }) => location[field])])),
  images: ({ images }) => (images.length > 0 ? cellFor("images", images, images.join(" ")) : ""),
  attributes_json: ({ attributes }) => toJsonCell(attributes),
  sale_price: ({ price, sale }) => (sale ? priceCell(price) : ""),
  sale_ends: ({ sale }) => sale?.ends_at ?? "",
  quantity: ({ quantity }) => (quantity > 1 ? String(quantity) : ""),
  // The importer leaves these out. Read as `expires_at`, a default expiry would become one that never renews.
  status: ({ status }) => status,
  listed_until: ({ expires_at }) => expires_at ?? "",
  public_id: ({ public_id }) => public_id,
};

/** The byte order mark makes Excel read UTF-8. */
export const CSV_HEADER = stringify([Object.keys(COLUMNS)], { bom: true });

export function offerAsCsv(offer: Offer): string {
  return stringify([Object.values(COLUMNS).map((cellOf) => cellOf(offer))], { quoted_match: /[\r\n;]/ });
}
