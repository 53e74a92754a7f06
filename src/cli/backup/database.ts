import type { Row } from "../../core/database/connection.ts";

export type Script = Iterable<string> | AsyncIterable<string>;

/** A local or a deployed D1. Wrangler binds no parameters, so statements are plain text. */
export interface Database {
  query(sql: string): Promise<Row[]>;
  /** No one else reads or writes between the statements. */
  run(script: Script): Promise<void>;
}

export function quoted(name: string): string {
  return `"${name}"`;
}
