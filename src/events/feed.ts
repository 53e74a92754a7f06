import type { SQL, SQLWrapper } from "drizzle-orm";
import { eq, inArray, sql } from "drizzle-orm";
import type { Actor } from "../core/access.ts";
import type { Instant } from "../core/clock.ts";
import type { Reader } from "../core/database/reader.ts";
import { events, prunedEvents } from "./tables.ts";
import type { EventType, FeedEvent } from "./types.ts";
import { PRUNED, STREAMS } from "./types.ts";

export interface FeedPage {
  readonly items: FeedEvent[];
  readonly next_cursor: string;
  /** The participant's latest event at the time of the read, whatever the scopes. */
  readonly latest: number;
}

export function latestEventOf(participantId: string | SQLWrapper): SQL<number> {
  return sql`(select coalesce(max(own.seq), 0) from ${events} as own where own.participant_id = ${participantId})`;
}

export async function readLatest(db: Reader, participantId: string): Promise<number> {
  const [row] = await db.all<{ latest: number }>(sql`select ${latestEventOf(participantId)} as latest`);
  return Number(row?.latest);
}

/** One round trip. */
export async function readFeed(
  db: Reader,
  { principalId, scopes }: Pick<Actor, "principalId" | "scopes">,
  after: string,
  limit: number,
): Promise<FeedPage> {
  const given = after.split(".").map(Number);
  const streams = STREAMS.map(({ scope, events: shapes }, index) => ({
    scope,
    types: Object.keys(shapes) as EventType[],
    isVisible: scope === null || scopes.includes(scope),
    position: given[index] ?? Number(given[0]),
  }));
  // Each stream is sought by itself, so that no poll reads past events that it may not see.
  const reads = streams
    .filter(({ isVisible }) => isVisible)
    .map(({ types, position }) =>
      db.all<{ sequence: number; type: EventType; data: string; created_at: Instant }>(sql`
        select seq as sequence, type, data, created_at from ${events} indexed by events_by_participant_and_type
        where participant_id = ${principalId} and ${inArray(events.type, types)} and seq > ${position} order by seq limit ${limit}`),
    );
  const [latest, pruned, ...kept] = await Promise.all([
    readLatest(db, principalId),
    db.select().from(prunedEvents).where(eq(prunedEvents.participant_id, principalId)),
    ...reads,
  ]);
  const gaps = pruned.flatMap(({ stream: index, seq, created_at }): FeedEvent[] => {
    const stream = streams[index];
    if (!stream?.isVisible || seq <= stream.position) return [];
    return [{ sequence: seq, type: PRUNED, data: { scope: stream.scope }, created_at }];
  });
  const stored = kept.flat().map((row) => ({ ...row, data: JSON.parse(row.data) }) as FeedEvent);
  const items = [...gaps, ...stored].sort((left, right) => left.sequence - right.sequence).slice(0, limit);
  return { items, latest, next_cursor: advanceCursor(after, scopes, items.at(-1)?.sequence ?? 0) };
}

/** A stream that the scopes cannot see keeps its place. */
export function advanceCursor(after: string, scopes: readonly string[], sequence: number): string {
  const given = after.split(".").map(Number);
  const positions = STREAMS.map(({ scope }, index) =>
    Math.max(given[index] ?? Number(given[0]), scope === null || scopes.includes(scope) ? sequence : 0),
  );
  return new Set(positions).size === 1 ? String(positions[0]) : positions.join(".");
}
