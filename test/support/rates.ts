import { DAY_MS, fromNow } from "./clock.ts";
import { ok } from "./http.ts";

export function daysAgo(days) {
  return fromNow(-days * DAY_MS).slice(0, 10);
}

export function setRates(admin, rates, fields) {
  return ok(admin, "setCurrencyRates", { base: "EUR", date: daysAgo(0), rates, ...fields });
}

/** From text such as `"100 EUR"`. */
export function priced(text) {
  const [amount, currency] = text.split(" ");
  return { amount, currency };
}
