import { type SQL, sql } from "drizzle-orm";
import { asJsonArrays } from "../../core/database/bulk.ts";
import { invalid } from "../../core/problems/problem.ts";
import { anchorsOf, toMatch } from "../indexing/expression.ts";
import { EVERY_OFFER } from "../indexing/tags.ts";
import { compile, narrowed, type Setting, textConditions } from "../search/compile.ts";
import { anyValue } from "../search/filters.ts";
import { shortfallsOf } from "../search/notices.ts";
import { hasPriceBounds } from "../search/prices.ts";
import { notApplied, understand } from "../search/reading/understand.ts";
import { withoutUndefined } from "../search/results.ts";
import type { Criteria } from "../search/schemas.ts";
import { type Want, wantAnchors, wants } from "./tables.ts";

export type CompiledWant = Pick<Want, "search" | "expression" | "price" | "understood" | "notices"> & {
  readonly anchors: readonly string[];
};

/** Reads a want as search would, except that a word which no offer holds may only be early, and is not corrected. */
export function compileWant(search: Criteria, general: Setting): CompiledWant {
  const setting = { ...general, corrections: {}, looksAhead: true };
  const understanding = understand(search, setting);
  const { sort: _sort, ...criteria } = understanding.criteria;
  const compiled = compile(criteria, { ...setting, subject: understanding.reading?.subject });
  const expression = narrowed(compiled, [
    ...textConditions(compiled),
    ...(criteria.currency ? [anyValue("currency", criteria.currency)] : []),
  ]);
  const price = (hasPriceBounds(criteria) && compiled.comparison?.range) || null;
  if (expression === EVERY_OFFER && !price)
    throw invalid({
      path: search.q ? "search.q" : "search",
      message: "Asks for nothing, so every offer would match. Give words to look for, or a filter.",
    });
  // Kept with the want, so that a later change of the default currency does not change what it means.
  const pinned =
    price && !criteria.currency && !criteria.price_currency ? { price_currency: price.currency } : {};
  const unlisted = compiled.text?.clauses.filter(({ isHeld }) => !isHeld) ?? [];
  return {
    search: { ...search, ...pinned },
    expression: toMatch(expression),
    price,
    understood: withoutUndefined({ ...criteria, ...pinned }),
    notices: [
      ...shortfallsOf({
        ...understanding,
        criteria: { ...criteria, sort: "newest" },
        compiled,
        preferences: [],
      }),
      ...understanding.applied
        .filter(({ parameters }) => "sort" in parameters)
        .map(({ text }) => notApplied(text, "a want has no order")),
      ...unlisted.map(({ text }) => ({
        code: "word_not_listed",
        message: `No offer holds "${text}" yet. Check its spelling.`,
      })),
    ],
    anchors: [...new Set(anchorsOf(expression))],
  };
}

/** For those of the wants that still exist. */
export function anchorWants(compiled: readonly { id: string; anchors: readonly string[] }[]): SQL[] {
  return asJsonArrays(compiled.flatMap(({ id, anchors }) => anchors.map((token) => [token, id]))).map(
    (pairs) => sql`insert or ignore into ${wantAnchors} (token, want_id)
      select value ->> 0, ${wants.id} from json_each(${pairs}) cross join ${wants} on ${wants.id} = value ->> 1`,
  );
}
