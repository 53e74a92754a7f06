import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { equalsIfGiven, scalar } from "../../core/database/sql.ts";
import type { QueryContext } from "../../core/operation.ts";
import { type Page, type PageRequest, readPage } from "../../core/paging.ts";
import { found } from "../../core/problems/problem.ts";
import { keyOfLine } from "../../identity/authority/carry-over.ts";
import type { feedSchema } from "./schemas.ts";
import { type Feed, feeds } from "./tables.ts";

/** The key that the feed in each row now runs on, or null. */
export function actingKey(now: Instant): SQL<string | null> {
  return scalar(keyOfLine(sql`${feeds.seller_id}`, sql`${feeds.key_line}`, ["offers:write"], now));
}

export type OwnFeed = Feed & { readonly key_id: string | null };

export function readFeeds(
  { db, now, caller }: QueryContext,
  request: PageRequest,
  id?: string,
): Promise<Page<OwnFeed>> {
  const select = db.select({ ...getTableColumns(feeds), key_id: actingKey(now) }).from(feeds);
  const where = and(eq(feeds.seller_id, caller.principalId), equalsIfGiven(feeds.id, id));
  return readPage({ select, seq: feeds.seq, where }, request);
}

export async function findFeed(context: QueryContext, id: string): Promise<OwnFeed> {
  return found((await readFeeds(context, { limit: 1 }, id)).items[0]);
}

export function feedView(feed: Omit<OwnFeed, "key_line">): z.input<typeof feedSchema> {
  return { ...feed, ...feed.options, status: feed.key_id ? "active" : "stopped" };
}
