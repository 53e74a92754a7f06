import { readAttribute } from "./attributes.ts";
import {
  readAvailability,
  readCondition,
  readDescription,
  readIdentifier,
  readImages,
  readSlug,
} from "./cells.ts";
import { type Column, currencyInHeader, type Layout } from "./columns.ts";
import { readCountry } from "./country.ts";
import { fromExactCell, fromJsonCell, unescapeFormula } from "./escaping.ts";
import { readExpiry } from "./expiry.ts";
import { refusalOf } from "./limits.ts";
import { type DecimalMark, readPrice } from "./price.ts";
import { isPlaceholder, NO_VALUE, oneLine, quoted, type Reading } from "./reading.ts";

export interface RowProblem {
  readonly code: string;
  readonly path: string;
  readonly message: string;
}

/** What a row gets when it does not say. */
export interface Defaults {
  readonly category?: string;
  readonly country?: string;
  readonly currency?: string;
}

export interface FileContext {
  readonly layout: Layout;
  readonly defaults: Defaults;
  readonly decimalMark?: DecimalMark;
}

/** A row as the batch route takes it. There is no `offer` when the row must not be sent. */
export interface Draft {
  readonly sku: string | null;
  readonly offer?: Record<string, unknown>;
  readonly problems: readonly RowProblem[];
}

const ESSENTIAL = new Set(["sku", "title", "price"]);
const IN_LOCATION = new Set(["country", "region", "locality"]);
/** A blank cell here says nothing: clearing these would unlist an offer or move its expiry. */
const NEVER_CLEARED = new Set(["category", "country", "available", "expires_at", "attributes"]);

const READERS: Readonly<Record<string, (text: string) => Reading<unknown>>> = {
  sku: readIdentifier,
  reference: readIdentifier,
  category: readSlug,
  condition: readCondition,
  country: readCountry,
  images: readImages,
  expires_at: readExpiry,
  available: readAvailability,
};

type Cells = ReadonlyMap<string, { readonly header: string; readonly cell: string }>;

/** Only images have several columns, which are read as one list. */
function cellsByField(cells: readonly string[], columns: readonly Column[]): Cells {
  const byField = new Map<string, { header: string; cell: string }>();
  for (const { index, header, field } of columns) {
    const cell = unescapeFormula(cells[index] ?? "");
    const earlier = byField.get(field);
    byField.set(field, { header, cell: earlier ? `${earlier.cell} ${cell}` : cell });
  }
  return byField;
}

function statedIn(cells: Cells, field: string): string | undefined {
  const text = oneLine(cells.get(field)?.cell ?? "");
  return isPlaceholder(text) ? undefined : text;
}

function readField(
  field: string,
  cells: Cells,
  { defaults, decimalMark }: Omit<FileContext, "layout">,
): Reading<unknown> {
  const { header = "", cell = "" } = cells.get(field) ?? {};
  const exact = fromExactCell(cell);
  if (exact) return exact;
  const text = oneLine(cell);
  if (field === "price") {
    const statedCurrencies = [statedIn(cells, "currency") ?? [], currencyInHeader(header) ?? []].flat();
    return readPrice(text, { statedCurrencies, defaultCurrency: defaults.currency, decimalMark });
  }
  if (ESSENTIAL.has(field) && !text) return { unreadable: "is empty" };
  if (!ESSENTIAL.has(field) && isPlaceholder(text)) return NO_VALUE;
  if (field === "description") return readDescription(cell);
  if (field === "attributes") return fromJsonCell(cell) ?? { unreadable: "is not JSON" };
  const [, attribute] = field.split(".");
  if (attribute) return readAttribute(attribute, text, statedIn(cells, "category") ?? defaults.category);
  return READERS[field]?.(text) ?? { value: text };
}

/** What a cell says with no help from flags or from other rows. */
export function readAlone(field: string, cell: string, currency = ""): Reading<unknown> {
  const cells = new Map([
    [field, { header: field, cell }],
    ["currency", { header: "currency", cell: currency }],
  ]);
  return readField(field, cells, { defaults: {} });
}

export function draftOffer(row: readonly string[], context: FileContext): Draft {
  const { layout, defaults } = context;
  const cells = cellsByField(row, layout.columns);
  const skuCell = cells.get("sku")?.cell ?? "";
  const sku = String(fromExactCell(skuCell)?.value ?? oneLine(skuCell)) || null;
  if (row.length !== layout.width) return { sku, problems: [misshapen(row.length, layout.width)] };

  const values = new Map<string, unknown>([
    ["category", defaults.category],
    ["location.country", defaults.country],
  ]);
  const problems: RowProblem[] = [];
  for (const [field, { header, cell }] of cells) {
    if (field === "currency") continue;
    const path = IN_LOCATION.has(field) ? `location.${field}` : field;
    const reading = accepted(path, readField(field, cells, context));
    if ("unreadable" in reading) {
      const code = ESSENTIAL.has(field) ? `unreadable_${field}` : "unreadable_cell";
      problems.push({ code, path, message: `${header}: ${quoted(cell)} ${reading.unreadable}.` });
      // The row does say something here, so the default would be a guess.
      values.delete(path);
    } else if (reading.value !== null || !NEVER_CLEARED.has(field)) {
      values.set(path, reading.value);
    }
  }
  if (problems.some(({ path }) => ESSENTIAL.has(path))) return { sku, problems };
  return { sku, offer: nested(values), problems };
}

function accepted(path: string, reading: Reading<unknown>): Reading<unknown> {
  const refusal = "value" in reading && reading.value !== null && refusalOf(path, reading.value);
  return refusal ? { unreadable: `is refused (${refusal})` } : reading;
}

/** Turns paths such as `location.country` into objects. */
function nested(values: ReadonlyMap<string, unknown>): Record<string, unknown> {
  const offer: Record<string, unknown> = {};
  for (const [path, value] of values) {
    const [name = path, key] = path.split(".");
    if (key) offer[name] = Object.assign(offer[name] ?? {}, { [key]: value });
    // An attribute's own column outranks the JSON one, whichever comes first.
    else offer[name] = name in offer ? Object.assign({}, value, offer[name]) : value;
  }
  return offer;
}

function misshapen(found: number, expected: number): RowProblem {
  const cause = found > expected ? "A cell that holds the delimiter needs quotes." : "A cell is missing.";
  const message = `The header has ${expected} cells and this row ${found}, so its columns are not certain. ${cause}`;
  return { code: "wrong_cell_count", path: "", message };
}
