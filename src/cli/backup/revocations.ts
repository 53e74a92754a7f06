import { sql } from "drizzle-orm";
import { MAX_MESSAGES, MESSAGE_FLOOR } from "../../market/conversations/numbering.ts";
import { reindexing } from "../../market/indexing/listing.ts";
import { OFFER_SEQ_BITS, offers } from "../../market/offers/tables.ts";
import { asText } from "../database.ts";
import { DEALS_REVOCATIONS } from "./deals.ts";
import { OWNERS_REVOCATIONS } from "./owners.ts";
import { deleted, erased, KEYS, marked, OLD, old, type Rule, revoked, update } from "./rule.ts";

// What a restore must not undo: someone took away access, consent or content. No rule grants any.

/** Whether the key's participant has been given another main key since. */
const isSuperseded = (key: string): string => `exists (select 1 from api_keys as later
  where later.principal_id = ${key}.principal_id and later.seq > ${key}.seq and later.parent_key_id is null
    and 'connection' not in (later.kind, ${key}.kind))`;

/**
 * A grant ends, unrevoked, when a new key does not take it over. The restored database lacks that key, so its next
 * renewal would take the grant over after all.
 */
function leftBehind(table: string): Rule {
  const held = `from api_keys as held where held.id = ${table}.key_id and held.parent_key_id is null`;
  return {
    table: `(select rowid, id, (select coalesce(held.revoked_at, held.expires_at) ${held} and ${isSuperseded("held")}) as ended_at
      from ${table})`,
    key: "id",
    where: "ended_at is not null",
    columns: ["ended_at"],
    apply: [
      update(
        table,
        "id",
        `revoked_at = ${old("ended_at")}`,
        `revoked_at is null and exists (select 1 ${held} and not ${isSuperseded("held")})`,
      ),
    ],
  };
}

/** Keeps the search indexes and counters in step. */
function changingOffers(statement: string): string[] {
  return reindexing(sql`${offers.public_id} in ${sql.raw(KEYS)}`, [sql.raw(statement)]).map(asText);
}

/** Only towards a state that is harder to leave: a pause by hand outlasts a batch's or a takedown's. */
const HIDE = update(
  "offers",
  "public_id",
  `status = ${old("status")}, paused_by = ${old("paused_by")}, updated_at = ${old("updated_at")}, version = version + 1`,
  `case ${old("status")}
    when 'withdrawn' then status <> 'withdrawn'
    when 'sold' then status in ('active', 'expired', 'paused')
    else status in ('active', 'expired') or (status = 'paused' and paused_by not in ('hand', ${old("paused_by")})) end`,
);

const TAKE_DOWN = update(
  "offers",
  "public_id",
  `takedown_reason = ${old("takedown_reason")}, taken_down_at = ${old("updated_at")}, version = version + 1,
    paused_by = iif(status in ('active', 'expired'), 'takedown', paused_by),
    status = iif(status in ('active', 'expired'), 'paused', status)`,
  "takedown_reason is null",
);

