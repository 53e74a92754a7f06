import { after, before, DAY_MS, type Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { newId, newSecret } from "../../core/ids.ts";
import { invalid } from "../../core/problems/problem.ts";
import { type ApiKey, apiKeys } from "./tables.ts";

/** Of a participant's key. */
export const KEY_LIFETIME_DAYS = 30;

const WARNING_MS = 7 * DAY_MS;

const PREFIXES = { operator: "souk_ok", participant: "souk_pk", connection: "souk_pk", console: "souk_ck" };

/** An exchange key's prefix also says which environment it is for, and whether it publishes or receives. */
function prefixOf({ kind, environment, scopes }: Pick<ApiKey, "kind" | "environment" | "scopes">): string {
  return kind === "exchange"
    ? `aix_${environment}_${scopes.includes("supply") ? "pk" : "rk"}`
    : PREFIXES[kind];
}

type Terms = Pick<ApiKey, "kind" | "principal_id" | "scopes" | "expires_at"> &
  Partial<
    Pick<ApiKey, "environment" | "parent_key_id" | "label" | "self_renew_until" | "warn_at" | "carried_from">
  >;

export interface IssuedKey {
  readonly key: Omit<ApiKey, "seq">;
  readonly secret: string;
  readonly write: Write;
}

export function issueKey(db: Planner, now: Instant, terms: Terms): IssuedKey {
  const { environment = "live" } = terms;
  const secret = newSecret(prefixOf({ ...terms, environment }));
  const key = {
    environment,
    self_renew_until: null,
    parent_key_id: null,
    label: null,
    replaced_by: null,
    carried_from: null,
    warn_at: null,
    ...terms,
    id: newId("key"),
    hash: sha256Hex(secret),
    ends_with: terms.kind === "exchange" ? secret.slice(-4) : null,
    created_at: now,
    revoked_at: null,
  };
  return { key, secret, write: db.insert(apiKeys).values(key) };
}

export function issueParticipantKey(
  db: Planner,
  now: Instant,
  principal_id: string,
  scopes: string[],
  self_renew_until: Instant | null,
): IssuedKey {
  return issueKey(db, now, {
    kind: "participant",
    principal_id,
    scopes,
    self_renew_until,
    ...lifetimeFrom(now),
  });
}

export function lifetimeFrom(now: Instant): { expires_at: Instant; warn_at: Instant } {
  const expires_at = after(now, KEY_LIFETIME_DAYS * DAY_MS);
  return { expires_at, warn_at: before(expires_at, WARNING_MS) };
}

const MAX_SELF_RENEWAL_MS = 366 * DAY_MS;

export function checkSelfRenewal(until: Instant | null | undefined, now: Instant): void {
  if (until && (until <= now || until > after(now, MAX_SELF_RENEWAL_MS)))
    throw invalid({ path: "self_renew_until", message: "Must be within the next year" });
}
