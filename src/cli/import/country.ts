import countries from "i18n-iso-countries";
import { fold, type Reading } from "./reading.ts";

const LANGUAGES = ["en", "de", "fr", "es", "it"];
const EVERYDAY_NAMES = {
  England: "GB",
  Scotland: "GB",
  Wales: "GB",
  "Northern Ireland": "GB",
  Holland: "NL",
};

function namesIn(language: string): (readonly [string, string])[] {
  return Object.entries(countries.getNames(language, { select: "all" })).flatMap(([code, names]) =>
    names.map((name) => [name, code] as const),
  );
}

/** Each name with every country that goes by it, since "Congo" is two. */
function indexNames(): Map<string, Set<string>> {
  const english = new Intl.DisplayNames("en", { type: "region" });
  const index = new Map<string, Set<string>>();
  for (const [name, code] of [
    ...Object.entries(countries.getAlpha2Codes()).flatMap(([code, alpha3]) =>
      [code, alpha3, english.of(code) ?? code].map((name) => [name, code] as const),
    ),
    ...LANGUAGES.flatMap(namesIn),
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
