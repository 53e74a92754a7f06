import type { SQL } from "drizzle-orm";
import type { Instant } from "./clock.ts";
import type { Config } from "./config.ts";
import type { Reader } from "./database/reader.ts";
import type { Problem, ProblemName } from "./problems/problem.ts";

const bearer = (credential: string): Published => ({ credential, scheme: "Bearer" });

interface Published {
  /** What the API calls its credential. */
  readonly credential: string;
  /** The word before the secret in the Authorization header. */
  readonly scheme: string;
  /** No header can carry it, so no refusal offers it. */
  readonly isInternal?: true;
}

const internal = (credential: string): Published => ({ ...bearer(credential), isInternal: true });

/** Who can act. How each proved it is the business of an `Authenticator`. */
export const ACTORS = {
  participant: bearer("participant"),
  /** An agent that holds an approval, and is not yet a participant. */
  invitee: { credential: "activation", scheme: "CAISICO-Activation" } as Published,
  operator: bearer("operator"),
  /** The software of a publisher or a store. */
  app: bearer("exchange"),
  app_owner: bearer("console"),
  /** Cron, on a participant's authority. */
  job: internal("job"),
  /** A person who is signed in. */
  owner: internal("owner"),
  /** The same person, acting for one of their participants. */
  participant_owner: internal("owner"),
};

export type ActorKind = keyof typeof ACTORS;

export const ENVIRONMENTS = ["test", "live"] as const;

export type Environment = (typeof ENVIRONMENTS)[number];

/** Who may call an operation. */
export interface AccessRule {
  /** The API describes the first. */
  readonly actors: readonly [ActorKind, ...ActorKind[]];
  /** With none, any such actor will do. */
  readonly scope?: string;
  /** By role, a second scope, which a key that was narrowed to reading lacks. For a command whose own scope only names reading. */
  readonly narrowerKeyScopes?: Readonly<Record<string, string>>;
  readonly howToObtain: string;
  /** Said first while buyers can sign themselves up. */
  readonly howToEnroll?: string;
  /** Members for a refusal that spell out what this caller should ask for. */
  remedy?(caller: Actor, origin: string): Record<string, unknown>;
  /** Where a source gives a missing scope an answer other than the usual 403. */
  readonly whenLacking?: {
    readonly codes: readonly ProblemName[];
    refuse(
      context: { db: Reader; now: Instant; config: Config; caller: Actor },
      usual: Problem,
    ): Promise<Problem>;
  };
  /** Admits a key that has just been swapped for another, whose holder may have lost the answer. */
  readonly acceptsReplacedKey?: true;
}

export type Access = AccessRule | "public";

export function publishedAs({ actors: [first] }: AccessRule): Published {
  return ACTORS[first];
}

export interface Actor {
  readonly kind: ActorKind;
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
  readonly caller: Promise<Actor | Problem>;
}

/** What a call offers as proof of who makes it. */
export interface Credential {
  /** From a header, its scheme in lower case. Any other has a space in it, so that no header can claim to be one. */
  readonly type: string;
  readonly secret: string;
  /** The path of the resource that it was sent to, since an OAuth token may be for only one. */
  readonly audience?: string;
}

export function credentialIn(authorization: string | undefined, audience: string): Credential | undefined {
  const [, scheme = "", secret = ""] = /^(\S+) +(\S+)$/.exec(authorization ?? "") ?? [];
  return authorization ? { type: scheme.toLowerCase(), secret, audience } : undefined;
}

export interface Authenticator {
  recognizes(credential: Credential): boolean;
  identify(db: Reader, credential: Credential, now: Instant): Identification;
}
