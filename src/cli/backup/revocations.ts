import { sql } from "drizzle-orm";
import { OFFER_SEQ_BITS, offers } from "../../market/offers/tables.ts";
import { reindexing } from "../../market/search/indexing/listing.ts";
import { asText } from "./database.ts";

// What a restore must not undo: someone took away access, consent or content. No rule grants any.

/** Holds one rule's rows of the old database: a `key`, and a JSON object `value`. */
export const OLD = "souk_old";

export interface Rule {
  /** Read from the old database, so these name only what version 0.1.0 had. */
  readonly table: string;
  readonly key: string;
  readonly where?: string;
  readonly columns?: readonly string[];
  /** Run on the restored database, at this version's schema. Each may be run twice. */
  readonly apply: readonly string[];
}

const KEYS = `(select key from ${OLD})`;
const old = (column: string): string => `(${OLD}.value ->> '${column}')`;

function update(table: string, key: string, set: string, where = "true"): string {
  return `update ${table} set ${set} from ${OLD} where ${OLD}.key = ${table}.${key} and ${where}`;
}

function revoked(table: string, more = ""): Rule {
  const set = `revoked_at = coalesce(revoked_at, ${old("revoked_at")})${more}`;
  const where = "revoked_at is not null";
  return { table, key: "id", where, columns: ["revoked_at"], apply: [update(table, "id", set)] };
}

/** A row that the old database has in this state gets `set`. */
function marked(table: string, key: string, where: string, set: string, unless = where): Rule {
  return { table, key, where, apply: [update(table, key, set, `not (${unless})`)] };
}

/** A row that the old database no longer has is deleted. */
function deleted(table: string, key: string, ...more: string[]): Rule {
  return { table, key, apply: [`delete from ${table} where ${key} not in ${KEYS}`, ...more] };
}

/** Cron erases whatever has expired, so only what was erased early is carried. */
function erased(table: string, key: string, expiry: string, set: string): Rule {
  const where = `session_hash is null and ${expiry} > strftime('%Y-%m-%dT%H:%M:%fZ')`;
  return marked(table, key, where, `session_hash = null, ${set}`, "session_hash is null");
}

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
  "console sign-outs": deleted("console_sessions", "hash"),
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
    apply: reindexing(sql`${offers.public_id} in ${sql.raw(KEYS)}`, [sql.raw(TAKE_DOWN)]).map(asText),
  },
  // By the audit trail, since wants that are merely missing may be the damage that the restore is for.
  "deleted wants": {
    table: "audit_events",
    key: "resource_id",
    where: "operation = 'deleteWant'",
    apply: [`delete from want_anchors where want_id in ${KEYS}`, `delete from wants where id in ${KEYS}`],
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
    "update exchange_sessions set intent_id = null, version = version + 1 where intent_id not in (select id from intents)",
  ),
  // A deletion leaves this marker, so that a turn which was under way cannot bring the session back.
  "deleted sessions": {
    table: "exchange_sessions",
    key: "hash",
    where: "intent_id is null",
    columns: ["version", "last_turn", "updated_at"],
    apply: [
      `insert into exchange_sessions (hash, version, last_turn, updated_at)
        select key, ${old("version")}, ${old("last_turn")}, ${old("updated_at")} from ${OLD} where true
        on conflict do update set version = excluded.version, last_turn = excluded.last_turn,
          updated_at = excluded.updated_at where excluded.updated_at > updated_at`,
    ],
  },
  "erased handoffs": erased(
    "handoffs",
    "id",
    "content_expires_at",
    "reporter_hash = '', destination_url = null, product = null",
  ),
  "erased receipts": erased("deliveries", "receipt_id", "expires_at", "receipt = null"),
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
  // For a clock that is behind: see `skipUsedEventNumbers`.
  "event numbers": {
    table: "sqlite_sequence",
    key: "name",
    where: "name = 'events'",
    columns: ["seq"],
    apply: [update("sqlite_sequence", "name", `seq = max(seq, ${old("seq")})`)],
  },
};
