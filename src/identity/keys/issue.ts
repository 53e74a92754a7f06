import { after, before, DAY_MS, type Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { newId, newSecret } from "../../core/ids.ts";
import { type ApiKey, apiKeys } from "./tables.ts";

/** Of a participant's key. */
export const KEY_LIFETIME_DAYS = 30;

const WARNING_MS = 7 * DAY_MS;

const PREFIXES: Record<ApiKey["kind"], string> = { operator: "souk_ok", participant: "souk_pk" };

type Terms = Pick<ApiKey, "kind" | "principal_id" | "scopes" | "expires_at"> &
  Partial<Pick<ApiKey, "self_renew_until" | "warn_at">>;

export interface IssuedKey {
  readonly key: Omit<ApiKey, "seq">;
  readonly secret: string;
  readonly write: Write;
}

export function issueKey(db: Planner, now: Instant, terms: Terms): IssuedKey {
  const secret = newSecret(PREFIXES[terms.kind]);
  const key = {
    self_renew_until: null,
    replaced_by: null,
    warn_at: null,
    ...terms,
    id: newId("key"),
    hash: sha256Hex(secret),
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
  const expires_at = after(now, KEY_LIFETIME_DAYS * DAY_MS);
  const warn_at = before(expires_at, WARNING_MS);
  return issueKey(db, now, {
    kind: "participant",
    principal_id,
    scopes,
    expires_at,
    self_renew_until,
    warn_at,
  });
}
