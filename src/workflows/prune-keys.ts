import { inArray, sql } from "drizzle-orm";
import { before, DAY_MS } from "../core/clock.ts";
import { mandates } from "../identity/authority/tables.ts";
import { apiKeys, delegations } from "../identity/keys/tables.ts";
import { consoleSessions } from "../identity/sessions/tables.ts";
import { connections } from "../owners/oauth/tables.ts";
import { rollingSweep } from "./rolling-sweep.ts";

const EXPIRED_RETENTION_MS = 90 * DAY_MS;
/** Longer, since this row is how a restore learns that a key in an older backup must not work again. */
const REVOKED_RETENTION_MS = 366 * DAY_MS;

/** A renewal starts from the principal's latest key, however old. */
const isSuperseded = sql`(${apiKeys.parent_key_id} is not null or ${apiKeys.kind} = 'connection' or exists (
  select 1 from ${apiKeys} as later
  where later.principal_id = ${apiKeys.principal_id} and later.seq > ${apiKeys.seq} and later.parent_key_id is null and later.kind <> 'connection'))`;

/** Delegations and mandates are the record of what an owner approved, and keep their key. */
const isUnused = sql`not exists (select 1 from ${apiKeys} as child where child.parent_key_id = ${apiKeys.id})
  and not exists (select 1 from ${delegations} where ${delegations.key_id} = ${apiKeys.id})
  and not exists (select 1 from ${mandates} where ${mandates.key_id} = ${apiKeys.id})
  and ${apiKeys.id} not in (select ${consoleSessions.key_id} from ${consoleSessions})`;

export const pruneKeys = rollingSweep(
  "pruneKeys",
  apiKeys,
  (now) => sql`(${apiKeys.expires_at} <= ${before(now, EXPIRED_RETENTION_MS)}
    or ${apiKeys.revoked_at} <= ${before(now, REVOKED_RETENTION_MS)}) and ${isSuperseded} and ${isUnused}`,
  ({ db }, which) => [
    db
      .delete(connections)
      .where(inArray(connections.key_id, db.select({ id: apiKeys.id }).from(apiKeys).where(which))),
    db.delete(apiKeys).where(which),
  ],
);
