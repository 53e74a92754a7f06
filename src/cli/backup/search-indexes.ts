import { sql } from "drizzle-orm";
import { INDEXES } from "../../market/indexing/indexes.ts";
import { addToIndex } from "../../market/indexing/listing.ts";
import { fileSpellings, SPELLINGS } from "../../market/indexing/vocabulary.ts";
import { offers, SEARCH_COLUMNS } from "../../market/offers/tables.ts";
import { isListed } from "../../market/offers/visibility.ts";
import { asText } from "../database.ts";
import type { Table } from "./file.ts";

const ROWS_PER_STATEMENT = 2000;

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
export function* rebuildIndexes(lastOfferSeq: number, lastTermId: number): Generator<string> {
  // A migration that followed the rows may have filled them.
  for (const table of [...INDEXES.map((index) => index.table), SPELLINGS])
    yield asText(sql`insert into ${table} (${table}) values ('delete-all')`);
  for (const index of INDEXES) {
    for (let after = 0; after < lastOfferSeq; after += ROWS_PER_STATEMENT)
      yield asText(
        addToIndex(
          index,
          sql`${offers.seq} > ${after} and ${offers.seq} <= ${after + ROWS_PER_STATEMENT} and ${isListed}`,
        ),
      );
  }
  for (let after = 0; after < lastTermId; after += ROWS_PER_STATEMENT)
    yield asText(fileSpellings(sql`id > ${after} and id <= ${after + ROWS_PER_STATEMENT}`));
}
