import { type SQL, sql } from "drizzle-orm";
import type { Write } from "../../core/database/batch.ts";
import { offers } from "../offers/tables.ts";
import { isListed } from "../offers/visibility.ts";
import { BY_PRICE, BY_TIME, type SearchIndex } from "./indexes.ts";
import { offerCounts } from "./tables.ts";

const INDEXES = [BY_TIME, BY_PRICE];
const COLUMNS = ["codes", "names", "title", "rest", "tags"];

function remove({ table, position }: SearchIndex, listed: SQL): SQL {
  return sql`delete from ${table} where rowid in (select ${position} from ${offers} where ${listed})`;
}

/** In rising order, because FTS5 starts a new segment whenever a rowid falls. */
function add({ table, position }: SearchIndex, listed: SQL): SQL {
  const texts = COLUMNS.map((name) => sql`${offers.search_document} ->> ${sql.raw(`'$.${name}'`)}`);
  return sql`
    insert into ${table} (rowid, ${sql.raw(COLUMNS.join(", "))})
    select ${position} as position, ${sql.join(texts, sql`, `)} from ${offers}
    where ${listed} and position is not null order by position`;
}

function recount(sign: "+" | "-", listed: SQL): SQL {
  return sql`
    insert into ${offerCounts} (facet, category, key, label, count)
    select facet.key, ${offers.facets} ->> '$.category[0]', facet.value ->> 0, facet.value ->> 1, ${sql.raw(sign)}count(*)
    from ${offers}, json_each(${offers.facets}) as facet where ${listed} group by 1, 2, 3, 4
    on conflict do update set count = count + excluded.count`;
}

/**
 * Wraps writes that may change how the offers in `which` are listed. They leave the indexes and counters as they
 * stand before the writes and enter as they stand after, all in SQL, so no race can put the two out of step.
 */
export function reindexing(which: SQL, writes: readonly Write[]): Write[] {
  const listed = sql`${which} and ${isListed}`;
  return [
    ...INDEXES.map((index) => remove(index, listed)),
    recount("-", listed),
    sql`delete from ${offerCounts} where count = 0`,
    ...writes,
    ...INDEXES.map((index) => add(index, listed)),
    recount("+", listed),
  ];
}
