import { sql } from "drizzle-orm";
import { among } from "../../core/database/sql.ts";
import type { QueryContext } from "../../core/operation.ts";
import { toChoice } from "../categories/attributes.ts";
import type { Definition } from "../categories/definition.ts";
import { anyOf } from "../indexing/expression.ts";
import { BY_TIME, matching, offerSeqAt } from "../indexing/indexes.ts";
import { tag } from "../indexing/tags.ts";
import { offers } from "../offers/tables.ts";
import { keyOf } from "../text/fold.ts";

const OFFERS_READ = 1000;
const MAX_VALUES = 50;
/** Fit to be looked for in a title: stated more than once, and words that mean something, unlike `m` or `other`. */
const MIN_STATEMENTS = 2;
const DISTINCTIVE =
  /^(?!(?:other|none|unknown|various|mixed|standard|yes|new|used|true|false)$)\p{L}{3,20}(?:_\p{L}{2,20}){0,2}$/u;

/** The values that the newest offers state for each choice whose definition lists none. */
export async function learnValues(
  { db, now }: QueryContext<unknown>,
  keys: readonly string[],
  { attributes }: Definition,
): Promise<Record<string, string[]>> {
  const open = Object.entries(attributes).flatMap(([name, attribute]) =>
    attribute.type === "choice" && !attribute.values ? [{ name, attribute }] : [],
  );
  const inCategory = matching(BY_TIME, anyOf(keys.map((key) => tag("category", key))), now);
  const isOpen = among(
    sql`replace(replace(lower(stated.key), ' ', '_'), '-', '_')`,
    open.map(({ name }) => name),
  );
  const rows = await db.all<{ name: string; value: string }>(sql`
    select stated.key as name, lower(stated.value) as value
    from (select rowid as position ${inCategory} order by rowid desc limit ${OFFERS_READ})
    cross join ${offers} on ${offers.seq} = ${offerSeqAt(sql`position`)} cross join json_each(${offers.attributes}) as stated
    where stated.type = 'text' and ${isOpen} group by 1, 2 having count(*) >= ${MIN_STATEMENTS}
    order by count(*) desc, 2 limit ${OFFERS_READ}`);
  const learned = open.map(({ name, attribute }): [string, string[]] => {
    const values = rows
      .filter((row) => keyOf(row.name) === keyOf(name))
      .map(({ value }) => toChoice(value, attribute));
    return [
      name,
      [...new Set(values)]
        .filter((value) => DISTINCTIVE.test(value))
        .slice(0, MAX_VALUES)
        .sort(),
    ];
  });
  return Object.fromEntries(learned.filter(([, values]) => values.length > 0));
}
