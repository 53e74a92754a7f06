import { and, eq, gt, lte, type SQL, sql } from "drizzle-orm";
import { after, HOUR_MS, type Instant } from "../clock.ts";
import { asJsonObject, type Write } from "../database/batch.ts";
import type { Planner } from "../database/reader.ts";
import { keyedHash } from "../hashes.ts";
import type { Command, Outcome } from "../operation.ts";
import { invalid, Problem } from "../problems/problem.ts";
import { idempotencyRecords as records } from "../tables.ts";
import type { Answer } from "./call.ts";

const RETENTION_MS = 72 * HOUR_MS;
const MAX_KEY_CHARACTERS = 255;

export type ReplayRecord = typeof records.$inferSelect;

/** One caller's use of one Idempotency-Key. */
export class ReplaySlot {
  readonly #db: Planner;
  readonly #now: Instant;
  readonly #secret: string;
  readonly #owner: SQL;
  readonly #key: string;
  readonly #keyHash: string;

  constructor(db: Planner, now: Instant, secret: string, owner: SQL, header: string) {
    this.#db = db;
    this.#now = now;
    this.#secret = secret;
    this.#owner = owner;
    this.#key = header.replace(/^"(.*)"$/, "$1");
    this.#keyHash = keyedHash(secret, "idempotency-key", this.#key);
  }

  checkKey(): void {
    if (this.#key.length > 0 && this.#key.length <= MAX_KEY_CHARACTERS) return;
    throw invalid({ path: "Idempotency-Key", message: `Must be 1 to ${MAX_KEY_CHARACTERS} characters` });
  }

  read(): Promise<ReplayRecord | undefined> {
    return this.#db
      .select()
      .from(records)
      .where(and(this.#isMine(), gt(records.expires_at, this.#now)))
      .get();
  }

  checkSameRequest(record: ReplayRecord, command: Command, input: unknown): void {
    if (record.request_hash !== this.#hashRequest(command, input))
      throw new Problem("idempotency_key_reused");
  }

  /** Of racing duplicates, the primary key lets one commit. The others start again and find its record. */
  record(command: Command, input: unknown, outcome: Outcome<unknown>, answer: Answer): Write[] {
    const body = JSON.stringify(answer.body);
    const wholeBody = outcome.assigned ? sql`json_patch(${body}, ${asJsonObject(outcome.assigned)})` : body;
    return [
      this.#db.delete(records).where(and(this.#isMine(), lte(records.expires_at, this.#now))),
      this.#db.insert(records).values({
        owner: this.#owner,
        key_hash: this.#keyHash,
        request_hash: this.#hashRequest(command, input),
        status: answer.status,
        location: answer.location,
        resource_id: outcome.resource,
        body: command.secrets || command.reread ? null : wholeBody,
        expires_at: after(this.#now, RETENTION_MS),
      }),
    ];
  }

  #isMine(): SQL | undefined {
    return and(eq(records.owner, this.#owner), eq(records.key_hash, this.#keyHash));
  }

  #hashRequest(command: Command, input: unknown): string {
    return keyedHash(this.#secret, "request", command.id, input);
  }
}
