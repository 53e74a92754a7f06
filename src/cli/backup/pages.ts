import type { Row } from "../../core/database/connection.ts";
import type { Database } from "../database.ts";

const MAX_ROWS = 20_000;
const FIRST_ROWS = 1000;
const CHARACTERS_PER_CALL = 4_000_000;
/** Each call to a deployment starts wrangler, and most tables are small, so first pages are asked for together. */
const SOURCES_PER_CALL = 10;

/** A condition that a column is past the last page. */
export type Beyond = (column: string) => string;

export interface Source {
  readonly name: string;
  /** Selects up to `limit` rows of a rising `id` and a `json`, which is null for a row to leave out. */
  select(beyond: Beyond, limit: number): string;
}

/** The last row always comes, to say where to go on. An id is text, since it may not fit a JavaScript number. */
function pageQuery({ name, select }: Source, after: unknown, limit: number, characters: number): string {
  const beyond: Beyond = (column) => (after === undefined ? "true" : `${column} > ${after}`);
  return `select '${name.replaceAll("'", "''")}' as source, cast(id as text) as id, json, place,
      place < candidates or candidates = ${limit} as has_more
    from (
      select id, json, row_number() over rising as place, count(*) over () as candidates,
        total(length(json)) over rising - coalesce(length(json), 0) as preceded_by
      from (${select(beyond, limit)}) window rising as (order by id))
    where preceded_by < ${characters} and (json is not null or place = candidates) order by place`;
}

async function* follow(database: Database, source: Source, first: Row[]): AsyncGenerator<string[]> {
  for (let page = first; ; ) {
    const rows = page.flatMap(({ json }) => (json === null ? [] : [String(json)]));
    yield rows;
    const last = page.at(-1);
    if (!last?.has_more) return;
    // As many rows as would fit at this page's size, so that D1 builds few that are not sent.
    const characters = rows.reduce((sum, json) => sum + json.length, 1);
    const limit = Math.min(MAX_ROWS, Math.ceil((Number(last.place) * CHARACTERS_PER_CALL) / characters));
    page = await database.query(pageQuery(source, last.id, limit, CHARACTERS_PER_CALL));
  }
}

/** Reads the sources in order. No statement reads or returns more than a page, whatever the size of a table. */
export async function* readPages(
  database: Database,
  sources: readonly Source[],
): AsyncGenerator<{ name: string; rows: string[] }> {
  for (let start = 0; start < sources.length; start += SOURCES_PER_CALL) {
    const group = sources.slice(start, start + SOURCES_PER_CALL);
    const firstPages = await database.query(
      ...group.map((source) =>
        pageQuery(source, undefined, FIRST_ROWS, CHARACTERS_PER_CALL / SOURCES_PER_CALL),
      ),
    );
    for (const source of group) {
      const first = firstPages.filter((row) => row.source === source.name);
      for await (const rows of follow(database, source, first)) yield { name: source.name, rows };
    }
  }
}
