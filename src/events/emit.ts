import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Instant } from "../core/clock.ts";
import { events } from "./tables.ts";
import type { EventType } from "./types.ts";

type Value = SQLWrapper | string | number | null;

export interface EventSpec {
  readonly type: EventType;
  readonly to: SQLWrapper | string;
  readonly data: Readonly<Record<string, Value>>;
  /** FROM and WHERE, for one event per row. `to` and `data` may then name its columns. */
  readonly each?: SQL;
}

/** Numbers bind as REAL, which JSON would print as 10.0. */
function bound(value: Value): SQL {
  return typeof value === "number" ? sql`cast(${value} as integer)` : sql`${value}`;
}

export function emit(now: Instant, { type, to, data, each }: EventSpec): SQL {
  const members = Object.entries(data).map(([name, value]) => sql`${name}, ${bound(value)}`);
  return sql`
    insert into ${events} (participant_id, type, data, created_at)
    select ${to}, ${type}, json_object(${sql.join(members, sql`, `)}), ${now} ${each}`;
}
