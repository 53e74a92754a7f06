import { Failure } from "../failure.ts";
import { isCurrencyMark } from "./currencies.ts";
import { fold, oneLine, quoted } from "./reading.ts";

/** Each field with the headers that usually name it, the surest first. "Cost" is never among them. */
const USUAL_NAMES: Readonly<Record<string, string>> = {
  sku: "sku, stock number, stock no, stock id, item number, item no, item id, product id, listing id, id",
  title: "title, product title, listing title, item title, product name, item name, name",
  price: "price, asking price, selling price, unit price",
  currency: "currency, currency code, price currency",
  category: "category",
  description: "description, product description, item description",
  brand: "brand, brand name, manufacturer, make, maker",
  model: "model, model name",
  reference: "reference, reference number, reference no, ref, ref no, ref number, model number, mpn",
  condition: "condition, item condition",
  country: "country, country code, location country",
  region: "region, province",
  locality: "locality, city, town",
  images: "images, image, image url, image urls, image link, additional image link, photo, photos, photo url",
  expires_at: "expires at, expires, expiry date, expiration date",
  available: "available, availability, in stock",
  attributes: "attributes json",
  "attributes.year": "year, year of production, production year, year of manufacture",
  "attributes.diameter_mm": "diameter mm, diameter, case diameter, case diameter mm, case size, case size mm",
  "attributes.movement": "movement, movement type",
  "attributes.case_material": "case material",
  "attributes.bracelet_material": "bracelet material, strap material, band material",
  "attributes.dial_color": "dial color, dial colour, dial",
  "attributes.gender": "gender",
  "attributes.box": "box, original box",
  "attributes.papers": "papers, original papers",
};

const KNOWN_HEADERS = new Map(
  Object.entries(USUAL_NAMES).flatMap(([field, names]) =>
    names.split(",").map((name, rank) => [keyOf(name), { field, rank }] as const),
  ),
);

const REQUIRED_FIELDS = ["title", "price", "sku"];
const LEFT_OUT = "ignore";
const CHOSEN_RANK = -1;

export interface Column {
  readonly index: number;
  readonly header: string;
  readonly field: string;
}

export interface Layout {
  readonly columns: readonly Column[];
  readonly leftOut: readonly string[];
  /** How many cells a whole row has. */
  readonly width: number;
}

/** One `--map COLUMN=FIELD`. */
export interface Choice {
  readonly header: string;
  readonly field: string;
}

/** "Stock #" is a number and "Stock" a quantity, so that one sign counts. */
function keyOf(header: string): string {
  return fold(header.replace("#", "no"));
}

export function parseChoice(text: string): Choice {
  const at = text.lastIndexOf("=");
  const name = text
    .slice(at + 1)
    .trim()
    .toLowerCase();
  const field = [name, `attributes.${name}`].find((known) => Object.hasOwn(USUAL_NAMES, known)) ?? name;
  const isField = Object.hasOwn(USUAL_NAMES, field) || /^attributes\.[a-z][a-z0-9_]*$/.test(field);
  if (at > 0 && (isField || field === LEFT_OUT)) return { header: text.slice(0, at), field };
  const fields = Object.keys(USUAL_NAMES).filter((known) => !known.includes("."));
  throw new Failure(
    `--map takes COLUMN=FIELD, not ${quoted(text)}. FIELD is ${fields.join(", ")}, attributes.NAME or ${LEFT_OUT}.`,
  );
}

/** The currency in a header such as "Price (EUR)". */
export function currencyInHeader(header: string): string | undefined {
  const last = header.split(/[\s_()[\]]+/).findLast(Boolean);
  return last && isCurrencyMark(last) ? last : undefined;
}

function recognise(header: string, choices: readonly Choice[]): { field: string; rank: number } | undefined {
  const choice = choices.findLast((chosen) => keyOf(chosen.header) === keyOf(header));
  if (choice) return { field: choice.field, rank: CHOSEN_RANK };
  const currency = currencyInHeader(header);
  const priced = currency && KNOWN_HEADERS.get(keyOf(header.slice(0, header.lastIndexOf(currency))));
  return priced && priced.field === "price" ? priced : KNOWN_HEADERS.get(keyOf(header));
}

export function countNamedFields(headers: readonly string[], choices: readonly Choice[]): number {
  return new Set(headers.flatMap((header) => recognise(header, choices)?.field ?? [])).size;
}

export function layOut(cells: readonly string[], choices: readonly Choice[]): Layout {
  const headers = cells.map(oneLine);
  const listed = `The file's columns are ${headers.filter(Boolean).map(quoted).join(", ")}.`;
  const unmet = choices.find((choice) => !headers.some((header) => keyOf(header) === keyOf(choice.header)));
  if (unmet) throw new Failure(`--map names ${quoted(unmet.header)}, which is not a column. ${listed}`);

  const candidates = headers.flatMap((header, index) => {
    const known = recognise(header, choices);
    return known && known.field !== LEFT_OUT ? [{ index, header, ...known }] : [];
  });
  const columns = candidates.filter(({ field, rank }) =>
    candidates.every((rival) => field === "images" || rival.field !== field || rival.rank >= rank),
  );
  for (const column of columns) {
    const twin = columns.find(({ field, index }) => field === column.field && index > column.index);
    if (!twin || column.field === "images") continue;
    throw new Failure(
      `Both ${quoted(column.header)} and ${quoted(twin.header)} could be the ${column.field}. Rename one, or choose with --map.`,
    );
  }
  const missing = REQUIRED_FIELDS.filter((required) => !columns.some(({ field }) => field === required));
  if (missing.length > 0) {
    const flags = missing.map((field) => `--map COLUMN=${field}`).join(" ");
    throw new Failure(`No column holds the ${missing.join(" or the ")}. Add ${flags}. ${listed}`);
  }
  const leftOut = headers.filter((header, at) => header && !columns.some(({ index }) => index === at));
  return { columns, leftOut, width: headers.length };
}
