import { countryOf } from "../intents/country.ts";
import type { Words } from "./turn.ts";
import { COUNTRIES_BY_CURRENCY, CURRENCIES_BY_NAME, MISLEADING_CODES } from "./vocabulary/currencies.ts";
import { list } from "./vocabulary/list.ts";

function table(text: string): Map<string, string[]> {
  return new Map(
    list(text).flatMap((row) => {
      const [keys = "", values = ""] = row.split(":");
      return keys.split(",").map((key) => [key, values.split(",")] as const);
    }),
  );
}

const COUNTRIES = [...table(COUNTRIES_BY_CURRENCY)];
const CODES = COUNTRIES.map(([code]) => code).filter((code) => !MISLEADING_CODES.includes(code));
const MEANINGS = new Map([
  ...table(CURRENCIES_BY_NAME),
  ...CODES.map((code): [string, string[]] => [code.toLowerCase(), [code]]),
]);

/** Longest first, for use as the alternatives of a pattern. */
export const CURRENCY_NAMES = [...MEANINGS.keys()].sort((left, right) => right.length - left.length);

/** The currency of a bare number: the one already spoken of, or the country's. */
export function localCurrency(words: Words): string {
  const country = countryOf(words) ?? "";
  const own = COUNTRIES.find(([, countries]) => countries.includes(country))?.[0];
  return words.current?.budget?.currency ?? own ?? "USD";
}

export function currencyNamed(name: string | undefined, words: Words): string {
  const near = [localCurrency(words), localCurrency({ ...words, current: undefined })];
  const meanings = MEANINGS.get(name?.toLowerCase() ?? "") ?? near;
  return near.find((code) => meanings.includes(code)) ?? meanings[0] ?? "USD";
}
