import { fold, NO_VALUE, type Reading } from "./reading.ts";
import { readAvailability, readBackorders, readPublished } from "./words.ts";

const COUNT = /^-?\d+(?:[.,]\d+)?$/;
const ORDERED_AHEAD = /(?:pre|back)order/;

/** The fields that together say whether an item can be bought. Any one of them can say no. */
export const STOCK_FIELDS = new Set(["available", "published", "status", "quantity"]);

export function readStock(
  field: string,
  text: string,
  stated: (field: string) => string | undefined,
): Reading<boolean> {
  if (field === "published" || field === "status") return readPublished(text);
  if (field === "quantity") {
    const backorders = readBackorders(stated("backorders") ?? "no");
    const sellsAhead =
      ("value" in backorders && backorders.value) || ORDERED_AHEAD.test(fold(stated("available") ?? ""));
    if (sellsAhead) return NO_VALUE;
  }
  return COUNT.test(text) ? { value: Number(text.replace(",", ".")) > 0 } : readAvailability(text);
}
