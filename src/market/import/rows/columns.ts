import { isCurrencyMark } from "../cells/currencies.ts";
import { fold, oneLine, quoted } from "../cells/reading.ts";
import { VISIBILITY_FIELDS } from "../cells/stock.ts";
import { UnreadableFile } from "../formats/file.ts";
import type { TableRow } from "../formats/table.ts";
import { SHOPS } from "../shops/index.ts";
import type { Shop } from "../shops/shop.ts";
import type { Column, Layout } from "./layout.ts";
import { TRANSLATED_NAMES, USUAL_NAMES } from "./names.ts";

interface Meaning {
  readonly field: string;
  /** The lowest is the surest. */
  readonly rank: number;
}

const CHOSEN_RANK = -1;
const FIRST_USUAL_RANK = 100;
const FIRST_TRANSLATED_RANK = 200;
const LAST_RANK = 300;

function indexNames(names: Shop["names"], firstRank: number): Map<string, Meaning> {
  return new Map(
    Object.entries(names).flatMap(([field, list]) =>
      list
        .split(",")
        .filter(Boolean)
        .map((name, at) => [keyOf(name), { field, rank: firstRank + at }] as const),
    ),
  );
}

const KNOWN_HEADERS = new Map([
  ...indexNames(TRANSLATED_NAMES, FIRST_TRANSLATED_RANK),
  ...indexNames(USUAL_NAMES, FIRST_USUAL_RANK),
]);
const SHOP_HEADERS = new Map(SHOPS.map((shop) => [shop, indexNames(shop.names, 0)]));
const FIELDS = new Set([USUAL_NAMES, ...SHOPS.map(({ names }) => names)].flatMap(Object.keys));

const REQUIRED_FIELDS = ["title", "price"];
/** Images are joined, and any column can say "not for sale". Of the others, the surest that is filled in is read. */
const MANY_COLUMNS = new Set(["images", "category", "description", "available", ...VISIBILITY_FIELDS]);
const DESCRIPTIVE = /^(?:attributes\.|(?:brand|model|reference|condition)$)/;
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

/** A flag that a shell passes on as it is. Punctuation is not needed to name a column. */
export function mapFlag(header: string, field: string): string {
  return `--map "${header.replace(/["$`\\!]/g, " ").trim()}=${field}"`;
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

/** Names are compared loosely, unless that would take in a second column. */
function isNamedBy({ header: name }: Choice, header: string, headers: readonly string[]): boolean {
  return headers.includes(name) ? header === name : keyOf(name) === keyOf(header);
}

