import { desc, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { jsonScalar } from "../../core/database/sql.ts";
import { instant, version } from "../../core/fields.ts";
import type { QueryContext } from "../../core/operation.ts";
import { mapPage, type Page, type PageRequest, readPage } from "../../core/paging.ts";
import { found } from "../../core/problems/problem.ts";
import { invitationSchema, invitationView } from "../../identity/activation/schemas.ts";
import { isLive } from "../../identity/keys/live.ts";
import { keyView } from "../../identity/keys/schemas.ts";
import { apiKeys, IS_MAIN_KEY } from "../../identity/keys/tables.ts";
import { agentId, participantId } from "../../identity/participants/schemas.ts";
import { invitations, participants } from "../../identity/participants/tables.ts";
import { ROLES } from "../../identity/scopes.ts";
import { principals } from "../../identity/tables.ts";
import { creditBalanceOf } from "../../market/credits/accounts.ts";
import { owners, ownerships } from "../../owners/tables.ts";
import { erasures } from "../accounts/tables.ts";

const KEYS_SHOWN = 10;

export const participantStatus = z.enum(["active", "suspended"]);

/** Its agent's key ran out, and it has no other that works. A Passport gets its next one by itself. */
export function hasExpiredKey(now: Instant): SQL {
  const hasKey = (which: SQL): SQL =>
    sql`exists (select 1 from ${apiKeys} where ${apiKeys.principal_id} = ${principals.id} and ${which})`;
  return sql`(${invitations.public_id} is not null and ${hasKey(IS_MAIN_KEY)} and not ${hasKey(isLive(apiKeys, now))})`;
}

export const profile = z
  .object({
    id: participantId,
    role: z.enum(ROLES),
    name: z.string(),
    agent_id: agentId,
    status: participantStatus,
    status_reason: z.string().nullable(),
    invitation: z.union([invitationSchema, z.null()]),
    owner: z
      .object({ id: z.string(), email: z.string() })
      .nullable()
      .meta({ description: "Once a person has claimed it" }),
    erased_at: instant.nullable(),
    keys: z.array(keyView).meta({ description: `The latest ${KEYS_SHOWN}. The key list has them all.` }),
    key_expired: z.boolean().meta({ description: "Its key ran out, and it has no other that works" }),
    balance: z.int().meta({ description: "Credits" }),
    version,
    created_at: instant,
  })
  .meta({ id: "Participant", description: "A seller or buyer, as operators see them" });

export type Profile = z.infer<typeof profile>;

export async function readProfiles(
  { db, now }: QueryContext,
  where: SQL | undefined,
  request: PageRequest,
): Promise<Page<Profile>> {
  const latest = db
    .select()
    .from(apiKeys)
    .where(eq(apiKeys.principal_id, principals.id))
    .orderBy(desc(apiKeys.seq))
    .limit(KEYS_SHOWN);
  const keys = jsonScalar<Profile["keys"]>(sql`
    select json_group_array(json_object(
      'id', id, 'kind', kind, 'parent_key_id', parent_key_id, 'label', label,
      'environment', environment, 'principal_id', principal_id, 'scopes', json(scopes),
      'created_at', created_at, 'expires_at', expires_at, 'revoked_at', revoked_at
    )) from ${latest}`);
  const select = db
    .select({
      seq: principals.seq,
      principal: principals,
      participant: participants,
      invitation: invitations,
      owner: { id: owners.id, email: owners.email },
      erased_at: erasures.requested_at,
      keys,
      key_expired: hasExpiredKey(now).mapWith(Boolean),
      balance: creditBalanceOf(principals.id),
    })
    .from(principals)
    .innerJoin(participants, eq(participants.id, principals.id))
    .leftJoin(invitations, eq(invitations.participant_id, principals.id))
    .leftJoin(ownerships, eq(ownerships.participant_id, principals.id))
    .leftJoin(owners, eq(owners.id, ownerships.owner_id))
    .leftJoin(erasures, eq(erasures.id, principals.id));
  return mapPage(await readPage({ select, seq: principals.seq, where }, request), (row) => ({
    ...row.principal,
    ...row.participant,
    invitation: row.invitation && invitationView(row.invitation, now),
    owner: row.owner,
    erased_at: row.erased_at,
    keys: row.keys,
    key_expired: row.key_expired,
    balance: row.balance,
  }));
}

export async function findProfile(context: QueryContext, id: string): Promise<Profile> {
  const { items } = await readProfiles(context, eq(principals.id, id), { limit: 1 });
  return found(items[0]);
}
