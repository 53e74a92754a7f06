import { createReadStream } from "node:fs";
import { Failure } from "../../failure.ts";
import { quoted } from "../reading.ts";

export function parseEncoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new Failure(`--encoding takes a name such as windows-1252 or utf-16le, not ${quoted(label)}.`);
  }
}

export async function* decode(path: string, encoding = "utf-8"): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding, { fatal: true });
  try {
    for await (const bytes of createReadStream(path)) yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (cause) {
    if (!(cause instanceof TypeError)) throw cause;
    throw new Failure(
      `${path} is not ${encoding.toUpperCase()} text. Name its encoding, as in --encoding windows-1252 or --encoding utf-16le, or save it as "CSV UTF-8".`,
    );
  }
}

export async function beginningOf(path: string, encoding?: string): Promise<string> {
  for await (const text of decode(path, encoding)) return text;
  return "";
}
