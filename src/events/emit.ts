import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Instant } from "../core/clock.ts";
import { events } from "./tables.ts";
import type { EventType } from "./types.ts";

type Value = SQLWrapper | string | number | null;

export interface EventSpec {
  readonly type: EventType;
  readonly to: SQLWrapper | string;
  readonly data: Readonly<Record<string, Value>>;
  /** A JSON object of more members, or null, for those that only some rows have. */
  readonly more?: SQL;
  /** FROM and WHERE, for one event per row. `to` and `data` may then name its columns. */
  readonly each?: SQL;
}

/** Numbers bind as REAL, which JSON would print as 10.0. */
function bound(value: Value): SQL {
  return typeof value === "number" ? sql`cast(${value} as integer)` : sql`${value}`;
}

export function emit(now: Instant, { type, to, data, more, each }: EventSpec): SQL {
  const members = Object.entries(data).map(([name, value]) => sql`${name}, ${bound(value)}`);
  const object = sql`json_object(${sql.join(members, sql`, `)})`;
  return sql`
    insert into ${events} (participant_id, type, data, created_at)
    select ${to}, ${type}, ${more ? sql`json_patch(${object}, coalesce(${more}, '{}'))` : object}, ${now} ${each}`;
}
