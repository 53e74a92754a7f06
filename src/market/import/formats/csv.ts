import { pipeline } from "node:stream";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseText } from "csv-parse/sync";
import { EmptyFile, type StockFile, UnreadableFile } from "./file.ts";
import {
  type HeaderScore,
  isBlank,
  MAX_ROW_BYTES,
  MAX_ROWS_ABOVE_HEADER,
  rowsBelow,
  type Table,
  type TableRow,
} from "./table.ts";
import { beginningOf, decode } from "./text.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const LINE_BREAK = /\r\n|\r|\n/g;

const STRICT: Options = { record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true };

/** Inch marks are typed without escaping, and so are spaces after a delimiter. */
const LENIENT: Options = { ...STRICT, relax_quotes: true, ltrim: true };

export async function openCsv(file: StockFile, score: HeaderScore): Promise<Table> {
  const { delimiter, index } = findHeader(await beginningOf(file), score);
  let position = 0;
  for await (const header of readRows(file, delimiter)) {
    if (position++ < index) continue;
    if (isBlank(header)) continue;
    return { header, rows: () => rowsBelow(header, readRows(file, delimiter)) };
  }
  throw new EmptyFile(`${file.name} is empty.`);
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

async function* readRows(file: StockFile, delimiter: string): AsyncGenerator<TableRow> {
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
    yield* pipeline(decode(file), parser, () => {});
  } catch (cause) {
    if (!(cause instanceof CsvError)) throw cause;
    throw new UnreadableFile(`${file.name}, line ${nextLine}: ${explain(cause)} Nothing was imported.`);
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
