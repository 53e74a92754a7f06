import { statSync } from "node:fs";
import { Failure } from "../../failure.ts";
import { openCsv } from "../csv.ts";
import type { HeaderScore, Table } from "./table.ts";
import { beginningOf } from "./text.ts";

/** A feed is often saved from an address with no extension, so text is known by how it begins. */
export async function openTable(path: string, score: HeaderScore, encoding?: string): Promise<Table> {
  if (!statSync(path).isFile()) throw new Failure(`${path} is not a regular file.`);
  if (/\.xls[xm]$/i.test(path)) return (await import("./xlsx.ts")).openXlsx(path, score);
  if (/\.(?:xls|ods|numbers)$/i.test(path))
    throw new Failure(`Save ${path} as xlsx or as "CSV UTF-8" first.`);
  if (/\.(?:gz|zip)$/i.test(path)) throw new Failure(`Unpack ${path} first.`);
  const beginning = await beginningOf(path, encoding);
  if (/^\s*<(?:\?xml|!--|rss|feed)/.test(beginning))
    return (await import("./xml.ts")).openXml(path, encoding);
  if (/^\s*(?:\[\s*)?\{\s*"/.test(beginning))
    return (await import("./json-lines.ts")).openJsonLines(path, encoding);
  return openCsv(path, score, encoding);
}
