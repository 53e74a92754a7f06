import type { SQL } from "drizzle-orm";
import type { Instant } from "./clock.ts";
import type { Reader } from "./database/reader.ts";
import type { Problem, ProblemName } from "./problems/problem.ts";

export type CredentialKind = "operator" | "participant" | "activation" | "exchange" | "console";

export const ENVIRONMENTS = ["test", "live"] as const;

export type Environment = (typeof ENVIRONMENTS)[number];

/** Who may call an operation. */
export interface Grant {
  readonly credential: CredentialKind;
  /** The word before the secret in the Authorization header. */
  readonly scheme: string;
  /** With none, any live credential of the kind will do. */
  readonly scope?: string;
  /** By role, a second scope that a narrower key needs. For a command whose own scope only names reading. */
  readonly narrowerKeyScopes?: Readonly<Record<string, string>>;
  readonly howToObtain: string;
  /** Said first while buyers can sign themselves up. */
  readonly howToEnroll?: string;
  /** Members for a refusal that spell out what this caller should ask for. */
  remedy?(keyId: string, origin: string): Record<string, unknown>;
  /** Where a source gives a missing scope an answer other than the usual 403. */
  readonly whenLacking?: {
    readonly codes: readonly ProblemName[];
    refuse(db: Reader, caller: Caller, usual: Problem): Promise<Problem>;
  };
  /** Admits a key that has just been swapped for another, whose holder may have lost the answer. */
  readonly acceptsReplacedKey?: true;
}

export type Access = Grant | "public";

export interface Caller {
  readonly credential: CredentialKind;
  readonly principalId: string;
  readonly keyId: string;
  /** Only an exchange key is ever `test`. */
  readonly environment: Environment;
  /** Of a participant: seller or buyer. */
  readonly role?: string;
  readonly isReplaced?: boolean;
  /** Another key made it, for a delegate. */
  readonly isNarrower?: boolean;
  readonly scopes: readonly string[];
  readonly expiresAt: Instant | null;
  /** True in SQL while the credential is live and holds the scope, if one is named. */
  stillHolds(scope?: string): SQL;
}

/** A credential's look-up, not yet awaited, so that the replay record can be read in the same round trip. */
export interface Identification {
  /** SQL for the name under which this caller's idempotency records are kept. */
  readonly owner: SQL;
  readonly caller: Promise<Caller | Problem>;
}

export type Identify = (db: Reader, authorization: string, now: Instant) => Identification;
