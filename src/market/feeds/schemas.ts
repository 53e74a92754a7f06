import { z } from "zod";
import { id, instant, label, version } from "../../core/fields.ts";
import { currency } from "../../core/money.ts";
import { category, country } from "../offers/fields.ts";
import { rowResult } from "../stock/batch.ts";

export const FEEDS_PATH = "/api/v1/my/feeds";

export const feedId = id("feed", "The feed's id");
export const runId = id("run", "The run's id");

export const feedUrl = label(2048).meta({
  description: "Public https. It may hold a token, or a user and password, and is never shown again.",
});

export const everyHours = z.int().min(1).max(168);

const forRowsWithNone = { description: "For rows that have none" };

export const feedOptions = z.object({
  category: category.nullish().meta(forRowsWithNone),
  country: country.nullish().meta(forRowsWithNone),
  currency: currency.nullish().meta(forRowsWithNone),
  map: z
    .union([z.record(label(200), label(80)), z.array(label(280)).max(200)])
    .nullish()
    .meta({
      description: "The field that a column is read as, or `ignore`. A list of `COLUMN=FIELD` does too.",
      example: { "Web price": "price" },
    }),
  encoding: label(40).nullish().meta({ description: "Of text that is not UTF-8", example: "windows-1252" }),
});

export type FeedOptions = z.output<typeof feedOptions>;

export const feedSchema = z
  .object({
    id: feedId,
    origin: z.string().meta({ description: "Of its URL. The rest may be a credential." }),
    status: z.enum(["active", "stopped"]).meta({
      description:
        "Stopped once the key that set it up has ended with no successor. Run it with a live key to go on.",
    }),
    every_hours: everyHours,
    ...feedOptions.shape,
    synced_at: instant.nullable().meta({ description: "When the file that was last applied was fetched" }),
    next_run_at: instant,
    version,
    created_at: instant,
  })
  .meta({ id: "Feed", description: "A URL whose rows Souk keeps published as offers" });

export const RUN_STATUSES = [
  "queued",
  "reading",
  "applying",
  "held",
  "succeeded",
  "not_modified",
  "failed",
  "superseded",
] as const;

const report = z.object({
  rows: z.int().meta({ description: "In the file: the sum of the next five, once the run has succeeded" }),
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  rejected: z.int(),
  merged: z
    .int()
    .meta({ description: "Rows that are part of another's offer, such as a parent or an image" }),
  unlisted: z.int().meta({ description: "Offers paused because the file no longer lists them" }),
  columns: z.array(z.object({ column: z.string(), field: z.string() })),
  left_out: z.array(z.string()),
  problems: z
    .array(z.object({ line: z.int(), ...rowResult.shape }))
    .meta({ description: "The first 100 rejected rows, and the first 100 others that have a problem" }),
  error: z
    .object({ code: z.string(), message: z.string() })
    .nullable()
    .meta({ description: "Why it failed or is held" }),
});

export type Report = z.output<typeof report>;

export const EMPTY_REPORT: Report = {
  rows: 0,
  created: 0,
  updated: 0,
  unchanged: 0,
  rejected: 0,
  merged: 0,
  unlisted: 0,
  columns: [],
  left_out: [],
  problems: [],
  error: null,
};

export const runSchema = z
  .object({
    id: runId,
    feed_id: feedId,
    status: z
      .enum(RUN_STATUSES)
      .meta({ description: "A held run has changed nothing, and waits to be confirmed" }),
    report,
    created_at: instant,
    finished_at: instant.nullable(),
  })
  .meta({ id: "FeedRun" });
