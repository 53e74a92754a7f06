import { and, eq, exists, notExists, sql } from "drizzle-orm";
import { z } from "zod";
import { before, DAY_MS } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import { guard } from "../../core/database/batch.ts";
import type { CommandContext } from "../../core/operation.ts";
import { found, Problem, problemKind } from "../../core/problems/problem.ts";
import { issueKey } from "../../identity/keys/issue.ts";
import { isLive } from "../../identity/keys/live.ts";
import { apiKeys } from "../../identity/keys/tables.ts";
import { enroll } from "../../identity/participants/enroll.ts";
import { participants } from "../../identity/participants/tables.ts";
import { checkEnrollmentIsOpen } from "../../identity/passports/proof.ts";
import type { Role } from "../../identity/scopes.ts";
import { PROFILES } from "../../identity/scopes.ts";
import { authorityFrom, grantTo, permissions } from "../grants.ts";
import { participantsOf } from "../ownership.ts";
import { ownerships } from "../tables.ts";
import type { OAuthGrant } from "./tables.ts";
import { connections } from "./tables.ts";

const MAX_CONNECTIONS = 50;
/** Each buyer can send 50 contact requests a day, so this bounds what strangers can send to sellers. */
const MAX_NEW_BUYERS_PER_DAY = 1000;

const TOO_MANY_CONNECTIONS = problemKind("connection_limit_reached", 409, "Too many assistants", {
  advice: "Fifty are connected already. Revoke one that you no longer use.",
});

/** With no participant, the person becomes a buyer. */
export const consent = permissions.extend({ participant_id: z.string().optional() });

export const consentView = z.object({
  client: z.object({ name: z.string(), host: z.string().nullable() }),
  scopes: z.array(z.string()),
});

interface Party {
  readonly id: string;
  readonly role: Role;
  readonly writes: Write[];
}

async function chooseParty(
  { db, now, config, caller }: CommandContext,
  id: string | undefined,
): Promise<Party> {
  const owned = db
    .select({ id: participants.id, role: participants.role })
    .from(participants)
    .where(
      and(
        sql`${participants.id} in (${participantsOf(caller.principalId)})`,
        id ? eq(participants.id, id) : eq(participants.role, "buyer"),
      ),
    );
  const existing = await owned.get();
  if (id || existing) return { ...found(existing), writes: [guard(exists(owned))] };
  checkEnrollmentIsOpen(config);
  const { participant, writes } = enroll(db, now, "buyer", "Signed-in buyer");
  const hasRoom = guard(
    sql`(select count(*) from ${ownerships} where ${ownerships.enrolled_at} > ${before(now, DAY_MS)}) < ${MAX_NEW_BUYERS_PER_DAY}`,
    new Problem("rate_limited", {
      detail: "Too many people have joined in the last 24 hours. Try again later.",
    }),
  );
  const own = db
    .insert(ownerships)
    .values({ participant_id: participant.id, owner_id: caller.principalId, enrolled_at: now });
  return { ...participant, writes: [guard(notExists(owned)), hasRoom, ...writes, own] };
}

/** Makes the key that the grant's tokens will stand for. It ends with the grant unless the client redeems that. */
export async function connect(
  context: CommandContext,
  { client, scopes, audience, expires_at }: Pick<OAuthGrant, "client" | "scopes" | "audience" | "expires_at">,
  { participant_id, ...chosen }: z.output<typeof consent>,
): Promise<{ key_id: string; participant_id: string; writes: Write[] }> {
  const { db, now } = context;
  const party = await chooseParty(context, participant_id);
  const authority = authorityFrom(party.role, chosen);

  const { key, write } = issueKey(db, now, {
    kind: "connection",
    principal_id: party.id,
    label: client.name,
    scopes: PROFILES[party.role].scopes.filter((scope) => scopes.includes(scope)),
    expires_at,
  });
  const live = sql`select count(*) from ${connections} join ${apiKeys} on ${apiKeys.id} = ${connections.key_id}
    where ${connections.participant_id} = ${party.id} and ${isLive(apiKeys, now)}`;
  return {
    key_id: key.id,
    participant_id: party.id,
    writes: [
      ...party.writes,
      guard(sql`(${live}) < ${MAX_CONNECTIONS}`, new Problem(TOO_MANY_CONNECTIONS)),
      write,
      db.insert(connections).values({
        key_id: key.id,
        participant_id: party.id,
        client_id: client.id,
        host: client.host,
        audience,
      }),
      ...grantTo(db, now, key.id, authority),
    ],
  };
}
