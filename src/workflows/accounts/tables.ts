import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const ERASED = "(erased)";

/** In order. The command takes the first, and a restore starts again from it. */
export const ERASURE_STEPS = ["account", "offers", "words", "indexes", "merging", "held", "done"] as const;

/** An owner or a participant that was erased. The row stays, so that a restore erases it again. */
export const erasures = sqliteTable(
  "erasures",
  {
    id: text().primaryKey(),
    step: text({ enum: ERASURE_STEPS }).notNull() /** How far the step has come. */,
    progress: text(),
    requested_at: text().notNull(),
  },
  (table) => [index("erasures_by_step").on(table.step)],
);
