import { type SQL, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import type { Counts, Metric } from "./names.ts";
import { activityHours } from "./tables.ts";

export function hourOf(instant: Instant): string {
  return instant.slice(0, "2027-01-15T09".length);
}

export function countActivity(db: Planner, memberId: string, at: Instant, counts: Counts): Write {
  const sums = Object.keys(counts).map((metric) =>
    sql.raw(`'$.${metric}', coalesce(counts ->> '${metric}', 0) + (excluded.counts ->> '${metric}')`),
  );
  return db
    .insert(activityHours)
    .values({ member_id: memberId, hour: hourOf(at), counts })
    .onConflictDoUpdate({
      target: [activityHours.member_id, activityHours.hour],
      set: { counts: sql`json_set(counts, ${sql.join(sums, sql`, `)})` },
    });
}

/** A metric's total from the start of the hour of `since`. */
export function totalSince(memberId: string | SQL, metric: Metric, since: Instant): SQL<number> {
  return sql`(
    select coalesce(sum(${activityHours.counts} ->> ${metric}), 0) from ${activityHours}
    where ${activityHours.member_id} = ${memberId} and ${activityHours.hour} >= ${hourOf(since)})`;
}
