import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { pageCommand } from "../../core/page-operation.ts";
import { found, Problem } from "../../core/problems/problem.ts";
import { participantOwner } from "../../identity/access.ts";
import { mandates } from "../../identity/authority/tables.ts";
import { keyStatus } from "../../identity/keys/status.ts";
import { delegations, MAIN_AGENT, pausedAgents } from "../../identity/keys/tables.ts";
import { passports } from "../../identity/passports/tables.ts";
import { authorityFrom, grantTo, guardKeyIsLive, permissions } from "../grants.ts";
import { agentField, endAgent, KEY_ENDED, readLatestKey } from "./find.ts";

const shared = { access: participantOwner, output: z.object({}) };

export const pauseAgent = pageCommand({
  ...shared,
  id: "pauseAgent",
  summary: "Stop an agent until I resume it",
  input: z.strictObject({ agent: agentField }),
  async run(context, { agent }) {
    const { db, caller } = context;
    const key = found(await readLatestKey(context, agent));
    const pause = db
      .insert(pausedAgents)
      .values({ participant_id: caller.principalId, agent })
      .onConflictDoNothing();
    return { result: {}, resource: key.id, writes: [pause] };
  },
});

export const resumeAgent = pageCommand({
  ...shared,
  id: "resumeAgent",
  summary: "Let a paused agent act again",
  input: z.strictObject({ agent: agentField }),
  async run(context, { agent }) {
    const { db, caller } = context;
    const key = found(await readLatestKey(context, agent));
    const pause = and(eq(pausedAgents.participant_id, caller.principalId), eq(pausedAgents.agent, agent));
    return { result: {}, resource: key.id, writes: [db.delete(pausedAgents).where(pause)] };
  },
});

export const revokeAgent = pageCommand({
  ...shared,
  id: "revokeAgent",
  summary: "End an agent's access for good",
  input: z.strictObject({ agent: agentField }),
  async run(context, { agent }) {
    const { db, now, caller } = context;
    const key = found(await readLatestKey(context, agent));
    const endPassport = db
      .update(passports)
      .set({ revoked_at: now })
      .where(and(eq(passports.participant_id, caller.principalId), isNull(passports.revoked_at)));
    return {
      result: {},
      resource: key.id,
      writes: [
        ...endAgent(db, now, caller.principalId, agent),
        ...(agent === MAIN_AGENT ? [endPassport] : []),
      ],
    };
  },
});

export const setPermissions = pageCommand({
  ...shared,
  id: "setPermissions",
  summary: "Replace what an agent may do and spend",
  input: permissions.extend({ agent: agentField }),
  async run(context, { agent, ...chosen }) {
    const { db, now, caller } = context;
    const authority = authorityFrom(caller.role, chosen);
    const key = found(await readLatestKey(context, agent));
    if (keyStatus(key, now) !== "active") throw new Problem(KEY_ENDED);
    const endEarlier = [delegations, mandates].map((table) =>
      db
        .update(table)
        .set({ revoked_at: now })
        .where(and(eq(table.key_id, key.id), isNull(table.revoked_at))),
    );
    return {
      result: {},
      resource: key.id,
      writes: [guardKeyIsLive(key.id, now), ...endEarlier, ...grantTo(db, now, key.id, authority)],
    };
  },
});