export const REVOCATIONS: Readonly<Record<string, Rule>> = {
  // The key that replaced one is not in the backup, so the replaced key gets no time to repeat its rotation.
  "revoked keys": revoked("api_keys", ", replaced_by = null"),
  "revoked delegations": revoked("delegations"),
  "revoked mandates": revoked("mandates"),
  "ended delegations": leftBehind("delegations"),
  "ended mandates": leftBehind("mandates"),
  // A renewal takes the date from the latest key. `min` is null if either date is.
  "ended self-renewal": {
    table: "api_keys",
    key: "principal_id",
    where: `kind = 'participant' and parent_key_id is null and not ${isSuperseded("api_keys")}`,
    columns: ["self_renew_until", "created_at"],
    apply: [
      update(
        "api_keys",
        "principal_id",
        `self_renew_until = min(self_renew_until, ${old("self_renew_until")})`,
        `self_renew_until is not null and created_at <= ${old("created_at")} and not ${isSuperseded("api_keys")}`,
      ),
    ],
  },
  "spent approvals": {
    table: "approvals",
    key: "id",
    where: "coalesce(cancelled_at, redeemed_at) is not null",
    columns: ["cancelled_at", "redeemed_at"],
    apply: [
      update(
        "approvals",
        "id",
        `cancelled_at = coalesce(${old("cancelled_at")}, ${old("redeemed_at")})`,
        "cancelled_at is null and redeemed_at is null",
      ),
    ],
  },
  "cancelled invitations": {
    since: 10,
    table: "invitations",
    key: "public_id",
    where: "cancelled_at is not null",
    columns: ["cancelled_at", "expires_at"],
    apply: [
      update(
        "invitations",
        "public_id",
        `cancelled_at = ${old("cancelled_at")}, expires_at = ${old("expires_at")}`,
      ),
    ],
  },
  "console sign-outs": deleted("console_sessions", "hash"),
  ...OWNERS_REVOCATIONS,
  ...DEALS_REVOCATIONS,
  suspensions: {
    table: "principals",
    key: "id",
    where: "status = 'suspended'",
    columns: ["status_reason"],
    apply: [
      // Search leaves their offers out at once, and cron takes them out of the indexes.
      `insert or ignore into seller_relistings (seller_id, listed_through)
        select id, ${2 ** OFFER_SEQ_BITS} from principals where id in ${KEYS} and kind = 'participant' and status = 'active'`,
      update(
        "principals",
        "id",
        `status = 'suspended', status_reason = ${old("status_reason")}, version = version + 1`,
        "status = 'active'",
      ),
    ],
  },
  "removed permissions": {
    table: "principals",
    key: "id",
    where: "kind = 'operator'",
    columns: ["permissions", "version"],
    apply: [
      update(
        "principals",
        "id",
        `version = ${old("version")}, permissions = (select json_group_array(held.value) from json_each(permissions) as held
          where instr(${old("permissions")}, json_quote(held.value)))`,
        `version < ${old("version")}`,
      ),
    ],
  },
  takedowns: {
    table: "offers",
    key: "public_id",
    where: "takedown_reason is not null",
    columns: ["takedown_reason", "updated_at"],
    apply: changingOffers(TAKE_DOWN),
  },
  "withdrawn, sold and paused offers": {
    table: "offers",
    key: "public_id",
    where: "status in ('withdrawn', 'sold', 'paused') and paused_by is not 'takedown'",
    columns: ["status", "paused_by", "updated_at"],
    apply: changingOffers(HIDE),
  },
  // By the audit trail, since wants that are merely missing may be the damage that the restore is for.
  "deleted wants": {
    table: "audit_events",
    key: "resource_id",
    where: "operation = 'deleteWant'",
    apply: [`delete from want_anchors where want_id in ${KEYS}`, `delete from wants where id in ${KEYS}`],
  },
  "deleted feeds": {
    table: "audit_events",
    key: "resource_id",
    where: "operation = 'deleteFeed'",
    apply: [
      ...["feed_pages", "feed_runs"].map((table) => `delete from ${table} where feed_id in ${KEYS}`),
      `delete from feeds where id in ${KEYS}`,
    ],
  },
  "e-mail opt-outs": {
    table: "email_consents",
    key: "seller_id",
    where: "status = 'disabled'",
    columns: ["updated_at"],
    apply: [
      `insert into email_consents (seller_id, status, updated_at)
        select key, 'disabled', ${old("updated_at")} from ${OLD} where key in (select id from participants)
        on conflict do update set status = excluded.status, updated_at = excluded.updated_at`,
    ],
  },
  "spent e-mail links": marked("email_links", "id", "token_hash is null", "token_hash = null"),
  "deleted intents": deleted(
    "intents",
    "id",
    `update exchange_sessions set intent_id = null, closed_at = updated_at, version = version + 1
      where intent_id not in (select id from intents)`,
  ),
  // The columns that every version has do not say why a session was withdrawn, so each comes back closed.
  "deleted sessions": {
    table: "exchange_sessions",
    key: "hash",
    where: "intent_id is null",
    columns: ["version", "last_turn", "updated_at"],
    apply: [
      `insert into exchange_sessions (hash, version, last_turn, updated_at, closed_at)
        select key, ${old("version")}, ${old("last_turn")}, ${old("updated_at")}, ${old("updated_at")} from ${OLD} where true
        on conflict do update set version = excluded.version, last_turn = excluded.last_turn,
          updated_at = excluded.updated_at, closed_at = excluded.closed_at where excluded.updated_at > updated_at`,
    ],
  },
  "erased handoffs": erased(
    "handoffs",
    "id",
    "content_expires_at",
    "reporter_hash = '', destination_url = null, product = null",
  ),
  "erased receipts": erased(
    "deliveries",
    "receipt_id",
    "expires_at",
    "receipt = null, order_hash = null, visitor_hash = null",
  ),
  "replaced receiver secrets and webhooks": {
    table: "exchange_members",
    key: "id",
    columns: ["secret_generation", "webhook_url"],
    apply: [
      update(
        "exchange_members",
        "id",
        `secret_generation = max(secret_generation, ${old("secret_generation")}),
          webhook_url = iif(webhook_url is null, null, ${old("webhook_url")})`,
      ),
    ],
  },
  // The audit trail names only the app, so its domains that remain are read with it.
  "removed domains": {
    table: `(select rowid, operation, resource_id,
      (select json_group_array(domain) from exchange_domains where app_id = resource_id) as remaining from audit_events)`,
    key: "resource_id",
    where: "operation in ('removeAccountDomain', 'removeAppDomain')",
    columns: ["remaining"],
    apply: [
      `delete from exchange_domains where exists (
        select 1 from ${OLD} where key = app_id and not instr(${old("remaining")}, json_quote(domain)))`,
    ],
  },
  "paused campaigns": marked(
    "campaigns",
    "id",
    "status = 'paused'",
    "status = 'paused', version = version + 1",
  ),
  "ended billing": marked(
    "exchange_apps",
    "id",
    "billing_status = 'inactive'",
    "billing_status = 'inactive'",
  ),
  // For a clock that is behind: see `skipUsedNumbers`.
  "event numbers": {
    table: "sqlite_sequence",
    key: "name",
    where: "name = 'events'",
    columns: ["seq"],
    apply: [update("sqlite_sequence", "name", `seq = max(seq, ${old("seq")})`)],
  },
  "message numbers": {
    table: "sqlite_sequence",
    key: "name",
    where: `name = '${MESSAGE_FLOOR}'`,
    columns: ["seq"],
    apply: [update("sqlite_sequence", "name", `seq = max(seq, ${old("seq")} + ${MAX_MESSAGES})`)],
  },
};
