import { lte, sql } from "drizzle-orm";
import { before, DAY_MS } from "../core/clock.ts";
import { sweep } from "../core/sweep.ts";
import { events, prunedEvents } from "./tables.ts";
import { STREAMS } from "./types.ts";

const RETENTION_MS = 90 * DAY_MS;

const STREAM_OF_TYPE = JSON.stringify(
  Object.fromEntries(
    STREAMS.flatMap(({ events }, index) => Object.keys(events).map((type) => [type, index])),
  ),
);

export const pruneEvents = sweep(
  "pruneEvents",
  events,
  (now) => lte(events.created_at, before(now, RETENTION_MS)),
  ({ db }, which) => [
    sql`insert into ${prunedEvents} (participant_id, stream, seq, created_at)
      select participant_id, ${STREAM_OF_TYPE} ->> ('$."' || type || '"'), max(seq), created_at from ${events} where ${which} group by 1, 2
      on conflict do update set seq = excluded.seq, created_at = excluded.created_at where excluded.seq > seq`,
    db.delete(events).where(which),
  ],
);
