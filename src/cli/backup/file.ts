import { createReadStream, createWriteStream, linkSync, mkdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { createGunzip, createGzip, gzipSync } from "node:zlib";
import { z } from "zod";
import { errorCode, Failure } from "../failure.ts";

// A backup is gzipped JSON Lines: a header, then `["table", value, ...]` for each row, table by table. SQLite writes
// and reads the rows' JSON itself, so integers beyond 53 bits never pass through a JavaScript number.

export const FORMAT = "souk-backup/1";

const sqlName = z.string().regex(/^\w+$/);

const marketSchema = z.union([
  z.object({ data: z.string() }),
  z.object({ name: z.string().regex(/^[a-z][a-z\d-]+$/), jurisdiction: z.string().optional() }),
]);

/** A data folder or a deployment. */
export type Market = z.output<typeof marketSchema>;

const headerSchema = z.object({
  format: z.literal(FORMAT),
  created_at: z.iso.datetime(),
  /** Where it was made. Version 0.1.0 did not say. */
  source: marketSchema.optional(),
  /** The schema's version. */
  migrations: z.array(z.string()).min(1),
  /** Each comes after those that it refers to. */
  tables: z.array(z.object({ name: sqlName, columns: z.array(sqlName) })),
  rows: z.int(),
});

export type Header = z.output<typeof headerSchema>;
export type Table = Header["tables"][number];

/** JSON allows these in a string, but some readers of lines break at them. */
function oneLine(json: string): string {
  return `${json.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;
}

/** The file is complete before it gets its name, and never takes the name from another. */
export async function writeBackup(
  path: string,
  description: Omit<Header, "rows">,
  pages: AsyncIterable<string[]>,
): Promise<Header> {
  const header = { ...description, rows: 0 };
  async function* text(): AsyncGenerator<string> {
    for await (const rows of pages) {
      header.rows += rows.length;
      yield rows.map(oneLine).join("");
    }
  }
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${crypto.randomUUID()}.tmp`;
  const body = `${draft}.rows`;
  // The header counts the rows, so it is compressed last. Gzip reads joined files as one.
  async function* joined(): AsyncGenerator<Buffer> {
    yield gzipSync(oneLine(JSON.stringify(header)));
    yield* createReadStream(body);
  }
  try {
    await pipeline(text, createGzip(), createWriteStream(body, { mode: 0o600 }));
    await pipeline(joined, createWriteStream(draft, { mode: 0o600, flush: true }));
    linkSync(draft, path);
    return header;
  } finally {
    for (const file of [draft, body]) rmSync(file, { force: true });
  }
}

async function* linesOf(path: string): AsyncGenerator<string> {
  const text = createGunzip();
  createReadStream(path)
    .on("error", (error) => text.destroy(error))
    .pipe(text);
  try {
    yield* createInterface(text);
  } catch (error) {
    if (!String(errorCode(error)).startsWith("Z_")) throw error;
    throw new Failure(`${path} is cut short or damaged, or is not the gzip file that "souk backup" wrote.`);
  }
}

function parseHeader(path: string, line: string): Header {
  try {
    return headerSchema.parse(JSON.parse(line));
  } catch {
    throw new Failure(`${path} is not a backup that this version of Souk can read.`);
  }
}

/** Reads the file to its end, where gzip checks its length and checksum. */
export async function verifyBackup(path: string): Promise<Header> {
  let header: Header | undefined;
  let rows = 0;
  for await (const line of linesOf(path)) {
    if (header) rows += 1;
    else header = parseHeader(path, line);
  }
  if (!header) throw new Failure(`${path} is empty.`);
  if (header.rows !== rows)
    throw new Failure(`${path} is damaged: it has ${rows} of its ${header.rows} rows.`);
  return header;
}

export async function* rowsOf(path: string): AsyncGenerator<{ table: string; json: string }> {
  for await (const json of linesOf(path)) {
    const table = /^\["(\w+)"/.exec(json)?.[1];
    if (table) yield { table, json };
  }
}
