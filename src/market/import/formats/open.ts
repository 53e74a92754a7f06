import { openCsv } from "./csv.ts";
import { type StockFile, UnreadableFile } from "./file.ts";
import { openJson } from "./json.ts";
import type { HeaderScore, Table } from "./table.ts";
import { beginningOf } from "./text.ts";
import { openXml } from "./xml.ts";

/** A workbook is unpacked whole, so only a caller with the memory for that passes one of these. */
export type WorkbookReader = (file: StockFile, score: HeaderScore) => Promise<Table>;

async function isZip(file: StockFile): Promise<boolean> {
  for await (const bytes of file.bytes()) return bytes.subarray(0, 4).join() === "80,75,3,4";
  return false;
}

/** A feed often has an address with no extension, so a format is known by how it begins. */
export async function openTable(
  file: StockFile,
  score: HeaderScore,
  openWorkbook?: WorkbookReader,
): Promise<Table> {
  const { name } = file;
  if (/\.(?:xls|ods|numbers)$/i.test(name))
    throw new UnreadableFile(`Save ${name} as xlsx or as "CSV UTF-8" first.`);
  if (/\.(?:gz|zip)$/i.test(name)) throw new UnreadableFile(`Unpack ${name} first.`);
  if (/\.xls[xm]$/i.test(name) || (await isZip(file))) {
    if (openWorkbook) return openWorkbook(file, score);
    throw new UnreadableFile(`${name} is a workbook or an archive. Serve it as CSV, XML or JSON.`);
  }
  const beginning = await beginningOf(file);
  if (/^\s*<(?:!doctype html|html)/i.test(beginning))
    throw new UnreadableFile(
      `${name} is a web page, such as a sign-in or error page, and not a list of products.`,
    );
  if (/^\s*<(?:\?xml|!--|rss|feed|articles)/.test(beginning)) return openXml(file);
  if (/^\s*(?:(?:\[\s*)?\{\s*"|\[\s*\]\s*$)/.test(beginning)) return openJson(file, beginning);
  return openCsv(file, score);
}
