import { createWriteStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { Row } from "../../core/database/connection.ts";
import {
  findRemote,
  openTarget,
  queryD1,
  runD1,
  type Target,
  type TargetFlags,
} from "../deployment/target.ts";
import { runWrangler } from "../deployment/wrangler.ts";
import { backUp } from "./back-up.ts";
import type { Database, Script } from "./database.ts";
import type { Header } from "./file.ts";
import { type Backup, checkEmpty, restoration } from "./restore.ts";

async function* terminated(script: Script): AsyncGenerator<string> {
  for await (const sql of script) yield `${sql};\n`;
}

async function withDeployed<Result>(
  target: Target,
  use: (database: Database) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "souk-backup-"));
  const database = {
    query: async (sql: string): Promise<Row[]> => (await queryD1(target, sql)).flat(),
    /** D1 imports a file whole or not at all, and answers nothing else meanwhile. */
    async run(script: Script): Promise<void> {
      const file = join(folder, "script.sql");
      await pipeline(terminated(script), createWriteStream(file));
      await runD1(target, ["execute"], ["--yes", "--json", "--file", file]);
    },
  };
  return use(database).finally(() => rmSync(folder, { recursive: true, force: true }));
}

export async function backUpDeployment(flags: TargetFlags, path: string): Promise<Header> {
  return withDeployed(await openTarget(flags), (database) => backUp(database, path));
}

/** Makes the database if it is missing, because `souk deploy` would also fill it. */
export async function restoreDeployment(flags: Required<TargetFlags>, backup: Backup): Promise<void> {
  if (!(await findRemote(flags.name))) await runWrangler(["d1", "create", flags.name], { name: flags.name });
  await withDeployed(await openTarget(flags), async (database) => {
    await checkEmpty(database, "Choose a new one with --name.");
    await database.run(restoration(backup));
  });
}
