import countryCodes from "i18n-iso-countries/codes.json" with { type: "json" };

const COUNTRIES = new Set(countryCodes.map(([alpha2]) => alpha2));

const EU = "AT BE BG HR CY CZ DK EE FI FR DE GR HU IE IT LV LT LU MT NL PL PT RO SK SI ES SE".split(" ");

/** Groups of countries that a buyer can name as one. */
export const COUNTRY_GROUPS: ReadonlyMap<string, readonly string[]> = new Map([
  ["EU", EU],
  ["EEA", [...EU, "IS", "LI", "NO"]],
]);

/** Whether it is an ISO 3166-1 alpha-2 code, in capitals. */
export function isCountry(code: string): boolean {
  return COUNTRIES.has(code);
}
