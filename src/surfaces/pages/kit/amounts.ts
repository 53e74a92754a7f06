import { scaled } from "../../../core/money.ts";
import { invalid } from "../../../core/problems/problem.ts";

// Amounts as people type them. One that could be read in two ways is refused, never guessed at.

export type Reading = { readonly value: number } | { readonly fault: string };

/** Digits, or groups of three after commas or spaces. */
const WHOLE = String.raw`\d{1,15}|[1-9]\d{0,2}(?:[,\s]\d{3}){1,4}`;
const WHOLE_NUMBER = new RegExp(`^(?:${WHOLE})$`);
const DOLLARS = new RegExp(String.raw`^(?=\.?\d)(?:${WHOLE})?(?:\.\d{0,2})?$`);
const DOLLAR_SIGN = /^(?:USD|US\$|\$)\s*|\s*(?:USD|\$)$/gi;

const DOLLAR_FAULTS: readonly [RegExp, string][] = [
  [/^[1-9]\d{0,2}\.\d{3}$/, "The point could mark thousands or cents. Write 1,000 or 1.00"],
  [/^\d*\.\d{3,}$/, "Must be whole cents, with at most two digits after the point"],
  [/^[\d.,\s]*,[\d.,\s]*$/, "The comma could mark thousands or cents. Write 1,000 or 1.50"],
  [/^[-−]/, "Must not be negative"],
  [/(?![$¢])\p{Sc}/u, "Must be in US dollars, such as 12.50"],
];

function ungrouped(text: string): string {
  return text.replace(/[,\s]/g, "");
}

export function readWholeNumber(typed: string): Reading {
  const text = typed.trim();
  return WHOLE_NUMBER.test(text) ? { value: Number(ungrouped(text)) } : { fault: "Must be a whole number" };
}

/** The value is in cents. */
export function readDollars(typed: string): Reading {
  const text = typed.trim().replace(DOLLAR_SIGN, "");
  if (DOLLARS.test(text)) return { value: scaled(ungrouped(text), 2) };
  const [, fault = "Must be dollars, such as 12.50"] =
    DOLLAR_FAULTS.find(([pattern]) => pattern.test(text)) ?? [];
  return { fault };
}

export function readPercent(typed: string): Reading {
  const [, digits] = /^(\d{1,3}(?:[.,]\d\d?)?) ?%?$/.exec(typed.trim()) ?? [];
  return digits
    ? { value: Number(digits.replace(",", ".")) }
    : { fault: "Must be a percentage, such as 8 or 7.5" };
}

export const PRICE_HINT = "With its currency, such as 5,000 EUR or €5,000";

const SIGNS: Readonly<Record<string, string>> = { "€": "EUR", "£": "GBP" };

/** A dollar sign is refused, since many currencies share it. */
export function readMoney(path: string, typed: string): { amount: string; currency: string } {
  const [mark = ""] = /[€£]|[a-z]{3}/i.exec(typed) ?? [];
  const text = typed.replace(mark, "").trim();
  if (!mark) throw invalid({ path, message: "Must name its currency, such as 5,000 EUR or 5,000 USD" });
  if (!DOLLARS.test(text))
    throw invalid({
      path,
      message: "Must be an amount such as 5,000 or 5000.50, with a point only before the cents",
    });
  return { amount: String(Number(ungrouped(text))), currency: SIGNS[mark] ?? mark };
}
