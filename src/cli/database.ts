import { SQLiteAsyncDialect } from "drizzle-orm/sqlite-core";
import type { Write } from "../core/database/batch.ts";
import type { Row } from "../core/database/connection.ts";

export type Script = Iterable<string> | AsyncIterable<string>;

/** A local or a deployed D1. Wrangler binds no parameters, so statements are plain text. */
export interface Database {
  /** The rows of all the statements, in one call. */
  query(...statements: string[]): Promise<Row[]>;
  /** No one else reads or writes between the statements, up to the size of one import. */
  run(script: Script): Promise<void>;
}

export function asText(write: Write): string {
  if ("condition" in write) throw new Error("A guard cannot be sent through wrangler");
  return new SQLiteAsyncDialect().sqlToQuery(write.getSQL().inlineParams()).sql;
}

export function quoted(name: string): string {
  return `"${name}"`;
}
