import { sql } from "drizzle-orm";
import { z } from "zod";
import type { QueryContext } from "../../core/operation.ts";
import { decodeCursor, type Page, toPage } from "../../core/paging.ts";
import { countersOf, type FacetCount } from "../indexing/counters.ts";
import { cachedFor } from "../offers/caching.ts";

// What the levels of the catalog share.

const LINKS_PER_PAGE = 1000;

/** Stands in a path for the empty key, under which offers with no brand are shelved. */
export const NO_KEY = "-";

export const level = {
  method: "GET",
  tag: "Catalog",
  access: "public",
  readsReplica: true,
  cache: cachedFor(60),
  // Twice the usual, so that a crawler can read a large catalog without pausing.
  perMinute: 1200,
} as const;

export const categoryKey = z
  .string()
  .meta({ description: "As it stands in the catalog's links", example: "watches" });

export const link = z
  .object({
    name: z.string().nullable().meta({ description: "Null for offers that name no brand" }),
    count: z.int(),
    url: z.string(),
  })
  .meta({ id: "CatalogLink" });

export const next = z
  .object({ url: z.string() })
  .nullable()
  .meta({ description: "The next page, if there is one" });

export function catalogUrl(origin: string, ...keys: string[]): string {
  return [`${origin}/catalog`, ...keys.map((key) => encodeURIComponent(key || NO_KEY)), "index.json"].join(
    "/",
  );
}

export function nextLink(url: string, page: Page<unknown>): z.infer<typeof next> {
  return page.next_cursor === null ? null : { url: `${url}?cursor=${page.next_cursor}` };
}

export function toLinks(
  counts: readonly FacetCount[],
  urlOf: (key: string) => string,
): z.infer<typeof link>[] {
  return counts.map(({ key, label, count }) => ({ name: key === "" ? null : label, count, url: urlOf(key) }));
}

export async function readValues(
  { db, now }: QueryContext<unknown>,
  facet: string,
  category: string | undefined,
  cursor?: string,
): Promise<Page<FacetCount>> {
  const resume = cursor === undefined ? undefined : sql`where key > ${decodeCursor(cursor, z.string())}`;
  const counters = countersOf(facet, category === undefined ? undefined : [category], now);
  const rows = await db.all<FacetCount>(
    sql`select * from (${counters}) ${resume} order by key limit ${LINKS_PER_PAGE + 1}`,
  );
  return toPage(rows, LINKS_PER_PAGE, ({ key }) => key);
}
