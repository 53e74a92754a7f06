import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Instant } from "../core/clock.ts";
import { eventWrites } from "../core/database/batch.ts";
import { events } from "./tables.ts";
import type { EventData, EventType } from "./types.ts";

type Value = SQLWrapper | string | number | null;

export interface EventSpec<Type extends EventType> {
  readonly type: Type;
  readonly to: SQLWrapper | string;
  readonly data: { readonly [Name in keyof EventData<Type>]: Value };
  /** A JSON object of more members, or null, for those that only some rows have. */
  readonly more?: SQL;
  /** FROM and WHERE, for one event per row. `to` and `data` may then name its columns. */
  readonly each?: SQL;
}

/** Numbers bind as REAL, which JSON would print as 10.0. */
function bound(value: Value): SQL {
  return typeof value === "number" ? sql`cast(${value} as integer)` : sql`${value}`;
}

export function emit<Type extends EventType>(
  now: Instant,
  { type, to, data, more, each }: EventSpec<Type>,
): SQL {
  const members = Object.entries<Value>(data).map(([name, value]) => sql`${name}, ${bound(value)}`);
  const object = sql`json_object(${sql.join(members, sql`, `)})`;
  const write = sql`
    insert into ${events} (participant_id, type, data, created_at)
    select ${to}, ${type}, ${more ? sql`json_patch(${object}, coalesce(${more}, '{}'))` : object}, ${now} ${each}`;
  eventWrites.add(write);
  return write;
}
