import { Categories } from "../../categories/registry.ts";
import { MAX_QUANTITY } from "../../offers/fields.ts";
import { readAttribute } from "../cells/attributes.ts";
import { readCountry } from "../cells/country.ts";
import { readDescription, withoutMarkup } from "../cells/description.ts";
import { fromExactCell, fromJsonCell, isObject } from "../cells/escaping.ts";
import { readExpiry } from "../cells/expiry.ts";
import { keepUsable } from "../cells/images.ts";
import { isOfferField, partsOf, refusalOf } from "../cells/limits.ts";
import type { Price } from "../cells/price.ts";
import { isPlaceholder, NO_VALUE, oneLine, quoted, type Reading } from "../cells/reading.ts";
import { countIn, readStock, STOCK_FIELDS } from "../cells/stock.ts";
import { isApproximate, readCondition, readIdentifier, readImages } from "../cells/words.ts";
import type { RowProblem } from "../formats/table.ts";
import { CategoryReader } from "./category.ts";
import { isFree, type PriceContext, REDUCTIONS, readCurrentPrice } from "./current-price.ts";
import type { Layout, OfferRow } from "./layout.ts";
import { type Cells, cellsByField, statedIn } from "./row-cells.ts";

export interface FileContext extends PriceContext {
  readonly layout: Layout;
  readonly categories: Categories;
  readonly categoryReader: CategoryReader;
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
const NEVER_CLEARED = new Set(["category", "location.country", "available", "expires_at", "attributes"]);

const READERS: Readonly<Record<string, (text: string) => Reading<unknown>>> = {
  sku: readIdentifier,
  reference: readIdentifier,
  title: readName,
  brand: readName,
  model: readName,
  condition: readCondition,
  country: readCountry,
  images: (text) => keepUsable(readImages(text).value),
  expires_at: readExpiry,
};

const NOT_OFFERED = "The item is not offered until this is fixed.";
const ZERO_PRICE = 'is zero, so the item is not offered. If it costs nothing, write "Free"';

function readName(text: string): Reading<string> {
  const value = withoutMarkup(text);
  return value ? { value } : { unreadable: "holds no text" };
}

type RowContext = Omit<FileContext, "layout">;

function readField(field: string, cells: Cells, context: RowContext): Reading<unknown> {
  const cell = cells.get(field)?.cell ?? "";
  if (field === "price") return readCurrentPrice(cells, context);
  const exact = fromExactCell(cell);
  if (exact) return exact;
  const text = oneLine(cell);
  if (ESSENTIAL.has(field) && !text) return { unreadable: "is empty" };
  if (STOCK_FIELDS.has(field)) return readStock(field, text, (other) => statedIn(cells, other));
  if (field !== "title" && isPlaceholder(text)) return NO_VALUE;
  if (field === "category") return context.categoryReader.read(text);
  if (field === "description") return readDescription(cell);
  if (field === "attributes") return fromJsonCell(cell) ?? { unreadable: "is not JSON" };
  const [, attribute] = partsOf(field);
  if (!attribute) return READERS[field]?.(text) ?? { value: text };
  const stated = statedIn(cells, "category");
  const reading = stated ? context.categoryReader.read(stated) : NO_VALUE;
  const category = ("value" in reading && reading.value) || context.defaults.category;
  return readAttribute(attribute, text, category, context.categories);
}

function isUnpriced(price: unknown, cells: Cells): boolean {
  const cell = cells.get("price")?.cell ?? "";
  return Number((price as Price | null)?.amount) === 0 && !isFree(cell) && !fromExactCell(cell);
}

const NO_CATEGORIES = new Categories([]);
const ALONE = { defaults: {}, categories: NO_CATEGORIES, categoryReader: new CategoryReader(NO_CATEGORIES) };

/** What a cell says with no help from flags or from other rows. */
export function readAlone(field: string, cell: string, currency = ""): Reading<unknown> {
  const cells = new Map([
    [field, { header: field, cell }],
    ["currency", { header: "currency", cell: currency }],
  ]);
  const reading = readField(field, cells, ALONE);
  return field === "price" && "value" in reading && isUnpriced(reading.value, cells)
    ? { unreadable: ZERO_PRICE }
    : reading;
}

export function draftOffer(row: OfferRow, context: FileContext): Draft {
  const { layout, defaults } = context;
  const cells = cellsByField(row, layout.columns);
  const skuCell = cells.get("sku")?.cell ?? "";
  const sku = String(fromExactCell(skuCell)?.value ?? oneLine(skuCell)) || null;
  const refusal = row.cells.length === layout.width ? row.refusal : misshapen(row.cells.length, layout.width);
  if (refusal) return { sku, problems: [refusal] };

  const values = new Map<string, unknown>([
    ["category", defaults.category],
    ["location.country", defaults.country],
  ]);
  const problems: RowProblem[] = [...(row.remarks ?? [])];
  const unread = new Set<string>();
  for (const [field, { header, cell }] of cells) {
    const path = pathOf(field);
    if (!path) continue;
    const reading = accepted(path, readField(field, cells, context));
    if ("unreadable" in reading) {
      const code = ESSENTIAL.has(field) ? `unreadable_${field}` : "unreadable_cell";
      const message = `${header}: ${quoted(cell)} ${reading.unreadable}.`;
      problems.push({ code, path, message: path === "available" ? `${message} ${NOT_OFFERED}` : message });
      if (ESSENTIAL.has(field)) unread.add(field);
      // The row does say something here, so the default would be a guess.
      if (path === "available") values.set(path, false);
      else values.delete(path);
      continue;
    }
    if (reading.shortened)
      problems.push({ code: "shortened", path, message: `${header}: ${quoted(cell)} ${reading.shortened}.` });
    const saysNothing = reading.value === null && NEVER_CLEARED.has(path);
    if (!saysNothing && !(path === "available" && values.get(path) === false))
      values.set(path, reading.value);
  }
  const stock = statedIn(cells, "quantity") ?? "";
  const { count, isAmbiguous } = countIn(stock) ?? {};
  if (count) values.set("quantity", Math.min(count, MAX_QUANTITY));
  if (isAmbiguous) {
    const message = `The stock ${quoted(stock)} was read as ${count}. If it is in thousands, write it with no separator.`;
    problems.push({ code: "ambiguous_quantity", path: "quantity", message });
  }
  // Shops blank the price of what is sold out, and rejecting the row would leave its offer for sale.
  if (values.get("available") === false) unread.delete("price");
  if (unread.size > 0) return { sku, problems };
  if (values.has("attributes.year"))
    values.set(
      "attributes.year_approximate",
      isApproximate(statedIn(cells, "attributes.year") ?? "") || null,
    );
  if (isUnpriced(values.get("price"), cells)) {
    const { header, cell = "" } = cells.get("price") ?? {};
    problems.push({
      code: "zero_price",
      path: "price",
      message: `${header}: ${quoted(cell)} ${ZERO_PRICE}.`,
    });
    values.delete("price");
    values.set("available", false);
  } else if (values.has("price") && REDUCTIONS.some((field) => cells.has(field))) {
    const { sale = null, expires_at } = readCurrentPrice(cells, context).ending ?? {};
    values.set("sale", sale);
    const stated = values.get("expires_at");
    if (expires_at && !(typeof stated === "string" && stated < expires_at))
      values.set("expires_at", expires_at);
  }
  return { sku, offer: nested(values), problems };
}

/** Where a field goes in the offer. One that only helps to read another, such as a sale's dates, goes nowhere. */
function pathOf(field: string): string | undefined {
  if (STOCK_FIELDS.has(field)) return "available";
  if (IN_LOCATION.has(field)) return `location.${field}`;
  return field !== "location" && isOfferField(field) ? field : undefined;
}

function accepted(path: string, reading: Reading<unknown>): Reading<unknown> {
  const refusal = "value" in reading && reading.value !== null && refusalOf(path, reading.value);
  return refusal ? { unreadable: `is refused (${refusal})` } : reading;
}

/** Turns paths such as `location.country` into objects. */
function nested(values: ReadonlyMap<string, unknown>): Record<string, unknown> {
  const offer: Record<string, unknown> = {};
  for (const [path, value] of values) {
    const [name, key] = partsOf(path);
    if (key) {
      const inner = isObject(offer[name]) ? offer[name] : {};
      inner[key] = value;
      offer[name] = inner;
    }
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
