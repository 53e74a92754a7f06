import { sql } from "drizzle-orm";
import { SQLiteAsyncDialect } from "drizzle-orm/sqlite-core";
import { offers, SEARCH_COLUMNS } from "../../market/offers/tables.ts";
import { isListed } from "../../market/offers/visibility.ts";
import { BY_PRICE, BY_TIME } from "../../market/search/indexes.ts";
import { insertDocuments } from "../../market/search/reindex.ts";
import type { Table } from "./file.ts";

const OFFERS_PER_STATEMENT = 2000;

/** The offers of a round of wants that is under way. How they were before they changed is kept nowhere else. */
export const ROUND: Table = { name: "offers_changed", columns: ["rowid", ...SEARCH_COLUMNS] };

/** The index keeps no text, but its tokens, put back in order, index just as the text did. `tokens` is an fts5vocab. */
export function roundDocuments(tokens: string): string {
  const texts = SEARCH_COLUMNS.map(
    (name) => `group_concat(term, ' ' order by "offset") filter (where col = '${name}') as ${name}`,
  );
  return `(select doc as rowid, ${texts.join(", ")} from ${tokens} where exists (select 1 from want_candidates) group by doc)`;
}

/** Counters and vocabulary are ordinary tables, which come back with the rest. */
export function* rebuildIndexes(lastOfferSeq: number): Generator<string> {
  const dialect = new SQLiteAsyncDialect();
  for (const { table, position } of [BY_TIME, BY_PRICE]) {
    // A migration that followed the rows may have filled it.
    yield dialect.sqlToQuery(sql`insert into ${table} (${table}) values ('delete-all')`).sql;
    for (let after = 0; after < lastOfferSeq; after += OFFERS_PER_STATEMENT) {
      const documents = sql`
        select ${position} as position, ${offers.search_document} as document from ${offers}
        where ${offers.seq} > ${after} and ${offers.seq} <= ${after + OFFERS_PER_STATEMENT} and ${isListed}`;
      yield dialect.sqlToQuery(insertDocuments(table, documents).inlineParams()).sql;
    }
  }
}
