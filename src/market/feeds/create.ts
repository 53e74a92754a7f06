import { sql } from "drizzle-orm";
import { z } from "zod";
import { guard } from "../../core/database/batch.ts";
import { newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { participant } from "../../identity/access.ts";
import { lineOfKey } from "../../identity/authority/carry-over.ts";
import { feedView } from "./find.ts";
import { readOptionsOf } from "./options.ts";
import { everyHours, FEEDS_PATH, feedOptions, feedSchema, feedUrl } from "./schemas.ts";
import { feeds } from "./tables.ts";
import { sealUrl } from "./url.ts";

const FEED_LIMIT_REACHED = problemKind("feed_limit_reached", 409, "Too many feeds", {
  advice: "A seller may have 10. Delete one first.",
});

const MAX_FEEDS = 10;

export const createFeed = command({
  id: "createFeed",
  method: "POST",
  path: FEEDS_PATH,
  tag: "Feeds",
  summary: "Keep my offers in sync with a URL",
  description:
    "Souk fetches the file within a minute and then on schedule, publishes its rows, and pauses the feed's offers that it no longer lists. CSV, XML or JSON, of up to 64 MiB and 100,000 rows.",
  access: participant("offers:write"),
  input: z.strictObject({ url: feedUrl, every_hours: everyHours.default(6), ...feedOptions.shape }),
  example: { url: "https://shop.example/stock.csv", category: "watches", country: "US", currency: "USD" },
  output: feedSchema,
  statuses: [201],
  readBack: `${FEEDS_PATH}/{id}`,
  versioned: true,
  problems: [FEED_LIMIT_REACHED],
  destructive: true,
  openWorld: true,
  async run({ db, now, config, caller }, { url, every_hours, ...options }) {
    await readOptionsOf(options);
    const feed = {
      id: newId("feed"),
      seller_id: caller.principalId,
      ...(await sealUrl(url, config)),
      every_hours,
      options,
      validators: null,
      synced_at: null,
      next_run_at: now,
      version: 1,
      created_at: now,
    };
    const hasRoom = sql`(select count(*) from ${feeds} where ${feeds.seller_id} = ${feed.seller_id}) < ${MAX_FEEDS}`;
    return {
      result: feedView({ ...feed, key_id: caller.keyId }),
      resource: feed.id,
      writes: [
        guard(hasRoom, new Problem(FEED_LIMIT_REACHED)),
        db.insert(feeds).values({ ...feed, key_line: lineOfKey(caller.keyId) }),
      ],
    };
  },
});
