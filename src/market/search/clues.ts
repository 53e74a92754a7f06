import { type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import type { QueryContext } from "../../core/operation.ts";
import { BY_TIME, matching } from "./indexes.ts";
import type { Notice } from "./schemas.ts";
import type { Chunk } from "./text.ts";
import { termOf, type Widening } from "./tiers.ts";
import { isSpellable, wordsNear } from "./vocabulary.ts";

/** What there is to go on when a query's text matches no offer at all. */
export interface Clues {
  /** For each chunk, whether any offer holds it. */
  readonly isKnown: readonly boolean[];
  readonly near: Readonly<Record<string, number>>;
}

export function anyOfferMatches(expression: string | SQL, now: Instant): SQL {
  return sql`exists (select 1 ${matching(BY_TIME, expression, now)})`;
}

function eachMatches(expressions: readonly string[], now: Instant): SQL {
  return sql`(select json_group_array(${anyOfferMatches(sql`asked.value`, now)}) from json_each(${JSON.stringify(expressions)}) as asked)`;
}

interface Questions {
  readonly chunks: readonly Chunk[];
  readonly widenings: readonly Widening[];
  /** Clues are gathered only where this holds. */
  readonly needsClues: SQL;
}

/** One statement, sent with the search itself, so that a corrected search is the second round trip and the last. */
export async function examineText(
  { db, now }: QueryContext<unknown>,
  { chunks, widenings, needsClues }: Questions,
): Promise<{ notices: Notice[]; clues: Clues | undefined }> {
  const terms = chunks.map((chunk) => termOf(chunk));
  const [row] = await db.all<{ widened: string; clues: string | null }>(sql`
    select ${eachMatches(
      widenings.map(({ probe }) => probe),
      now,
    )} as widened,
      case when ${needsClues} then json_object('isKnown', json(${eachMatches(terms, now)}), 'near', json(${wordsNear(chunks.flat().filter(isSpellable))})) end as clues`);
  const wasWidened: number[] = JSON.parse(row?.widened ?? "[]");
  return {
    notices: widenings.filter((_, index) => wasWidened[index]).map(({ notice }) => notice),
    clues: row?.clues ? JSON.parse(row.clues) : undefined,
  };
}