function recognise(header: string, shop: Shop | undefined): Meaning | undefined {
  const named = (key: string): Meaning | undefined =>
    (shop && SHOP_HEADERS.get(shop)?.get(key)) ?? KNOWN_HEADERS.get(key);
  const key = keyOf(header.replace(/\((?:SiteID|CC)=.*/i, ""));
  const known = named(key);
  if (known) return known;
  const currency = currencyInHeader(header);
  const priced = KNOWN_HEADERS.get(keyOf(header.slice(0, currency ? header.lastIndexOf(currency) : 0)));
  if (priced?.field.endsWith("price")) return priced;
  const numbered = named(key.replace(/\d{1,2}$/, ""));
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

function meaningsOf(
  headers: readonly string[],
  choices: readonly Choice[],
  shop: Shop | undefined,
  attributes: readonly NamedAttribute[] = [],
): (Meaning | undefined)[] {
  const meaningOf = (name: string): Meaning | undefined =>
    orAttribute(recognise(name, shop), name, attributes);
  return headers.map((header, index) => {
    const choice = choices.findLast((each) => isNamedBy(each, header, headers));
    if (choice) return { field: choice.field, rank: CHOSEN_RANK };
    const inner = shop
      ?.namesIn?.(header)
      .map(meaningOf)
      .find((each) => each && DESCRIPTIVE.test(each.field));
    return meaningOf(header) ?? (inner && { field: inner.field, rank: LAST_RANK + index });
  });
}

export function countNamedFields(headers: readonly string[], choices: readonly Choice[]): number {
  const meanings = meaningsOf(headers, choices, shopOf(headers, choices));
  return new Set(meanings.flatMap((meaning) => meaning?.field ?? [])).size;
}

/** Pairs of columns that are read as one field, which has room for one. Several stores' quantities add up. */
function twinsIn(columns: readonly Column[]): [Column, Column][] {
  return columns.flatMap((column, at): [Column, Column][] => {
    const twin = columns.find(({ field }, other) => field === column.field && other > at);
    return twin && !MANY_COLUMNS.has(column.field) && column.field !== "quantity" ? [[column, twin]] : [];
  });
}

function eitherOf([first, second]: [Column, Column], evidence = ""): UnreadableFile {
  const flags = [first, second].map(({ header, field }) => mapFlag(header, field));
  const fix = flags[0] === flags[1] ? "Rename one." : `Rename one, or keep only ${flags.join(" or ")}.`;
  return new UnreadableFile(
    `Both ${quoted(first.header)} and ${quoted(second.header)} could be the ${first.field}${evidence}. ${fix}`,
  );
}

/** A header that is there twice does no harm while its columns agree. */
export function twinCheck({ columns }: Layout): (row: TableRow) => void {
  const twins = twinsIn(columns);
  return ({ line, cells }) => {
    for (const pair of twins) {
      const [first, second] = pair.map(({ index }) => cells[index]?.trim());
      if (first && second && first !== second) throw eitherOf(pair, `, and they differ on line ${line}`);
    }
  };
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
  const headers = cells.map((cell, index) => oneLine(cell) || `Column ${index + 1}`);
  const listed = `The file's columns are ${cells.filter(oneLine).map(quoted).join(", ")}.`;
  const unmet = choices.find((choice) => !headers.some((header) => isNamedBy(choice, header, headers)));
  if (unmet)
    throw new UnreadableFile(`--map names ${quoted(unmet.header)}, which is not a column. ${listed}`);

  const shop = shopOf(headers, choices);
  const meanings = meaningsOf(headers, choices, shop, attributes);
  const candidates = headers.flatMap((header, index) => {
    const known = meanings[index];
    if (!known || known.field === LEFT_OUT) return [];
    return [{ index, header, ...known, isTranslated: known.rank >= FIRST_TRANSLATED_RANK }];
  });
  const columns = candidates.filter(({ field, rank }) =>
    candidates.every((other) => MANY_COLUMNS.has(field) || other.field !== field || other.rank >= rank),
  );
  const twins = twinsIn(columns).find(([first, second]) => keyOf(first.header) !== keyOf(second.header));
  if (twins) throw eitherOf(twins);
  // Where products have variants, an id may be the product's.
  if (!shop?.variants) standIn(columns, "sku", "id");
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
  const unread = headers.flatMap((header, index) =>
    columns.some((each) => each.index === index) ? [] : { index, header },
  );
  const leftOut = unread.filter(({ index }) => oneLine(cells[index] ?? "")).map(({ header }) => header);
  // Choosing one column for a field is also a choice against the others.
  const settled = new Set([LEFT_OUT, ...choices.map(({ field }) => field)]);
  const unknown = unread.filter(
    ({ index, header }) => !settled.has(meanings[index]?.field ?? "") && !shop?.harmless?.test(keyOf(header)),
  );
  const placeOf = ({ field, rank }: Meaning): number => (MANY_COLUMNS.has(field) ? rank : CHOSEN_RANK - 1);
  return {
    columns: columns.sort((a, b) => placeOf(a) - placeOf(b)),
    leftOut,
    unknown,
    isForeign:
      !shop && !headers.some((header) => REQUIRED_FIELDS.includes(recognise(header, shop)?.field ?? "")),
    width: headers.length,
    shop,
  };
}
