import { quoted } from "../cells/reading.ts";
import { type StockFile, UnreadableFile } from "./file.ts";

export function parseEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new UnreadableFile(
      `--encoding takes a name such as windows-1252 or utf-16le, not ${quoted(label)}.`,
    );
  }
}

export async function* decode(file: StockFile): AsyncGenerator<string> {
  const { encoding = "utf-8" } = file;
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    for await (const bytes of file.bytes()) yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause;
    throw new UnreadableFile(
      `${file.name} is not ${encoding.toUpperCase()} text. Name its encoding, as in --encoding windows-1252 or --encoding utf-16le, or save it as "CSV UTF-8".`,
    );
  }
}

/** Enough for the rows above a header, however small the pieces in which the bytes come. */
const BEGINNING_CHARACTERS = 64 * 1024;

export async function beginningOf(file: StockFile): Promise<string> {
  let beginning = "";
  for await (const text of decode(file)) {
    beginning += text;
    if (beginning.length >= BEGINNING_CHARACTERS) break;
  }
  return beginning;
}
