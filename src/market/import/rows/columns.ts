import { isCurrencyMark } from "../cells/currencies.ts";
import { fold, oneLine, quoted } from "../cells/reading.ts";
import { UnreadableFile } from "../formats/file.ts";
import { SHOPS } from "../shops/index.ts";
import type { Layout, Shop } from "../shops/shop.ts";
import { USUAL_NAMES } from "./names.ts";

interface Meaning {
  readonly field: string;
  /** The lowest is the surest. */
  readonly rank: number;
}

const CHOSEN_RANK = -1;
const FIRST_USUAL_RANK = 100;

function indexNames(names: Shop["names"], firstRank: number): Map<string, Meaning> {
  return new Map(
    Object.entries(names).flatMap(([field, list]) =>
      list.split(",").map((name, at) => [keyOf(name), { field, rank: firstRank + at }] as const),
    ),
  );
}

const KNOWN_HEADERS = indexNames(USUAL_NAMES, FIRST_USUAL_RANK);
const SHOP_HEADERS = new Map(SHOPS.map((shop) => [shop, indexNames(shop.names, 0)]));
const FIELDS = new Set([USUAL_NAMES, ...SHOPS.map(({ names }) => names)].flatMap(Object.keys));

const REQUIRED_FIELDS = ["title", "price"];
/** Images are joined. Of the others, a row's surest column that is filled in is read. */
const MANY_COLUMNS = new Set(["images", "category", "description"]);
const LEFT_OUT = "ignore";

/** One `--map COLUMN=FIELD`. */
export interface Choice {
  readonly header: string;
  readonly field: string;
}

/** An attribute that one of the market's categories defines. */
export interface NamedAttribute {
  readonly name: string;
  readonly unit?: string;
  /** Its category is the one that the whole file was given. */
  readonly isOfFile: boolean;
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
  const isField = FIELDS.has(field) || /^attributes\.[a-z][a-z0-9_]*$/.test(field);
  if (at > 0 && (isField || field === LEFT_OUT)) return { header: text.slice(0, at), field };
  const fields = Object.keys(USUAL_NAMES).filter((known) => !known.includes("."));
  throw new UnreadableFile(
    `--map takes COLUMN=FIELD, not ${quoted(text)}. FIELD is ${fields.join(", ")}, attributes.NAME or ${LEFT_OUT}.`,
  );
}

/** The currency in a header such as "Price (EUR)". */
export function currencyInHeader(header: string): string | undefined {
  const last = header.split(/[\s_()[\]]+/).findLast(Boolean);
  return last && isCurrencyMark(last) ? last : undefined;
}

/** A translated export is known by the fields that `--map` names. */
function shopOf(headers: readonly string[], choices: readonly Choice[]): Shop | undefined {
  const names = [...headers, ...choices.map(({ field }) => field)].map(keyOf);
  return SHOPS.find((shop) => shop.wrote(names));
}

function recognise(header: string, choices: readonly Choice[], shop: Shop | undefined): Meaning | undefined {
  const choice = choices.findLast((chosen) => keyOf(chosen.header) === keyOf(header));
  if (choice) return { field: choice.field, rank: CHOSEN_RANK };
  const key = keyOf(header.replace(/\(SiteID=.*/i, ""));
  const known = (shop && SHOP_HEADERS.get(shop)?.get(key)) ?? KNOWN_HEADERS.get(key);
  if (known) return known;
  const currency = currencyInHeader(header);
  const priced = KNOWN_HEADERS.get(keyOf(header.slice(0, currency ? header.lastIndexOf(currency) : 0)));
  if (priced?.field.endsWith("price")) return priced;
  const numbered = KNOWN_HEADERS.get(key.replace(/\d{1,2}$/, ""));
  return numbered?.field === "images" ? numbered : undefined;
}

/** `Frame size` or `Frame size (cm)`. In a file of wheels, `Diameter` is their own attribute and not that of watches. */
function orAttribute(
  known: Meaning | undefined,
  header: string,
  attributes: readonly NamedAttribute[],
): Meaning | undefined {
  const named = attributes.find(({ name, unit = "" }) =>
    [name, name + unit].map(keyOf).includes(keyOf(header)),
  );
  const isUsualAttribute = known?.field.startsWith("attributes.") && known.rank >= FIRST_USUAL_RANK;
  const isMeant = named && (!known || (named.isOfFile && isUsualAttribute));
  return isMeant ? { field: `attributes.${named.name}`, rank: FIRST_USUAL_RANK } : known;
}

export function countNamedFields(headers: readonly string[], choices: readonly Choice[]): number {
  const shop = shopOf(headers, choices);
  return new Set(headers.flatMap((header) => recognise(header, choices, shop)?.field ?? [])).size;
}

/** With no column for `field`, the one for `substitute` serves. */
function standIn(columns: { field: string }[], field: string, substitute: string): void {
  const column = columns.find((candidate) => candidate.field === substitute);
  if (column && !columns.some((candidate) => candidate.field === field)) column.field = field;
}

export function layOut(
  cells: readonly string[],
  choices: readonly Choice[],
  attributes: readonly NamedAttribute[] = [],
): Layout {
  const headers = cells.map(oneLine);
  const listed = `The file's columns are ${headers.filter(Boolean).map(quoted).join(", ")}.`;
  const unmet = choices.find((choice) => !headers.some((header) => keyOf(header) === keyOf(choice.header)));
  if (unmet)
    throw new UnreadableFile(`--map names ${quoted(unmet.header)}, which is not a column. ${listed}`);

  const shop = shopOf(headers, choices);
  const candidates = headers.flatMap((header, index) => {
    const known = orAttribute(recognise(header, choices, shop), header, attributes);
    return known && known.field !== LEFT_OUT ? [{ index, header, ...known }] : [];
  });
  const columns = candidates.filter(({ field, rank }) =>
    candidates.every((rival) => MANY_COLUMNS.has(field) || rival.field !== field || rival.rank >= rank),
  );
  for (const column of columns) {
    const twin = columns.find(({ field, index }) => field === column.field && index > column.index);
    if (!twin || MANY_COLUMNS.has(column.field)) continue;
    throw new UnreadableFile(
      `Both ${quoted(column.header)} and ${quoted(twin.header)} could be the ${column.field}. Rename one, or choose with --map.`,
    );
  }
  if (!shop?.prepare) standIn(columns, "sku", "id");
  const sale = columns.find(({ field }) => field === "sale_price");
  const isDated = columns.some(({ field }) => field === "sale_ends" || field === "sale_period");
  // A column that stands in for the price is still a sale price, which its dates must end.
  if (sale && isDated && !columns.some(({ field }) => field === "price")) columns.push({ ...sale });
  standIn(columns, "price", "sale_price");
  const missing = REQUIRED_FIELDS.filter((required) => !columns.some(({ field }) => field === required));
  if (missing.length > 0) {
    const flags = missing.map((field) => `--map COLUMN=${field}`).join(" ");
    throw new UnreadableFile(`No column holds the ${missing.join(" or the ")}. Add ${flags}. ${listed}`);
  }
  const leftOut = headers.filter((header, at) => header && !columns.some(({ index }) => index === at));
  const placeOf = ({ field, rank }: Meaning): number => (MANY_COLUMNS.has(field) ? rank : CHOSEN_RANK - 1);
  return { columns: columns.sort((a, b) => placeOf(a) - placeOf(b)), leftOut, width: headers.length, shop };
}
