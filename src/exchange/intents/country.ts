import { z } from "zod";
import { COUNTRY_GROUPS, isCountry } from "../../core/countries.ts";

/** The EEA, with the parts of it that have codes of their own, the United Kingdom and Switzerland. */
const CONSENT_COUNTRIES = new Set([
  ...(COUNTRY_GROUPS.get("EEA") ?? []),
  ..."AX GF GP MQ MF RE YT GB CH".split(" "),
]);

export const locale = z
  .string()
  .max(64)
  .meta({ description: "Its region stands in for `country`", example: "en-US" });

export const geolocatedCountry = z
  .string()
  .regex(/^([A-Za-z0-9]{2})?$/, "Must be an ISO 3166-1 alpha-2 code")
  .meta({ description: "From your host's geolocation header. Never ask the shopper.", example: "US" });

/** Geolocation headers are blank, `XX` or `T1` when they do not know, and that is no country. */
export function countryOf(given: { country?: string | null; locale?: string | null }): string | undefined {
  const region = /^[a-z]{2,3}(?:[-_][a-z]{4})?[-_]([a-z]{2})\b/i.exec(given.locale ?? "")?.[1];
  return [given.country, region]
    .map((code) => code?.toUpperCase().replace("UK", "GB"))
    .find((code) => code && isCountry(code));
}

export function needsConsent(country: string | null): boolean {
  return country !== null && CONSENT_COUNTRIES.has(country);
}
