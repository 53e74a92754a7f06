import { type AnyD1Database, drizzle } from "drizzle-orm/d1";
import { SQLiteAsyncDialect } from "drizzle-orm/sqlite-core";
import { currentInstant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import { appointAdministrator } from "../../identity/operators/administrator.ts";
import { queryD1, type Target } from "./target.ts";

/** Wrangler binds no parameters. */
function asText(write: Write): string {
  if ("condition" in write) throw new Error("A guard cannot be sent through wrangler");
  return new SQLiteAsyncDialect().sqlToQuery(write.getSQL().inlineParams()).sql;
}

export async function hasPrincipals(target: Target): Promise<boolean> {
  const [rows = []] = await queryD1(target, "select 1 from principals limit 1");
  return rows.length > 0;
}

/** Gives the new key, of which only the hash leaves this process. */
export async function addAdministrator(target: Target): Promise<string> {
  // The statements are only built here, so there is no database behind the builder.
  const { secret, writes } = appointAdministrator(drizzle({} as AnyD1Database), currentInstant());
  await queryD1(target, writes.map(asText).join(";\n"));
  return secret;
}
