import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { participants } from "../../identity/participants/tables.ts";
import type { SearchDocument } from "../offers/tables.ts";
import type { PriceRange } from "../search/prices.ts";
import type { Notice } from "../search/schemas.ts";

export const wants = sqliteTable(
  "wants",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    participant_id: text()
      .notNull()
      .references(() => participants.id),
    name: text().notNull(),
    search: text({ mode: "json" }).$type<Record<string, unknown>>().notNull(),
    /** The search, compiled for the index, but for its price bounds. */
    expression: text().notNull(),
    created_at: text().notNull(),
    /** Converted whenever the want is tried, since rates change. */
    price: text({ mode: "json" }).$type<PriceRange>(),
    understood: text({ mode: "json" }).$type<Record<string, unknown>>(),
    notices: text({ mode: "json" }).$type<Notice[]>().notNull().default([]),
  },
  (table) => [index("wants_by_participant").on(table.participant_id)],
);

export type Want = Omit<typeof wants.$inferSelect, "seq">;

/** An offer can match a want only if it holds one of the want's anchors, so no other want need be tried. */
export const wantAnchors = sqliteTable(
  "want_anchors",
  { token: text().notNull(), want_id: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.token, table.want_id] }),
    index("want_anchors_by_want").on(table.want_id),
  ],
);

/** Offers that have changed since wants were last tried, each as it was listed before its first such change. */
export const offerChanges = sqliteTable("offer_changes", {
  offer_seq: integer().primaryKey(),
  earlier_document: text({ mode: "json" }).$type<SearchDocument>(),
});

/** The wants still to be tried against the offers in `offers_changed`. */
export const wantCandidates = sqliteTable("want_candidates", { want_id: text().primaryKey() });
