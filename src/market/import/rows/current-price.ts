import { exponentOf, formatAmount, scaled } from "../../../core/money.ts";
import { fromExactCell } from "../cells/escaping.ts";
import { type DecimalMark, type Price, readPrice } from "../cells/price.ts";
import { NO_VALUE, oneLine, quoted, type Reading } from "../cells/reading.ts";
import { type Ending, endingOf, lowerOf, readSaleInForce } from "../cells/sale.ts";
import { readBoolean } from "../cells/words.ts";
import { currencyInHeader } from "./columns.ts";
import { type Cells, statedIn } from "./row-cells.ts";

/** What a row gets when it does not say. */
export interface Defaults {
  readonly category?: string;
  readonly country?: string;
  readonly currency?: string;
}

export interface PriceContext {
  readonly defaults: Defaults;
  readonly decimalMark?: DecimalMark;
}

/** The fields that put an item on sale. */
export const REDUCTIONS = ["sale_price", "discount_amount", "discount_percent"];

const PERCENT = /^-?(\d{1,3}(?:[.,]\d+)?) ?%?$/;
const IN_CENTS = /(?:(?<![a-zA-Z])(?:cents?|pence|CENTS?|PENCE)|Cents?|Pence)(?![a-zA-Z])/;
const PERCENT_DECIMALS = 4;
const NO_REGULAR_PRICE = { unreadable: "is the price of a sale that is not on; add the regular price" };

/** A zero is how many shops write "no price yet", so an item that costs nothing must say so. */
export function isFree(cell: string): boolean {
  return /^\s*(?:free|gratis|kostenlos|gratuit)\s*$/i.test(cell);
}

function readAmount(field: string, cells: Cells, { defaults, decimalMark }: PriceContext): Reading<Price> {
  const { header = "", cell = "" } = cells.get(field) ?? {};
  const exact = fromExactCell(cell);
  if (exact) return exact as Reading<Price>;
  const statedCurrencies = [statedIn(cells, "currency") ?? [], currencyInHeader(header) ?? []].flat();
  const text = isFree(cell) ? "0" : oneLine(cell);
  const isInCents = IN_CENTS.test(header) && /^\d+$/.test(text);
  return readPrice(isInCents ? text.padStart(3, "0").replace(/(?=\d\d$)/, ".") : text, {
    statedCurrencies,
    defaultCurrency: defaults.currency,
    decimalMark: isInCents ? "." : decimalMark,
  });
}

/** A discount or a surcharge in the price's own currency, in minor units. */
function readChange(
  field: string,
  cells: Cells,
  price: Price,
  { decimalMark }: PriceContext,
): Reading<number> {
  const text = statedIn(cells, field) ?? "";
  if (!/[1-9]/.test(text) && !/\p{L}/u.test(text)) return { value: 0 };
  const reading = readPrice(text.replace(/^[-+]/, ""), { statedCurrencies: [price.currency], decimalMark });
  if ("unreadable" in reading || !reading.value)
    return { unreadable: `has a ${field.replace("_", " ")}, ${quoted(text)}, that is not an amount` };
  return { value: (text.startsWith("-") ? -1 : 1) * minorOf(reading.value) };
}

function minorOf({ amount, currency }: Price): number {
  return scaled(amount, exponentOf(currency));
}

function priceOf(minor: number, { currency }: Price): Reading<Price> {
  if (minor <= 0) return { unreadable: "comes to nothing once it is reduced" };
  return { value: { amount: formatAmount({ minor, currency }), currency } };
}

function readWithSurcharge(field: string, cells: Cells, context: PriceContext): Reading<Price> {
  const reading = readAmount(field, cells, context);
  if ("unreadable" in reading || !reading.value || !cells.has("surcharge")) return reading;
  const surcharge = readChange("surcharge", cells, reading.value, context);
  if ("unreadable" in surcharge) return surcharge;
  return surcharge.value ? priceOf(minorOf(reading.value) + surcharge.value, reading.value) : reading;
}

/** An amount off outranks a percentage. */
function readDiscounted(price: Price, cells: Cells, context: PriceContext): Reading<Price> {
  const amount = readChange("discount_amount", cells, price, context);
  if ("unreadable" in amount) return amount;
  if (amount.value) return priceOf(minorOf(price) - Math.abs(amount.value), price);
  const text = statedIn(cells, "discount_percent") ?? "0";
  const percent = PERCENT.exec(text)?.[1]?.replace(",", ".");
  if (!percent) return { unreadable: `has a discount, ${quoted(text)}, that is not a percentage` };
  // A spreadsheet stores 20% as 0.2.
  if (Number(percent) > 0 && Number(percent) < 1 && !text.includes("%"))
    return {
      unreadable: `has a discount, ${quoted(text)}, that may be a share or a percentage; write it with %`,
    };
  const left = scaled(100, PERCENT_DECIMALS) - Math.round(scaled(percent, PERCENT_DECIMALS));
  return priceOf(Math.round((minorOf(price) * left) / scaled(100, PERCENT_DECIMALS)), price);
}

function readSalePrice(usual: Price | null, cells: Cells, context: PriceContext): Reading<Price> {
  const text = reductionIn(cells, "sale_price");
  if (!text) return usual ? readDiscounted(usual, cells, context) : NO_VALUE;
  const defaults = { currency: usual?.currency ?? context.defaults.currency };
  const sale = readWithSurcharge("sale_price", cells, { ...context, defaults });
  return "unreadable" in sale
    ? { unreadable: `has a sale price, ${quoted(text)}, that ${sale.unreadable}` }
    : sale;
}

/** Shops write 0 for "none". */
function reductionIn(cells: Cells, field: string): string | undefined {
  const text = statedIn(cells, field);
  return text && !/^[0.,]+ ?%?$/.test(text) ? text : undefined;
}

/** What a buyer would pay today, and for a sale with a known end, what ends it. */
export function readCurrentPrice(cells: Cells, context: PriceContext): Reading<Price> & { ending?: Ending } {
  if (!REDUCTIONS.some((field) => reductionIn(cells, field)))
    return readWithSurcharge("price", cells, context);
  const isOn = cells.has("on_sale") ? readBoolean(statedIn(cells, "on_sale") ?? "no") : { value: true };
  if ("unreadable" in isOn) return { unreadable: `has a sale whose switch ${isOn.unreadable}` };
  const inForce = isOn.value ? readSaleInForce((field) => statedIn(cells, field)) : NO_VALUE;
  if ("unreadable" in inForce) return inForce;
  const hasOwnColumn = cells.get("price")?.header !== cells.get("sale_price")?.header;
  const regular = hasOwnColumn ? readWithSurcharge("price", cells, context) : NO_REGULAR_PRICE;
  if (!inForce.value || ("unreadable" in regular && hasOwnColumn && statedIn(cells, "price"))) return regular;
  const usual = "value" in regular ? regular.value : null;
  const sale = readSalePrice(usual, cells, context);
  if ("unreadable" in sale) return sale;
  const value = lowerOf(usual, sale.value);
  if (!value || value === usual) return regular;
  const { ends_at } = inForce.value;
  return ends_at ? { value, ending: endingOf(value, usual, ends_at) } : { value };
}
