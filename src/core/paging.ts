import { and, asc, type Column, desc, gt, lt, type SQL, sql } from "drizzle-orm";
import { base64url } from "jose";
import { z } from "zod";
import { invalid } from "./problems/problem.ts";

export const MAX_PAGE_SIZE = 100;
const DEFAULT_PAGE_SIZE = 20;
const MAX_CURSOR_CHARACTERS = 8192;

export const cursorField = z
  .string()
  .max(MAX_CURSOR_CHARACTERS)
  .optional()
  .meta({ description: "`next_cursor` from the previous page" });

export const pageFields = {
  cursor: cursorField,
  limit: z.int().min(1).max(MAX_PAGE_SIZE).default(DEFAULT_PAGE_SIZE).meta({ description: "Items per page" }),
};

export interface PageRequest {
  readonly cursor?: string;
  readonly limit: number;
}

export interface Page<Item> {
  items: Item[];
  next_cursor: string | null;
}

export function pageOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; next_cursor: z.ZodNullable<z.ZodString> }> {
  return z.object({
    items: z.array(item),
    next_cursor: z.string().nullable().meta({ description: "Null on the last page" }),
  });
}

export function encodeCursor(position: unknown): string {
  return base64url.encode(JSON.stringify(position));
}

export function decodeCursor<Position>(cursor: string, position: z.ZodType<Position>): Position {
  try {
    return position.parse(JSON.parse(new TextDecoder().decode(base64url.decode(cursor))));
  } catch {
    throw invalid({ path: "cursor", message: "Must be the next_cursor of this same listing, unchanged" });
  }
}

/** Makes a page from rows that were read with `limit + 1`, the extra row showing that more follow. */
export function toPage<Row>(rows: Row[], limit: number, positionOf: (row: Row) => unknown): Page<Row> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return { items: rows.slice(0, limit), next_cursor: last ? encodeCursor(positionOf(last)) : null };
}

export function mapPage<Row, Item>(page: Page<Row>, view: (row: Row) => Item): Page<Item> {
  return { ...page, items: page.items.map(view) };
}

interface Listing<Row> {
  readonly select: {
    where(filter?: SQL): { orderBy(order: SQL): { limit(rows: number): PromiseLike<Row[]> } };
  };
  /** A unique, rising column that the rows carry as `seq`. It cannot tie, so no page repeats or skips a row. */
  readonly seq: Column;
  readonly where?: SQL;
  readonly oldestFirst?: boolean;
}

export async function readPage<Row extends { seq: number }>(
  { select, seq, where, oldestFirst }: Listing<Row>,
  { cursor, limit }: PageRequest,
): Promise<Page<Row>> {
  const [order, beyond] = oldestFirst ? [asc, gt] : [desc, lt];
  const start = cursor === undefined ? undefined : beyond(seq, decodeCursor(cursor, z.int()));
  const rows = await select
    .where(and(where, start))
    .orderBy(order(seq))
    .limit(limit + 1);
  return toPage(rows, limit, (row) => row.seq);
}

/** For a listing by time, newest first, whose cursor is `[time, seq]`. */
export function olderThan(cursor: string | undefined, time: Column, seq: Column): SQL | undefined {
  const last = cursor === undefined ? undefined : decodeCursor(cursor, z.tuple([z.string(), z.int()]));
  return last && sql`(${time}, ${seq}) < (${last[0]}, ${last[1]})`;
}
