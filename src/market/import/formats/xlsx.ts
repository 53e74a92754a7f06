import { Readable } from "node:stream";
import readWorkbook, { type Sheet } from "read-excel-file/node";
import { readAtMost } from "../../../core/outbound.ts";
import { quoted } from "../cells/reading.ts";
import { EmptyFile, type StockFile, UnreadableFile } from "./file.ts";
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
export async function openXlsx(file: StockFile, score: HeaderScore): Promise<Table> {
  const bytes = await readAtMost(
    Readable.toWeb(Readable.from(file.bytes())) as ReadableStream,
    MAX_WORKBOOK_MIB * 1024 * 1024,
  );
  if (!bytes) {
    throw new UnreadableFile(`${file.name} is a workbook of more than ${MAX_WORKBOOK_MIB} MiB. ${AS_CSV}`);
  }
  const sheets = await readWorkbook(Buffer.from(bytes)).catch(() => {
    throw new UnreadableFile(`${file.name} is damaged, or is not an xlsx workbook. ${AS_CSV}`);
  });
  const [best, next] = sheets
    .flatMap((sheet) => headerOf(sheet, score) ?? [])
    .sort((a, b) => b.named - a.named);
  if (!best) throw new EmptyFile(`${file.name} is empty.`);
  if (next?.named === best.named && best.named >= FEWEST_NAMED_COLUMNS) {
    const names = [best, next].map(({ sheet }) => quoted(sheet.sheet)).join(" and ");
    throw new UnreadableFile(`Both ${names} in ${file.name} could be the sheet of offers. ${AS_CSV}`);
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
