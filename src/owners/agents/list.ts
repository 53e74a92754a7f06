import { and, eq, inArray, or, sql } from "drizzle-orm";
import { z } from "zod";
import { jsonScalar } from "../../core/database/sql.ts";
import { instant } from "../../core/fields.ts";
import { pageQuery } from "../../core/page-operation.ts";
import { participantOwner } from "../../identity/access.ts";
import { mandates } from "../../identity/authority/tables.ts";
import { effectiveScopes, isLive } from "../../identity/keys/live.ts";
import { keyStatus } from "../../identity/keys/status.ts";
import { apiKeys, MAIN_AGENT, pausedAgents } from "../../identity/keys/tables.ts";
import { passports } from "../../identity/passports/tables.ts";
import { principals } from "../../identity/tables.ts";
import { connections } from "../oauth/tables.ts";
import { latestKeyOf } from "./find.ts";

const agent = z.object({
  id: z.string(),
  kind: z.enum(["key", "passport", "connection"]),
  name: z.string().nullable(),
  host: z.string().nullable(),
  status: z.enum(["active", "paused", "expired", "revoked"]),
  scopes: z.array(z.string()),
  expires_at: instant.nullable(),
  self_renew_until: instant.nullable(),
  mandates: z.array(
    z.object({
      max_credits_per_opening: z.int(),
      max_total_credits: z.int(),
      spent_credits: z.int(),
      expires_at: instant.nullable(),
    }),
  ),
  /** The labels of the narrower keys that it has made. */
  delegates: z.array(z.string()),
});

type Agent = z.infer<typeof agent>;

export const listAgents = pageQuery({
  id: "listAgents",
  summary: "List the agents that act for a participant",
  access: participantOwner,
  input: z.strictObject({}),
  output: z.object({ items: z.array(agent) }),
  async run({ db, now, caller: { principalId } }) {
    const isConnected = and(eq(connections.participant_id, principalId), isLive(apiKeys, now));
    const connected = db
      .select({ id: apiKeys.id })
      .from(connections)
      .innerJoin(apiKeys, eq(apiKeys.id, connections.key_id))
      .where(isConnected);
    const [rows, passport, paused] = await Promise.all([
      db
        .select({
          key: apiKeys,
          host: connections.host,
          scopes: jsonScalar<string[]>(effectiveScopes(now)),
          mandates: jsonScalar<Agent["mandates"]>(sql`select json_group_array(json_object(
            'max_credits_per_opening', max_credits_per_opening, 'max_total_credits', max_total_credits, 'spent_credits', spent_credits, 'expires_at', ${mandates.expires_at}))
            from ${mandates} where ${mandates.key_id} = ${apiKeys.id} and ${isLive(mandates, now)}`),
          delegates: jsonScalar<string[]>(sql`select json_group_array(child.label) from ${apiKeys} as child
            where child.parent_key_id = ${apiKeys.id} and child.revoked_at is null and child.expires_at > ${now}`),
        })
        .from(apiKeys)
        .innerJoin(principals, eq(principals.id, apiKeys.principal_id))
        .leftJoin(connections, eq(connections.key_id, apiKeys.id))
        .where(or(eq(apiKeys.id, latestKeyOf(principalId, MAIN_AGENT)), inArray(apiKeys.id, connected)))
        .orderBy(apiKeys.seq),
      db.select().from(passports).where(eq(passports.participant_id, principalId)).get(),
      db.select().from(pausedAgents).where(eq(pausedAgents.participant_id, principalId)),
    ]);
    const items = rows.map(({ key, ...row }): Agent => {
      const id = key.kind === "connection" ? key.id : MAIN_AGENT;
      const kind = key.kind === "connection" ? key.kind : passport ? "passport" : "key";
      // A Passport's keys come and go by the hour.
      const dates =
        kind === "passport" ? { revoked_at: passport?.revoked_at ?? null, expires_at: null } : key;
      const standing = keyStatus(dates, now);
      const status = standing === "active" && paused.some((each) => each.agent === id) ? "paused" : standing;
      return { ...key, ...row, expires_at: dates.expires_at, id, kind, name: key.label, status };
    });
    return { items };
  },
});
