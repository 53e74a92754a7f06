import codes from "i18n-iso-countries/codes.json" with { type: "json" };
import { countryNames } from "../../text/countries.ts";
import { fold, type Reading } from "./reading.ts";

const EVERYDAY_NAMES = {
  England: "GB",
  Scotland: "GB",
  Wales: "GB",
  "Northern Ireland": "GB",
  Holland: "NL",
};

/** Each name with every country that goes by it, since "Congo" is two. */
function indexNames(): Map<string, Set<string>> {
  const display = new Intl.DisplayNames("en", { type: "region" });
  const index = new Map<string, Set<string>>();
  for (const [name, code] of [
    ...codes.flatMap(([code = "", alpha3 = ""]) =>
      [code, alpha3, display.of(code) ?? code].map((name) => [name, code] as const),
    ),
    ...countryNames(),
    ...Object.entries(EVERYDAY_NAMES),
  ]) {
    index.set(fold(name), (index.get(fold(name)) ?? new Set<string>()).add(code));
  }
  return index;
}

let codesByName: Map<string, Set<string>> | undefined;

export function readCountry(text: string): Reading<string> {
  codesByName ??= indexNames();
  const [code, ...others] = codesByName.get(fold(text)) ?? [];
  if (!code) return { unreadable: "is not a country's name or ISO code" };
  return others.length ? { unreadable: `could be ${[code, ...others].join(" or ")}` } : { value: code };
}
