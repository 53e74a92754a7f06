import type { JSX } from "hono/jsx/jsx-runtime";
import { Problem } from "../../../../core/problems/problem.ts";
import type { Visit } from "../../visit.ts";
import { BROWSE_PATH, browseLink } from "../search.ts";
import { countOffers, quoted } from "../wording.ts";
import { type Chip, chipsOf } from "./chips.tsx";
import { type Browsing, runSearch } from "./find.ts";

/** A wider search that is known to find something. */
export interface Alternative {
  readonly words: string;
  readonly search: URLSearchParams;
  readonly found: string;
}

/** Each is one more search. */
const MAX_ALTERNATIVES = 5;

const NOT_FILTERS = ["literal", "prefer", "price_currency"];

export async function findAlternatives(visit: Visit, browsing: Browsing): Promise<Alternative[]> {
  const chips = chipsOf(browsing).filter(({ parameter }) => !NOT_FILTERS.includes(parameter));
  if (chips.length < 2) return [];
  const q = browsing.search.get("q");
  const alone = new URLSearchParams(
    [...browsing.search].filter(([name]) => name === "q" || NOT_FILTERS.includes(name)),
  );
  // A budget is the likeliest to be too tight, and the words are the last thing to give up.
  const rank = ({ parameter }: Chip): number =>
    Number(parameter === "q") - Number(parameter.startsWith("price_"));
  const candidates = [
    ...(q && chips.length > 2 ? [{ words: `Search for ${quoted([q])} with no filters`, search: alone }] : []),
    ...chips
      .toSorted((left, right) => rank(left) - rank(right))
      .map(({ parameter, words, rest }) => ({
        words:
          parameter === "q" ? "Keep the filters, and leave out the words" : `Leave out ${quoted([words])}`,
        search: rest,
      })),
  ];
  const tried = candidates.slice(0, MAX_ALTERNATIVES).map(async (candidate) => {
    try {
      const { total, total_is_exact } = await runSearch(visit, candidate.search, { limit: 1 });
      return total > 0
        ? [{ ...candidate, found: (total_is_exact ? "" : "at least ") + countOffers(total) }]
        : [];
    } catch (error) {
      // One that is refused is only no way on.
      if (error instanceof Problem) return [];
      throw error;
    }
  });
  return (await Promise.all(tried)).flat();
}

export function NoMatch({ alternatives }: { alternatives: readonly Alternative[] }): JSX.Element {
  return (
    <div class="no-match">
      <p>No offer matches all of this. You can:</p>
      <ul>
        {alternatives.map(({ words, search, found }) => (
          <li>
            <a href={browseLink(search)} rel="nofollow">
              {words}
            </a>{" "}
            <span class="hint">{found}</span>
          </li>
        ))}
        <li>
          <a href={BROWSE_PATH}>Browse all offers</a>
        </li>
      </ul>
    </div>
  );
}
