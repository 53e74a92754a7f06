import { deleted, marked, OLD, old, type Rule, revoked, since, update } from "./rule.ts";

const RULES: Readonly<Record<string, Rule>> = {
  "owners' sign-outs": deleted("owner_sessions", "hash"),
  "spent sign-in links": marked("sign_in_links", "id", "token_hash is null", "token_hash = null"),
  "revoked Passports": revoked("passports"),
  "paused agents": {
    table: "paused_agents",
    key: "participant_id",
    columns: ["agent"],
    apply: [`insert or ignore into paused_agents select key, ${old("agent")} from ${OLD}`],
  },
  "answered requests": {
    table: "authorization_requests",
    key: "id",
    where: "status = 'denied'",
    columns: ["decided_at"],
    apply: [
      update(
        "authorization_requests",
        "id",
        `status = 'denied', decided_at = ${old("decided_at")}`,
        "status = 'pending'",
      ),
    ],
  },
  "spent OAuth codes": marked("oauth_grants", "id", "status in ('denied', 'redeemed')", "status = 'denied'"),
  "revoked access tokens": deleted("oauth_access_tokens", "hash"),
  "replaced refresh tokens": {
    table: "oauth_connections",
    key: "key_id",
    columns: ["refresh_hash", "refreshed_at"],
    apply: [
      update(
        "oauth_connections",
        "key_id",
        `refresh_hash = ${old("refresh_hash")}, refreshed_at = ${old("refreshed_at")}`,
        `refreshed_at < ${old("refreshed_at")}`,
      ),
    ],
  },
  // Cron erases them again. Their keys and sessions are dead already, by the rules for those.
  erasures: {
    table: "erasures",
    key: "id",
    columns: ["requested_at"],
    apply: [
      `insert or ignore into erasures (id, step, requested_at) select key, 'account', ${old("requested_at")} from ${OLD}
        where key in (select id from owners union all select id from participants)`,
    ],
  },
};

/** What a restore must not undo of what owners did. */
export const OWNERS_REVOCATIONS = since(8, RULES);
