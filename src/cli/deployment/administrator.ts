import { type AnyD1Database, drizzle } from "drizzle-orm/d1";
import { currentInstant } from "../../core/clock.ts";
import { secretMarks } from "../../core/tables.ts";
import { eraseEverySession } from "../../exchange/publishers/erase.ts";
import { appointAdministrator } from "../../identity/operators/administrator.ts";
import { asText } from "../database.ts";
import { writePrivate } from "../private-files.ts";
import { queryD1, type Target } from "./target.ts";

export async function hasPrincipals(target: Target): Promise<boolean> {
  const [rows = []] = await queryD1(target, "select 1 from principals limit 1");
  return rows.length > 0;
}

/** Gives the new key, of which the database gets only the hash. A copy at `keepAt` is written before the key works. */
export async function addAdministrator(target: Target, keepAt?: string): Promise<string> {
  // The statements are only built here, so there is no database behind the builder.
  const { secret, writes } = appointAdministrator(drizzle({} as AnyD1Database), currentInstant());
  if (keepAt) writePrivate(keepAt, `${secret}\n`);
  await queryD1(target, writes.map(asText).join(";\n"));
  return secret;
}

export async function adoptSecrets(target: Target): Promise<void> {
  const db = drizzle({} as AnyD1Database);
  await queryD1(target, [...eraseEverySession(db), db.delete(secretMarks)].map(asText).join(";\n"));
}
