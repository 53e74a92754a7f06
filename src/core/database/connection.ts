import type { D1Database, D1DatabaseSession, D1Result } from "@cloudflare/workers-types";
import { wait } from "../clock.ts";

export interface Statement {
  readonly sql: string;
  readonly params: unknown[];
}

type Usage = Record<"calls" | "statements" | "read" | "written", number>;

export type Row = Record<string, unknown>;

/** D1's words for each kind of failure. It asks for a retry only of the first. */
const FAILURES = {
  lost: /Network connection lost|caused object to be reset|reset because its code was updated|transient issue|Replica disconnected/,
  full: /SQLITE_FULL|SQLITE_IOERR|disk is full|Exceeded maximum DB size|maximum account storage/,
  lasting:
    /SQLITE_(?!BUSY|LOCKED)|D1_TYPE_ERROR|exceeded its (CPU time|memory) limit|Too many (API requests|subrequests)/,
};

const MAX_SENDS = 3;
const BACKOFF_MS = 25;

/** Holds D1's own text, which names tables and constraints but never a bound value. */
export class DatabaseError extends Error {
  /** After `lost`, a write may have committed. `busy` is an overload, or anything else that may pass. */
  get kind(): keyof typeof FAILURES | "busy" {
    const kinds = Object.keys(FAILURES) as (keyof typeof FAILURES)[];
    return kinds.find((kind) => FAILURES[kind].test(this.message)) ?? "busy";
  }
}

/** What this isolate last saw of the database's room. */
export const storage = { bytes: 0, fullAtMs: Number.NEGATIVE_INFINITY };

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

  /** For statements that do no harm if they run twice. They are sent again if the connection is lost. */
  async sendRepeatable(statements: readonly Statement[]): Promise<Row[][]> {
    for (let sends = 1; ; sends += 1) {
      try {
        return await this.send(statements);
      } catch (error) {
        if (!(error instanceof DatabaseError) || error.kind !== "lost" || sends === MAX_SENDS) throw error;
        await wait(Math.random() * BACKOFF_MS * 2 ** sends);
      }
    }
  }

  async send(statements: readonly Statement[]): Promise<Row[][]> {
    this.usage.calls += 1;
    this.usage.statements += statements.length;
    const prepared = statements.map(({ sql, params }) => this.#binding.prepare(sql).bind(...params));
    const results: D1Result<Row>[] = await this.#binding.batch<Row>(prepared).catch((error: Error) => {
      const failure = new DatabaseError(error.message);
      if (failure.kind === "full") storage.fullAtMs = Date.now();
      throw failure;
    });
    for (const { meta } of results) {
      this.usage.read += meta.rows_read;
      this.usage.written += meta.rows_written;
      storage.bytes = meta.size_after;
    }
    return results.map((result) => result.results);
  }
}
