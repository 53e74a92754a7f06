import { statSync } from "node:fs";
import readWorkbook, { type Sheet } from "read-excel-file/node";
import { Failure } from "../../failure.ts";
import { quoted } from "../reading.ts";
import {
  type HeaderScore,
  MAX_ROWS_ABOVE_HEADER,
  rowsBelow,
  type Table,
  type TableRow,
  typedRow,
} from "./table.ts";

/** A workbook is held in memory whole, at many times its size on disk. */
const MAX_WORKBOOK_MIB = 5;
/** A title and a price. */
const FEWEST_NAMED_COLUMNS = 2;
const AS_CSV = 'Save the sheet as "CSV UTF-8" and import that.';

/** The sheet whose header names the most columns. */
export async function openXlsx(path: string, score: HeaderScore): Promise<Table> {
  if (statSync(path).size > MAX_WORKBOOK_MIB * 1024 * 1024) {
    throw new Failure(`${path} is a workbook of more than ${MAX_WORKBOOK_MIB} MiB. ${AS_CSV}`);
  }
  const sheets = await readWorkbook(path).catch(() => {
    throw new Failure(`${path} is damaged, or is not an xlsx workbook. ${AS_CSV}`);
  });
  const [best, next] = sheets
    .flatMap((sheet) => headerOf(sheet, score) ?? [])
    .sort((a, b) => b.named - a.named);
  if (!best) throw new Failure(`${path} is empty.`);
  if (next?.named === best.named && best.named >= FEWEST_NAMED_COLUMNS) {
    const names = [best, next].map(({ sheet }) => quoted(sheet.sheet)).join(" and ");
    throw new Failure(`Both ${names} in ${path} could be the sheet of offers. ${AS_CSV}`);
  }
  return { header: best.header, rows: () => rowsBelow(best.header, rowsOf(best.sheet)) };
}

function* rowsOf({ data }: Sheet): Generator<TableRow> {
  for (const [index, values] of data.entries()) yield typedRow(index + 1, values);
}

function headerOf(
  sheet: Sheet,
  score: HeaderScore,
): { sheet: Sheet; header: TableRow; named: number } | undefined {
  return [...rowsOf({ ...sheet, data: sheet.data.slice(0, MAX_ROWS_ABOVE_HEADER + 1) })]
    .map((header) => ({ sheet, header, named: score(header.cells) }))
    .sort((a, b) => b.named - a.named)[0];
}
