import { DATE, fold, NO_VALUE, oneLine, type Reading } from "./reading.ts";
import { readAvailability, readBackorders, readBoolean, readPublished } from "./words.ts";

const COUNT =
  /^(?:> ?)?(?<sign>-?)(?<digits>\d[\d.,'’ ]*)\+? ?(?:pcs?|units?|in stock|available|stk|stück|uds?|pz)?\.?$/i;
/** `1.0` or `1.2E+01`, as a column of whole numbers may be saved. */
const SPREADSHEET_NUMBER = /^-?\d(?:[.,]0|(?:[.,]\d+)?e\+?\d\d?)$/i;
const ORDERED_AHEAD = /(?:pre|back)order/;
/** How a sheet says that it keeps no count. */
const NOT_COUNTED = /^(?:n\/a|[-–—∞]+)$/i;

function asTyped(cell: string): string {
  return SPREADSHEET_NUMBER.test(cell) ? String(Number(cell.replace(",", "."))) : cell;
}

/** What hides a product hides its variants. */
export const VISIBILITY_FIELDS = ["published", "status", "unavailable"];
/** The fields that together say whether an item can be bought. Any one of them can say no. */
export const STOCK_FIELDS = new Set([...VISIBILITY_FIELDS, "available", "quantity"]);

export function readStock(
  field: string,
  cell: string,
  stated: (field: string) => string | undefined,
): Reading<boolean> {
  const text = asTyped(cell);
  if (/^(?:|null)$/i.test(text)) return NO_VALUE;
  if (field === "published" || field === "status") return readPublished(text);
  if (field === "unavailable") return readUnavailable(text);
  if (field === "quantity") {
    const backorders = readBackorders(stated("backorders") ?? "no");
    const sellsAhead =
      ("value" in backorders && backorders.value) || ORDERED_AHEAD.test(fold(stated("available") ?? ""));
    if (sellsAhead || NOT_COUNTED.test(text)) return NO_VALUE;
  }
  const { sign, digits } = COUNT.exec(text.normalize("NFKC"))?.groups ?? {};
  return digits ? { value: !sign && /[1-9]/.test(digits) } : readAvailability(text);
}

/** A column such as `Sold`, in which a yes, a cross or a date means that the item is not for sale. */
function readUnavailable(text: string): Reading<boolean> {
  const flag = readBoolean(/^x$/i.test(text) || DATE.test(text) ? "yes" : text);
  return "value" in flag ? { value: !flag.value } : readPublished(text);
}

/**
 * Of two cells for one field, whether the first counts for more. A no outweighs a doubt, and that a yes.
 * Quantities are of different stores, so there any stock is enough.
 */
export function outweighs(field: string, text: string, other: string): boolean {
  const order = field === "quantity" ? [null, false, "doubt", true] : [null, true, "doubt", false];
  const weightOf = (cell: string): number => {
    const reading = readStock(field, oneLine(cell), () => undefined);
    return order.indexOf("value" in reading ? reading.value : "doubt");
  };
  return weightOf(text) > weightOf(other);
}

/** How many a stock cell says there are, or for "10+" at least are. In 1.200 the point could be either, so the smaller number stands. */
export function countIn(cell: string): { count: number; isAmbiguous: boolean } | undefined {
  const { sign, digits = "" } = COUNT.exec(asTyped(cell).normalize("NFKC"))?.groups ?? {};
  const [whole = ""] =
    /^\d{1,3}(?:(?:['’ ]\d{3})+|(?:[.,]\d{3}){2,}|[.,]\d{3}(?=[.,]))|^\d+/.exec(digits) ?? [];
  const count = Number(whole.replace(/\D/g, ""));
  return sign || count === 0 ? undefined : { count, isAmbiguous: /^\d{1,3}[.,]\d{3}$/.test(digits) };
}
