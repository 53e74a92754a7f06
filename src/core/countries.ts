import countryCodes from "i18n-iso-countries/codes.json" with { type: "json" };

const COUNTRIES = new Set(countryCodes.map(([alpha2]) => alpha2));

/** Whether it is an ISO 3166-1 alpha-2 code, in capitals. */
export function isCountry(code: string): boolean {
  return COUNTRIES.has(code);
}
