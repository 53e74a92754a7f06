import { mkdtempSync, rmSync } from "node:fs";
import { appendFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Row } from "../../core/database/connection.ts";
import type { Database, Script } from "../database.ts";
import { ensureDatabase, type LocationFlags } from "../deployment/database.ts";
import { queryD1, type RemoteTarget, runD1, type Target, type TargetFlags } from "../deployment/target.ts";
import { backUp } from "./back-up.ts";
import type { Revocations } from "./carry-over.ts";
import type { Header } from "./file.ts";
import { type Backup, checkEmpty, restoration } from "./restore.ts";

/** D1 takes files of up to 5 GB, and a restore's script is twice the size of its rows. */
const CHARACTERS_PER_IMPORT = 250_000_000;

/** D1 imports a file whole or not at all, and answers nothing else meanwhile. */
export async function importScript(
  target: Target,
  script: Script,
  limit = CHARACTERS_PER_IMPORT,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "souk-backup-"));
  const file = join(folder, "script.sql");
  let characters = 0;
  async function send(): Promise<void> {
    await runD1(target, ["execute"], ["--yes", "--json", "--file", file]);
    rmSync(file);
    characters = 0;
  }
  try {
    for await (const sql of script) {
      await appendFile(file, `${sql};\n`);
      characters += sql.length;
      if (characters >= limit) await send();
    }
    if (characters > 0) await send();
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export function deployedDatabase(target: Target): Database {
  return {
    query: async (...statements): Promise<Row[]> => (await queryD1(target, statements.join(";\n"))).flat(),
    run: (script) => importScript(target, script),
  };
}

export function backUpDeployment(target: RemoteTarget, path: string): Promise<Header> {
  return backUp(deployedDatabase(target), path, { name: target.name, jurisdiction: target.jurisdiction });
}

/** Makes the database if it is missing, because `souk deploy` would also fill it. */
export async function restoreDeployment(
  flags: Required<TargetFlags> & LocationFlags,
  backup: Backup,
  readRevocations: () => Promise<Revocations>,
): Promise<void> {
  // Rows stay in their jurisdiction unless the operator names another place.
  const { source } = backup;
  const staysPut = source && "name" in source && !flags.location && !flags.jurisdiction;
  const database = deployedDatabase(await ensureDatabase(flags.name, staysPut ? source : flags));
  await checkEmpty(database, "Choose a new one with --name.");
  await database.run(restoration(backup, await readRevocations()));
}
