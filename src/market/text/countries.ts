import german from "i18n-iso-countries/langs/de.json" with { type: "json" };
import english from "i18n-iso-countries/langs/en.json" with { type: "json" };
import spanish from "i18n-iso-countries/langs/es.json" with { type: "json" };
import french from "i18n-iso-countries/langs/fr.json" with { type: "json" };
import italian from "i18n-iso-countries/langs/it.json" with { type: "json" };

/** In five languages, English last. */
export function countryNames(): (readonly [name: string, code: string])[] {
  return [italian, spanish, french, german, english].flatMap(({ countries }) =>
    Object.entries(countries).flatMap(([code, names]) => [names].flat().map((name) => [name, code] as const)),
  );
}
