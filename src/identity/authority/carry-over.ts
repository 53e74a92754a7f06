import { and, desc, eq, isNull, ne, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Authenticator, Credential } from "../../core/access.ts";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { mainKeysOf } from "../keys/find.ts";
import { identifyKeyWhere } from "../keys/identify.ts";
import { keysHolding } from "../keys/live.ts";
import { type ApiKey, apiKeys, delegations } from "../keys/tables.ts";
import { invitations } from "../participants/tables.ts";
import { mandates } from "./tables.ts";

/** Only the latest, so that grants which ended with an older key stay ended. */
export function previousKey(db: Planner, key: Pick<ApiKey, "id" | "principal_id">): SQLWrapper {
  return db
    .select({ id: apiKeys.id })
    .from(apiKeys)
    .where(and(mainKeysOf(key.principal_id), ne(apiKeys.id, key.id)))
    .orderBy(desc(apiKeys.seq))
    .limit(1);
}

/** The `self_renew_until` of the latest key of an invitation's participant, live or not. */
export function lastSelfRenewal(invitationId: string): SQL {
  return sql`(select ${apiKeys.self_renew_until} from ${apiKeys}
    join ${invitations} on ${mainKeysOf(invitations.participant_id)}
    where ${invitations.public_id} = ${invitationId}
    order by ${apiKeys.seq} desc limit 1)`;
}

export const keyLine = sql`coalesce(${apiKeys.carried_from}, ${apiKeys.id})`;

/** Names a key together with all that took over from it, or that it took over from. */
export function lineOfKey(keyId: string | SQLWrapper): SQL<string> {
  return sql`(select ${keyLine} from ${apiKeys} where ${apiKeys.id} = ${keyId})`;
}

/** A SELECT of the key of that line that works now and has the scopes. */
export function keyOfLine(
  principalId: SQLWrapper | string,
  wanted: SQLWrapper | string,
  scopes: readonly string[],
  now: Instant,
): SQL {
  return keysHolding(sql`${apiKeys.principal_id} = ${principalId} and ${keyLine} = ${wanted}`, scopes, now);
}

const KEY_LINE = "key line";

/** With this a job acts for a participant, as far as the key of that line still may. */
export function keyLineCredential(principalId: string, keyLine: string): Credential {
  return { type: KEY_LINE, secret: `${principalId} ${keyLine}` };
}

export const keyLines: Authenticator = {
  recognizes: ({ type }) => type === KEY_LINE,
  identify(db, { secret }, now) {
    const [principalId = "", keyLine = ""] = secret.split(" ");
    const current = keyOfLine(principalId, keyLine, [], now);
    return identifyKeyWhere(db, sql`${apiKeys.id} = (${current})`, now, "job");
  },
};

/** Moves delegations and mandates, and so what the mandates have spent, to another key, which joins the first's line. */
export function carryOver(db: Planner, from: string | SQLWrapper, to: string): Write[] {
  const moved = [delegations, mandates].map((table) =>
    db
      .update(table)
      .set({ key_id: to })
      .where(and(eq(table.key_id, from), isNull(table.revoked_at))),
  );
  return [
    ...moved,
    db
      .update(apiKeys)
      .set({ carried_from: lineOfKey(from) })
      .where(eq(apiKeys.id, to)),
  ];
}
