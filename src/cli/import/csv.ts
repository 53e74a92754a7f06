import { createReadStream, statSync } from "node:fs";
import { pipeline } from "node:stream";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseText } from "csv-parse/sync";
import { Failure } from "../failure.ts";

export interface TableRow {
  /** The line of the file on which the row starts. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** A header and the rows under it. The rest of the importer knows no more of a file's format. */
export interface Table {
  readonly header: TableRow;
  /** Reads the file anew on each call, leaving out blank rows. */
  rows(): AsyncIterable<TableRow>;
}

/** How many columns a row would name if it were the header. */
export type HeaderScore = (cells: readonly string[]) => number;

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_ROWS_ABOVE_HEADER = 30;
const MAX_ROW_BYTES = 512 * 1024;
const LINE_BREAK = /\r\n|\r|\n/g;

const STRICT: Options = { record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true };

/** Inch marks are typed without escaping, and so are spaces after a delimiter. */
const LENIENT: Options = { ...STRICT, relax_quotes: true, ltrim: true };

export async function openCsv(path: string, score: HeaderScore): Promise<Table> {
  if (!statSync(path).isFile()) throw new Failure(`${path} is not a regular file.`);
  const { delimiter, index } = findHeader(await beginningOf(path), score);
  let position = 0;
  for await (const header of readRows(path, delimiter)) {
    if (position++ < index) continue;
    if (isBlank(header)) continue;
    return { header, rows: () => rowsBelow(header, readRows(path, delimiter)) };
  }
  throw new Failure(`${path} is empty.`);
}

async function* rowsBelow(header: TableRow, rows: AsyncIterable<TableRow>): AsyncGenerator<TableRow> {
  for await (const row of rows) {
    const repeatsHeader = header.cells.every((name, index) => name === row.cells[index]);
    if (row.line > header.line && !isBlank(row) && !repeatsHeader) yield row;
  }
}

function isBlank(row: TableRow): boolean {
  return row.cells.every((cell) => cell.trim() === "");
}

/** The header is the early row, under any delimiter, that names the most columns. */
function findHeader(beginning: string, score: HeaderScore): { delimiter: string; index: number } {
  const candidates = DELIMITERS.flatMap((delimiter) =>
    parseText(beginning, {
      ...LENIENT,
      delimiter,
      to: MAX_ROWS_ABOVE_HEADER + 1,
      skip_records_with_error: true,
    }).map((cells, index) => ({ delimiter, index, named: score(cells), width: cells.length })),
  );
  candidates.sort((a, b) => b.named - a.named || a.index - b.index || b.width - a.width);
  return candidates[0] ?? { delimiter: ",", index: 0 };
}

async function beginningOf(path: string): Promise<string> {
  for await (const text of decode(path)) return text;
  return "";
}

async function* decode(path: string): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const bytes of createReadStream(path)) yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause;
    throw new Failure(`${path} is not UTF-8 text. Save it as "CSV UTF-8" and import it again.`);
  }
}

async function* readRows(path: string, delimiter: string): AsyncGenerator<TableRow> {
  // The parser's own count takes a CRLF inside a cell for two lines.
  let nextLine = 1;
  const toRow = ({ record: cells, raw }: { record: string[]; raw: string }): TableRow => {
    const line = nextLine;
    if (cells.some(mayHoldOtherRows)) parseText(raw, { ...STRICT, ltrim: true, delimiter });
    nextLine += 1 + (cells.join(",").match(LINE_BREAK)?.length ?? 0);
    return { line, cells };
  };
  const options: Options = { ...LENIENT, delimiter, raw: true, max_record_size: MAX_ROW_BYTES };
  const parser = parse(Object.assign(options, { on_record: toRow }));
  try {
    // A failure reaches the reader through the parser, which leaves the callback nothing to do.
    yield* pipeline(decode(path), parser, () => {});
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    throw new Failure(`${path}, line ${nextLine}: ${explain(cause)} Nothing was imported.`);
  }
}

/** Lenient parsing lets an unclosed quote run on to the next one, and leaves it at the start of the cell. */
function mayHoldOtherRows(cell: string): boolean {
  return cell.startsWith('"') && /[\r\n]/.test(cell);
}

function explain(error: CsvError): string {
  return error.code === "CSV_MAX_RECORD_SIZE"
    ? `the row is longer than ${MAX_ROW_BYTES / 1024} KiB. Look for a quote (") that is not closed.`
    : 'a quote (") in this row is not closed, so the rows after it cannot be told apart.';
}
