import { currencyMeant, currencyOfCountry } from "../../core/text/currencies.ts";
import { countryOf } from "../intents/country.ts";
import type { Words } from "./turn.ts";

/** The currency of a bare number: the one already spoken of, or the country's. */
export function localCurrency(words: Words): string {
  return words.current?.budget?.currency ?? currencyOfCountry(countryOf(words)) ?? "USD";
}

export function currencyNamed(name: string | undefined, words: Words): string {
  return currencyMeant(name, [localCurrency(words), localCurrency({ ...words, current: undefined })]);
}
