import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Database } from "../database.ts";
import { findRemote } from "../deployment/target.ts";
import { Failure } from "../failure.ts";
import { progress } from "../output.ts";
import { type Revocations, salvageRevocations } from "./carry-over.ts";
import { type Market, rowsOf } from "./file.ts";
import { withDatabase } from "./local.ts";
import { deployedDatabase } from "./remote.ts";
import type { Backup } from "./restore.ts";
import { REVOCATIONS } from "./revocations.ts";

/** A market is known by its first principal. */
async function firstPrincipal({ path, tables }: Backup): Promise<unknown> {
  const place = tables.find(({ name }) => name === "principals")?.columns.indexOf("id") ?? 0;
  for await (const { table, json } of rowsOf(path))
    if (table === "principals") return JSON.parse(json)[place + 1];
  return undefined;
}

async function readFrom(market: Market, backup: Backup): Promise<Revocations> {
  async function read(database: Database): Promise<Revocations> {
    const [first] = await database.query("select id from principals order by seq limit 1");
    if (!first || first.id !== (await firstPrincipal(backup)))
      throw new Failure("It is not the backup's market.");
    return salvageRevocations(database);
  }
  if ("data" in market) {
    const state = join(market.data, "state");
    if (existsSync(state)) return withDatabase(state, read);
  } else {
    const target = await findRemote(market.name);
    if (target) return read(deployedDatabase(target));
  }
  throw new Failure("There is no such database.");
}

/** A market that the operator named must be readable. Any other may be what was lost, so the restore goes on. */
export async function revocationsIn(market: Market, backup: Backup, isNamed: boolean): Promise<Revocations> {
  const place = "data" in market ? market.data : `the deployment "${market.name}"`;
  try {
    const found = await readFrom(market, backup);
    progress(`Carrying over from ${place} what was revoked or deleted since the backup.`);
    const unread = Object.keys(REVOCATIONS).filter((name) => !found[name]);
    if (unread.length > 0)
      progress(`These could not be read there, so the restore undoes them: ${unread.join(", ")}.`);
    return found;
  } catch (error) {
    const fault = `Nothing can be carried over from ${place}: ${error instanceof Error ? error.message : error}`;
    if (isNamed) throw new Failure(fault);
    progress(fault);
    progress(
      "Keys revoked and sessions deleted since the backup come back. If the old database is elsewhere, restore with --from-data or --from-name.",
    );
    return {};
  }
}
