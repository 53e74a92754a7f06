import type { SQL } from "drizzle-orm";
import { sql } from "drizzle-orm";
import { index, integer, primaryKey, real, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Instant } from "../core/clock.ts";
import type { Money } from "../core/money.ts";
import type { MandateLimits } from "../identity/authority/schemas.ts";
import { participants } from "../identity/participants/tables.ts";
import type { DelegableScope } from "../identity/scopes.ts";

/** A verified e-mail address. */
export const owners = sqliteTable(
  "owners",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    email: text().notNull().unique(),
    /** How many wrong codes they have entered since `guessing_since`. */
    wrong_codes: integer().notNull().default(0),
    guessing_since: text(),
    mail_topics: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    /** The last event that a digest has covered. */
    mailed_through: integer().notNull().default(0),
    created_at: text().notNull(),
  },
  (table) => [index("owners_with_mail").on(table.id).where(sql`mail_topics <> '[]'`)],
);

export const ownerships = sqliteTable(
  "ownerships",
  {
    participant_id: text()
      .primaryKey()
      .references(() => participants.id),
    /** Null until the address that a Passport named has claimed it. */
    owner_id: text().references(() => owners.id),
    named_email: text(),
    /** Set where the owner made the buyer by signing in, which has a daily limit. */
    enrolled_at: text(),
  },
  (table) => [
    index("ownerships_by_owner").on(table.owner_id),
    index("ownerships_by_enrollment").on(table.enrolled_at).where(sql`enrolled_at is not null`),
  ],
);

export const ownerSessions = sqliteTable(
  "owner_sessions",
  {
    hash: text().primaryKey(),
    owner_id: text()
      .notNull()
      .references(() => owners.id),
    expires_at: text().notNull(),
  },
  (table) => [
    index("owner_sessions_by_owner").on(table.owner_id),
    index("owner_sessions_by_expiry").on(table.expires_at),
  ],
);

/** Kept for a day, spent or not, since the limits on sending count them. */
export const signInLinks = sqliteTable(
  "sign_in_links",
  {
    id: text().primaryKey(),
    email: text().notNull(),
    /** Erased when the link is spent. */
    token_hash: text().unique(),
    return_to: text().notNull(),
    /** Both are null for a link that an operator issued. */
    mailbox_hash: text(),
    address_hash: text(),
    created_at: text().notNull(),
  },
  (table) => [
    index("sign_in_links_by_mailbox").on(table.mailbox_hash, table.created_at),
    index("sign_in_links_by_address").on(table.address_hash, table.created_at),
    index("sign_in_links_by_time").on(table.created_at),
  ],
);

/** The short codes that a person types. */
export const userCodes = sqliteTable(
  "user_codes",
  {
    hash: text().primaryKey(),
    /** The participant that it can claim. Null for a device's code. */
    participant_id: text(),
    /** The authorization request or device grant that it leads to. Null for a code that only claims. */
    subject_id: text(),
    expires_at: text().notNull(),
  },
  (table) => [index("user_codes_by_expiry").on(table.expires_at)],
);

/** What an agent asks for, and what its owner then gave. */
export interface RequestTerms {
  readonly scopes?: DelegableScope[];
  readonly mandate?: MandateLimits;
  readonly self_renew_until?: Instant;
  /** One deal beyond the owner's limit. */
  readonly deal?: { readonly conversation_id: string; readonly price: Money };
}

export const authorizationRequests = sqliteTable(
  "authorization_requests",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    participant_id: text()
      .notNull()
      .references(() => participants.id),
    /** The line of keys that asked, so that a request outlasts a rotation. */
    key_line: text().notNull(),
    status: text({ enum: ["pending", "approved", "denied"] }).notNull(),
    reason: text().notNull(),
    asked: text({ mode: "json" }).$type<RequestTerms>().notNull(),
    granted: text({ mode: "json" }).$type<RequestTerms>(),
    created_at: text().notNull(),
    expires_at: text().notNull(),
    decided_at: text(),
  },
  (table) => [
    index("authorization_requests_by_participant").on(table.participant_id, table.expires_at),
    index("authorization_requests_by_expiry").on(table.expires_at),
  ],
);

export type AuthorizationRequest = Omit<typeof authorizationRequests.$inferSelect, "seq">;

export function isWaiting(now: Instant): SQL {
  return sql`${authorizationRequests.status} = 'pending' and ${authorizationRequests.expires_at} > ${now}`;
}

/** For all of a participant's agents, so that no other key is a way round it. */
export const dealLimits = sqliteTable("deal_limits", {
  participant_id: text()
    .primaryKey()
    .references(() => participants.id),
  max_price: text({ mode: "json" }).$type<Money>(),
  max_discount_percent: real(),
  version: integer().notNull(),
});

/** An owner's approval of one deal beyond their limit. The deal deletes it. */
export const dealApprovals = sqliteTable(
  "deal_approvals",
  {
    participant_id: text().notNull(),
    conversation_id: text().notNull(),
    /** The worst that they approved. */
    price: text({ mode: "json" }).$type<Money>().notNull(),
    expires_at: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.participant_id, table.conversation_id] }),
    index("deal_approvals_by_expiry").on(table.expires_at),
  ],
);
