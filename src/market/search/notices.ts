import { type Expression, holds, without } from "../indexing/expression.ts";
import type { SearchDocument } from "../offers/tables.ts";
import { inflectionsOf } from "../text/words.ts";
import { searchUrl } from "./links.ts";
import type { Plan } from "./plan.ts";
import { decisiveTests, isTooLong, MAX_PREFERENCE_WORDS, type Preference } from "./preferences.ts";
import { notApplied } from "./reading/understand.ts";
import { type Criteria, MAX_FILTER_VALUES, type Notice } from "./schemas.ts";
import type { Corrections } from "./spelling.ts";
import { MAX_QUERY_WORDS, type TextQuery } from "./text-query.ts";
import { referencesBeginning } from "./words.ts";

// Whatever a buyer asked for is applied, or one of these says that it was not.

function notice(code: string, message: string): Notice {
  return { code, message };
}

function noticeIf(condition: unknown, code: string, message: string): Notice[] {
  return condition ? [notice(code, message)] : [];
}

export const REINDEXING = notice(
  "reindexing",
  "Offers are being indexed anew, so for some minutes a filter may miss some.",
);

function noticesOfPreferences(
  { prefer = [], sort = "relevance" }: Criteria,
  preferences: readonly Preference[],
): Notice[] {
  if (sort !== "relevance")
    return prefer.map((phrase) => notApplied(phrase, "preferences bear only on the order of relevance"));
  const decisive = decisiveTests(preferences).length;
  return [
    ...preferences
      .filter(({ test }) => !test)
      .map(({ phrase }) =>
        notApplied(
          phrase,
          isTooLong(phrase)
            ? `a preference has at most ${MAX_PREFERENCE_WORDS} words`
            : "offers cannot be ordered by that",
        ),
      ),
    ...noticeIf(
      preferences.some(({ test, isDecisive }) => test && !isDecisive),
      "preferences_shortened",
      `Only the first ${decisive} of the preferences decide the order.`,
    ),
  ];
}

/** What could not be applied, whatever offers there are. */
export function shortfallsOf({
  criteria,
  compiled: { text },
  notices,
  preferences,
}: Omit<Plan, "ranking" | "queries">): Notice[] {
  const { q = "" } = criteria;
  return [
    ...notices,
    ...noticeIf(text?.isShortened, "query_shortened", `Only the first ${MAX_QUERY_WORDS} words were used.`),
    ...noticeIf(
      !text && q.trim(),
      "no_search_words",
      "The query holds no letter or digit, so it was not applied.",
    ),
    ...noticesOfPreferences(criteria, preferences),
  ];
}

/** Each way in which the words were read more widely than they were written, if an offer on the page shows it. */
function expansionsOf({ terms, reference }: TextQuery, documents: readonly SearchDocument[]): Notice[] {
  const shows = (test: Expression): boolean => documents.some((document) => holds(document, test));
  const prefixes = reference ? [reference] : terms;
  return [
    ...prefixes.flatMap(({ prefix, key }) =>
      noticeIf(
        prefix && shows(without(referencesBeginning(prefix), [key])),
        "reference_prefix",
        `References that begin with "${prefix}" were matched too.`,
      ),
    ),
    ...terms.flatMap(({ text, synonyms }) =>
      synonyms.flatMap((synonym) =>
        noticeIf(shows(synonym.expression), "short_form", `"${text}" was also read as "${synonym.text}".`),
      ),
    ),
    ...terms
      .filter(({ isCategory }) => !isCategory)
      .flatMap(({ key }) =>
        inflectionsOf(key)
          .slice(1)
          .flatMap((form) =>
            noticeIf(
              shows(without(form, [key])),
              "singular_or_plural",
              `"${key}" was also read as "${form}".`,
            ),
          ),
      ),
  ];
}

export function noticesOfWords(
  text: TextQuery,
  documents: readonly SearchDocument[],
  hasOnlyNear: boolean,
): Notice[] {
  const unheld = documents.length === 0 ? text.clauses.filter(({ isHeld }) => !isHeld) : [];
  const all = [
    ...expansionsOf(text, documents),
    ...unheld.map(({ text: typed }) => notice("word_dropped", `No offer holds "${typed}".`)),
    ...noticeIf(
      hasOnlyNear && unheld.length === 0,
      "most_words",
      "No offer fits every word, so these are the nearest.",
    ),
  ];
  return [...new Map(all.map((each) => [each.message, each])).values()];
}

export function noticesOfCorrections(corrections: Corrections): Notice[] {
  return Object.entries(corrections).map(([typed, words]) =>
    notice("spelling_corrected", `"${typed}" was read as ${words.map((word) => `"${word}"`).join(" or ")}.`),
  );
}

function lackOfRate(currency: string): string {
  return `no rate of the last 7 days converts them to ${currency}`;
}

/** For prices that the caller asked to see in `currency`, and that have no rate. */
export function noticesOfUnconverted(currencies: readonly string[], currency: string): Notice[] {
  const message = `Prices in ${[...new Set(currencies)].join(", ")} are shown as they are, since ${lackOfRate(currency)}.`;
  return noticeIf(currencies.length > 0, "not_converted", message);
}

export function noticesOfPrices(
  { criteria, compiled: { comparison } }: Plan,
  hasLeftOut: boolean,
  origin: string,
): Notice[] {
  if (!comparison) return [];
  const { range, leftOut } = comparison;
  const anyPrice: Criteria = {
    currency: leftOut.slice(0, MAX_FILTER_VALUES),
    price_min: undefined,
    price_max: undefined,
    sort: undefined,
  };
  const reason =
    criteria.currency && !criteria.price_currency
      ? `only ${range.currency} was asked for`
      : lackOfRate(range.currency);
  const others = notice(
    "other_currencies",
    `Offers priced in ${leftOut.join(", ")} were left out, since ${reason}.`,
  );
  return [
    ...noticeIf(
      !criteria.currency && !criteria.price_currency,
      "currency_assumed",
      `Prices were compared in ${range.currency}. Set price_currency to change that.`,
    ),
    ...(hasLeftOut ? [{ ...others, url: searchUrl(origin, criteria, anyPrice) }] : []),
  ];
}
