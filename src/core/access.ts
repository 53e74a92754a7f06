import type { SQL } from "drizzle-orm";
import type { Instant } from "./clock.ts";
import type { Reader } from "./database/reader.ts";
import type { Problem } from "./problems/problem.ts";

export type CredentialKind = "operator" | "participant" | "activation";

/** Who may call an operation. */
export interface Grant {
  readonly credential: CredentialKind;
  /** The word before the secret in the Authorization header. */
  readonly scheme: string;
  /** With none, any live credential of the kind will do. */
  readonly scope?: string;
  readonly howToObtain: string;
}

export type Access = Grant | "public";

export interface Caller {
  readonly credential: CredentialKind;
  readonly principalId: string;
  readonly keyId: string;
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
