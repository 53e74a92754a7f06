import { sql } from "drizzle-orm";
import { SECOND_MS } from "../clock.ts";
import { storage } from "./connection.ts";
import type { Reader } from "./reader.ts";

export const DATABASE_STATES = ["ok", "nearly_full", "full", "unreachable"] as const;

/** Nine tenths of the most that D1 holds. */
const NEARLY_FULL_BYTES = 9e9;
/** Cron writes every minute, so a lack of room that lasts is seen again within this. */
const FULL_FOR_MS = 90 * SECOND_MS;

export async function databaseState(db: Reader): Promise<(typeof DATABASE_STATES)[number]> {
  const [read] = await Promise.allSettled([db.all(sql`select 1`)]);
  if (Date.now() - storage.fullAtMs < FULL_FOR_MS) return "full";
  if (read.status === "rejected") return "unreachable";
  return storage.bytes > NEARLY_FULL_BYTES ? "nearly_full" : "ok";
}
