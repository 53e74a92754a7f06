import { openCsv } from "./csv.ts";
import { type StockFile, UnreadableFile } from "./file.ts";
import { openJson } from "./json.ts";
import type { HeaderScore, Table } from "./table.ts";
import { beginningOf } from "./text.ts";
import { openXml } from "./xml.ts";

/** A workbook is unpacked whole, so only a caller with the memory for that passes one of these. */
export type WorkbookReader = (file: StockFile, score: HeaderScore) => Promise<Table>;

const [ZIP, GZIP] = ["504b0304", "1f8b08"];

async function startsWith(file: StockFile, hex: string): Promise<boolean> {
  for await (const bytes of file.bytes())
    return Buffer.from(bytes.subarray(0, 4)).toString("hex").startsWith(hex);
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
  if (/\.(?:gz|zip)$/i.test(name) || (await startsWith(file, GZIP)))
    throw new UnreadableFile(`${name} is compressed. Unpack it first.`);
  if (/\.xls[xm]$/i.test(name) || (await startsWith(file, ZIP))) {
    if (openWorkbook) return openWorkbook(file, score);
    throw new UnreadableFile(`${name} is a workbook or an archive. Serve it as CSV, XML or JSON.`);
  }
  const beginning = await beginningOf(file);
  if (/^\s*<(?:!doctype html|html)/i.test(beginning))
    throw new UnreadableFile(
      `${name} is a web page, such as a sign-in or error page, and not a list of products.`,
    );
  if (/^\s*<(?:\?xml|!--|[\w:-]+(?:\s[^<>]*)?>\s*<)/.test(beginning)) return openXml(file);
  if (/^\s*(?:(?:\[\s*)?\{\s*"|\[\s*\]\s*$)/.test(beginning)) return openJson(file, beginning);
  return openCsv(file, score);
}
