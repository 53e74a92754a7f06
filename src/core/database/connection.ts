import type { D1Database, D1DatabaseSession, D1Result } from "@cloudflare/workers-types";

export interface Statement {
  readonly sql: string;
  readonly params: unknown[];
}

type Usage = Record<"calls" | "statements" | "read" | "written", number>;

export type Row = Record<string, unknown>;

/** Holds D1's own text, which names tables and constraints but never a bound value. */
export class DatabaseError extends Error {
  /** SQLite's own errors would recur. Anything else is a lost connection, a reset or an overload. */
  get isTransient(): boolean {
    return !/SQLITE_(?!BUSY|LOCKED)|D1_TYPE_ERROR/.test(this.message);
  }
}

/** The only way to D1. Each `send` is one round trip and one transaction, and is counted. */
export class Connection {
  readonly usage: Usage;
  readonly #binding: D1Database | D1DatabaseSession;

  constructor(
    binding: D1Database | D1DatabaseSession,
    usage: Usage = { calls: 0, statements: 0, read: 0, written: 0 },
  ) {
    this.#binding = binding;
    this.usage = usage;
  }

  async send(statements: readonly Statement[]): Promise<Row[][]> {
    this.usage.calls += 1;
    this.usage.statements += statements.length;
    const prepared = statements.map(({ sql, params }) => this.#binding.prepare(sql).bind(...params));
    const results: D1Result<Row>[] = await this.#binding.batch<Row>(prepared).catch((error: Error) => {
      throw new DatabaseError(error.message);
    });
    for (const { meta } of results) {
      this.usage.read += meta.rows_read;
      this.usage.written += meta.rows_written;
    }
    return results.map((result) => result.results);
  }
}
