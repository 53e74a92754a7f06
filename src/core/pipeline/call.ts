import type { Authenticator, Credential } from "../access.ts";
import type { Instant } from "../clock.ts";
import type { Bindings, Config } from "../config.ts";
import type { Connection } from "../database/connection.ts";
import type { Job, RequestFacts } from "../operation.ts";

/** One request for one operation, from any surface. */
export interface Call extends RequestFacts {
  readonly credential?: Credential | undefined;
  readonly idempotencyKey?: string;
  readonly ifMatch?: string;
  readonly dryRun?: boolean;
  /** Passes over the edge cache. */
  readonly fresh?: boolean;
  /** Called only once the caller is admitted, so that a stranger's input is never parsed. */
  readInput(): unknown;
}

export interface Answer {
  readonly status: number;
  readonly body: unknown;
  /** The path that reads the result back. */
  readonly location?: string;
  readonly replayed?: true;
  /** The result of a dry run, which was never stored. */
  readonly isDryRun?: true;
  /** For an answer from the edge cache: how long ago it was last known to be current. */
  readonly ageSeconds?: number;
}

/** What the Worker lends the pipeline for one invocation. */
export interface Runtime {
  readonly requestId: string;
  readonly receivedAt: Instant;
  readonly config: Config;
  readonly bindings: Bindings;
  readonly connection: Connection;
  readonly authenticators: readonly Authenticator[];
  /** Tries outbox items now. It never rejects: cron tries again what fails. */
  dispatch(ids: readonly string[]): Promise<void>;
  /** Runs a job now, on a connection of its own. It never rejects: cron does what is left. */
  startJob(job: Job): Promise<void>;
  /** Tells webhooks and owners of the events since then. It never rejects: cron tells what is left. */
  wake(since: Instant): Promise<void>;
  /** Lets work finish after the answer has gone. */
  defer(work: Promise<unknown>): void;
}
