import { type SQL, sql } from "drizzle-orm";
import type { Write } from "../../core/database/batch.ts";
import { offers, SEARCH_COLUMNS } from "../offers/tables.ts";
import { isListed } from "../offers/visibility.ts";
import { INDEXES, type SearchIndex } from "./indexes.ts";
import { offerCounts } from "./tables.ts";
import { HELD, secondTagsInSql } from "./tags.ts";
import { recountTerms, tidyTerms } from "./vocabulary.ts";

function remove({ table, position }: SearchIndex, listed: SQL): SQL {
  return sql`delete from ${table} where rowid in (select ${position} from ${offers} where ${listed})`;
}

/** `rows` selects `position` and `document`. They go in rising, because FTS5 starts a new segment whenever a rowid falls. */
export function insertDocuments(table: SQL, rows: SQL, moreTags: SQL = sql`''`): SQL {
  const texts = SEARCH_COLUMNS.map((name) =>
    name === "tags" ? sql`(document ->> 'tags') || ${moreTags}` : sql.raw(`document ->> '${name}'`),
  );
  return sql`
    insert into ${table} (rowid, ${sql.raw(SEARCH_COLUMNS.join(", "))})
    select position, ${sql.join(texts, sql`, `)} from (${rows}) where position is not null order by position`;
}

/** A held offer stays in the indexes, tagged, so that a search finds it from the moment that its hold lapses. */
const withHold = sql`iif(${offers.held_until} is null, ${offers.search_document}, json_set(${offers.search_document}, '$.tags',
  (${offers.search_document} ->> 'tags') || ${` ${HELD} `} || ${secondTagsInSql("held", offers.held_until)}))`;

export function addToIndex({ table, position, moreTags }: SearchIndex, listed: SQL): SQL {
  return insertDocuments(
    table,
    sql`select ${position} as position, ${withHold} as document from ${offers} where ${listed}`,
    moreTags,
  );
}

function recount(sign: "+" | "-", listed: SQL): SQL {
  return sql`
    insert into ${offerCounts} (facet, category, key, label, count)
    select facet.key, ${offers.facets} ->> '$.category[0]', facet.value ->> 0, facet.value ->> 1, ${sql.raw(sign)}count(*)
    from ${offers}, json_each(${offers.facets}) as facet where ${listed} and ${offers.held_until} is null group by 1, 2, 3, 4
    on conflict do update set count = count + excluded.count`;
}

/** Takes offers that are in the indexes and counters out of them. */
export function unlist(which: SQL): Write[] {
  return [...INDEXES.map((index) => remove(index, which)), recount("-", which), recountTerms("-", which)];
}

export function list(which: SQL): Write[] {
  return [...INDEXES.map((index) => addToIndex(index, which)), recount("+", which), recountTerms("+", which)];
}

/** Ends a batch that has listed or unlisted offers. */
export function tidy(): Write[] {
  return [sql`delete from ${offerCounts} where count = 0`, ...tidyTerms()];
}

/**
 * Wraps writes that may change how the offers in `which` are listed. They leave the indexes and counters as they
 * stand before the writes and enter as they stand after, all in SQL, so no race can put the two out of step.
 */
export function reindexing(which: SQL, writes: readonly Write[]): Write[] {
  const listed = sql`${which} and ${isListed}`;
  return [...unlist(listed), ...writes, ...list(listed), ...tidy()];
}
