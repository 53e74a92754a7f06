import { createReadStream, statSync } from "node:fs";
import { download } from "../../market/import/download.ts";
import type { StockFile } from "../../market/import/formats/file.ts";
import { Failure } from "../failure.ts";

export function fileAt(path: string, encoding?: string): StockFile {
  if (!statSync(path).isFile()) throw new Failure(`${path} is not a regular file.`);
  return { name: path, encoding, bytes: () => createReadStream(path) };
}

/** A path or a URL. The seller's own machine may fetch from wherever the seller says. */
export async function openFile(place: string, encoding?: string): Promise<StockFile> {
  if (!/^https?:\/\//i.test(place)) return fileAt(place, encoding);
  const { file } = await download(place, { mayReach: () => true, encoding });
  if (!file) throw new Failure("The server said that the file has not changed, and did not send it.");
  return file;
}
