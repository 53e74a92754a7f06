import { fromExactCell } from "../cells/escaping.ts";
import { type DecimalMark, type Price, readPrice } from "../cells/price.ts";
import { oneLine, quoted, type Reading } from "../cells/reading.ts";
import { type Ending, endingOf, lowerOf, readSaleInForce } from "../cells/sale.ts";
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

const NO_REGULAR_PRICE = { unreadable: "is the price of a sale that is not on; add the regular price" };

function readAmount(field: string, cells: Cells, { defaults, decimalMark }: PriceContext): Reading<Price> {
  const { header = "", cell = "" } = cells.get(field) ?? {};
  const exact = fromExactCell(cell);
  if (exact) return exact as Reading<Price>;
  const statedCurrencies = [statedIn(cells, "currency") ?? [], currencyInHeader(header) ?? []].flat();
  return readPrice(oneLine(cell), { statedCurrencies, defaultCurrency: defaults.currency, decimalMark });
}

/** What a buyer would pay today, and for a sale with a known end, what ends it. */
export function readCurrentPrice(cells: Cells, context: PriceContext): Reading<Price> & { ending?: Ending } {
  const saleText = statedIn(cells, "sale_price");
  if (!saleText) return readAmount("price", cells, context);
  const inForce = readSaleInForce((field) => statedIn(cells, field));
  if ("unreadable" in inForce) return inForce;
  const hasOwnColumn = cells.get("price")?.header !== cells.get("sale_price")?.header;
  const regular = hasOwnColumn ? readAmount("price", cells, context) : NO_REGULAR_PRICE;
  if (!inForce.value || ("unreadable" in regular && hasOwnColumn && statedIn(cells, "price"))) return regular;
  const usual = "value" in regular ? regular.value : null;
  const defaults = { currency: usual?.currency ?? context.defaults.currency };
  const sale = readAmount("sale_price", cells, { ...context, defaults });
  if ("unreadable" in sale)
    return { unreadable: `has a sale price, ${quoted(saleText)}, that ${sale.unreadable}` };
  const value = lowerOf(usual, sale.value);
  if (!value || value === usual) return regular;
  const { ends_at } = inForce.value;
  return ends_at ? { value, ending: endingOf(value, usual, ends_at) } : { value };
}
