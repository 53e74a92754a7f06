import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { conversations } from "../conversations/tables.ts";
import { SIDES } from "../sides.ts";

export const INVESTIGATION_STATES = ["open", "closed"] as const;
export const EVIDENCE_SOURCES = ["operator", ...SIDES] as const;
export const DETERMINATIONS = ["supported", "not_supported", "inconclusive"] as const;
export const FINDING_STATES = ["draft", "final", "superseded", "withdrawn"] as const;

export const investigations = sqliteTable(
  "investigations",
  {
    seq: integer().primaryKey(),
    id: text().notNull().unique(),
    conversation_id: text()
      .notNull()
      .references(() => conversations.id),
    status: text({ enum: INVESTIGATION_STATES }).notNull(),
    opened_by: text().notNull(),
    created_at: text().notNull(),
    closed_at: text(),
    reason: text().notNull(),
  },
  (table) => [index("investigations_by_conversation").on(table.conversation_id)],
);

const partOfInvestigation = () => ({
  seq: integer().primaryKey(),
  id: text().notNull().unique(),
  investigation_id: text()
    .notNull()
    .references(() => investigations.id),
  created_at: text().notNull(),
});

export const evidence = sqliteTable(
  "investigation_evidence",
  {
    ...partOfInvestigation(),
    source: text({ enum: EVIDENCE_SOURCES }).notNull(),
    submitted_by: text().notNull(),
    references: text({ mode: "json" }).$type<string[]>().notNull(),
    content: text().notNull(),
  },
  (table) => [index("evidence_by_investigation").on(table.investigation_id)],
);

export const findings = sqliteTable(
  "investigation_findings",
  {
    ...partOfInvestigation(),
    status: text({ enum: FINDING_STATES }).notNull(),
    determination: text({ enum: DETERMINATIONS }).notNull(),
    recorded_by: text().notNull(),
    finalized_at: text(),
    ended_at: text(),
    supersedes: text(),
    superseded_by: text(),
    withdrawal_reason: text(),
    evidence_ids: text({ mode: "json" }).$type<string[]>().notNull(),
    statement: text().notNull(),
  },
  (table) => [index("findings_by_investigation").on(table.investigation_id)],
);

export type Investigation = Omit<typeof investigations.$inferSelect, "seq">;
export type Evidence = Omit<typeof evidence.$inferSelect, "seq">;
export type Finding = Omit<typeof findings.$inferSelect, "seq">;
