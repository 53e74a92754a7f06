import { UnreadableFile } from "./file.ts";

export interface RowProblem {
  readonly code: string;
  readonly path: string;
  readonly message: string;
}

export interface TableRow {
  /** The line of the file on which the row starts. */
  readonly line: number;
  readonly cells: readonly string[];
  /** Which cells the file stores as numbers, whose point is therefore a decimal one. */
  readonly numeric?: readonly boolean[];
}

/** A header and the rows under it. The rest of the importer knows no more of a file's format. */
export interface Table {
  readonly header: TableRow;
  /** Reads the file anew on each call, leaving out blank rows. */
  rows(): AsyncIterable<TableRow>;
}

/** How many columns a row would name if it were the header. */
export type HeaderScore = (cells: readonly string[]) => number;

export const MAX_ROWS_ABOVE_HEADER = 30;
export const MAX_ROW_BYTES = 512 * 1024;
/** What a spreadsheet shows of a number. Further digits are the noise of binary arithmetic. */
const SIGNIFICANT_DIGITS = 15;

export function isBlank(row: TableRow): boolean {
  return row.cells.every((cell) => cell.trim() === "");
}

export async function* rowsBelow(
  header: TableRow,
  rows: AsyncIterable<TableRow> | Iterable<TableRow>,
): AsyncGenerator<TableRow> {
  for await (const row of rows) {
    const repeatsHeader = header.cells.every((name, index) => name === row.cells[index]);
    if (row.line > header.line && !isBlank(row) && !repeatsHeader) yield row;
  }
}

export function withAtMost(maxRows: number, table: Table): Table {
  async function* rows(): AsyncGenerator<TableRow> {
    let count = 0;
    for await (const row of table.rows()) {
      if (++count > maxRows) throw new UnreadableFile(`The file has more than ${maxRows} rows. Split it.`);
      yield row;
    }
  }
  return { header: table.header, rows };
}

/** A row of a format whose values have types. */
export function typedRow(line: number, values: readonly unknown[]): TableRow {
  return { line, cells: values.map(asText), numeric: values.map((value) => typeof value === "number") };
}

function asText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.replace("T00:00:00.000Z", "") ?? "";
  if (typeof value !== "number") return String(value ?? "");
  if (!Number.isInteger(value)) return String(Number(value.toPrecision(SIGNIFICANT_DIGITS)));
  // The exponent shows that digits were lost, so that the number is not taken for a SKU.
  return Number.isSafeInteger(value) ? String(value) : value.toExponential();
}
