import type { SearchDocument } from "../offers/tables.ts";
import { inflectionsOf } from "../text/words.ts";
import { type Expression, holds, without } from "./expression.ts";
import { searchUrl } from "./links.ts";
import type { Plan } from "./plan.ts";
import { MAX_RANKING_PREFERENCES } from "./ranking.ts";
import { notApplied } from "./reading/understand.ts";
import { type Criteria, MAX_FILTER_VALUES, type Notice } from "./schemas.ts";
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

/** What could not be applied, whatever offers there are. */
export function shortfallsOf({
  criteria,
  compiled: { text },
  notices,
  preferences,
}: Omit<Plan, "ranking" | "queries">): Notice[] {
  const { q = "", prefer = [], sort = "relevance" } = criteria;
  const unused = prefer.filter((_, place) => !preferences[place] || sort !== "relevance");
  return [
    ...notices,
    ...noticeIf(text?.isShortened, "query_shortened", `Only the first ${MAX_QUERY_WORDS} words were used.`),
    ...noticeIf(
      !text && q.trim(),
      "no_search_words",
      "The query holds no letter or digit, so it was not applied.",
    ),
    ...unused.map((phrase) =>
      notApplied(
        phrase,
        sort === "relevance"
          ? "offers cannot be ordered by that"
          : "preferences bear only on the order of relevance",
      ),
    ),
    ...noticeIf(
      prefer.length - unused.length > MAX_RANKING_PREFERENCES,
      "preferences_shortened",
      `The first ${MAX_RANKING_PREFERENCES} preferences decide the order.`,
    ),
  ];
}

/** Each way in which the words were read more widely than they were written, if an offer on the page shows it. */
function wideningsOf({ terms, reference }: TextQuery, documents: readonly SearchDocument[]): Notice[] {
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
    ...terms.flatMap(({ key }) =>
      inflectionsOf(key)
        .slice(1)
        .flatMap((form) =>
          noticeIf(shows(without(form, [key])), "singular_or_plural", `"${key}" was also read as "${form}".`),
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
    ...wideningsOf(text, documents),
    ...text.terms.flatMap(({ text: typed, corrections }) =>
      noticeIf(
        corrections.length > 0,
        "spelling_corrected",
        `"${typed}" was read as ${corrections.map((word) => `"${word}"`).join(" or ")}.`,
      ),
    ),
    ...unheld.map(({ text: typed }) => notice("word_dropped", `No offer holds "${typed}".`)),
    ...noticeIf(
      hasOnlyNear && unheld.length === 0,
      "most_words",
      "No offer fits every word, so these are the nearest.",
    ),
  ];
  return [...new Map(all.map((each) => [each.message, each])).values()];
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
      : `no rate of the last 7 days converts them to ${range.currency}`;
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
