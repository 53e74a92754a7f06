import { quoted } from "../database.ts";
import type { Table } from "./file.ts";
import { PIECES } from "./schema.ts";

/** Twice this, as hexadecimal, is within D1's 100 KB for a statement. */
const BYTES_PER_PIECE = 45_000;
/** Well within D1's 2 MB for a value. A larger row makes a page by itself. */
const BYTES_PER_PAGE = 500_000;

export const CREATE_PIECES = `create table ${PIECES} (id integer primary key, piece blob not null)`;

export interface TableRow {
  readonly table: Table;
  /** `["table", value, ...]` */
  readonly json: string;
}

/** In pieces, because one row may outgrow a statement. In hexadecimal, because wrangler edits SQL even in quotes. */
function* insertPage(table: Table, rows: readonly string[]): Generator<string> {
  const bytes = Buffer.from(`[${rows.join(",")}]`);
  for (let start = 0; start < bytes.length; start += BYTES_PER_PIECE) {
    yield `insert into ${PIECES} (piece) values (x'${bytes.toString("hex", start, start + BYTES_PER_PIECE)}')`;
  }
  // Inserting the events has numbered them anew.
  if (table.name === "sqlite_sequence") yield "delete from sqlite_sequence";
  const values = table.columns.map((_column, place) => `value ->> ${place + 1}`);
  yield `insert into ${quoted(table.name)} (${table.columns.map(quoted).join(", ")}) select ${values.join(", ")}
    from json_each((select group_concat(piece, '' order by id) from ${PIECES})) order by key`;
  yield `delete from ${PIECES}`;
}

/** These statements go between `CREATE_PIECES` and the dropping of that table. */
export async function* insertRows(
  rows: AsyncIterable<TableRow> | Iterable<TableRow>,
): AsyncGenerator<string> {
  let page: { table: Table; rows: string[]; bytes: number } | undefined;
  for await (const { table, json } of rows) {
    const bytes = Buffer.byteLength(json);
    if (page?.table !== table || page.bytes + bytes > BYTES_PER_PAGE) {
      if (page) yield* insertPage(page.table, page.rows);
      page = { table, rows: [], bytes: 0 };
    }
    page.rows.push(json);
    page.bytes += bytes;
  }
  if (page) yield* insertPage(page.table, page.rows);
}
