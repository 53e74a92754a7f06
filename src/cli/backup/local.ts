import { existsSync, renameSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { Miniflare } from "miniflare";
import type { Connection, Row, Statement } from "../../core/database/connection.ts";
import { claimFolder, localOrigin } from "../data-folder.ts";
import type { Database, Script } from "../database.ts";
import { Failure } from "../failure.ts";
import { connectTo, controlWorker, d1Folder } from "../runner/control.ts";
import { statement } from "../runner/migrate.ts";
import { samplesOwedPath } from "../runner/seed.ts";
import { backUp } from "./back-up.ts";
import type { Revocations } from "./carry-over.ts";
import type { Header } from "./file.ts";
import { type Backup, checkEmpty, restoration } from "./restore.ts";

const STATEMENTS_PER_BATCH = 100;

function databaseOver(connection: Connection): Database {
  return {
    query: async (...statements: string[]): Promise<Row[]> =>
      (await connection.send(statements.map(statement))).flat(),
    async run(script: Script): Promise<void> {
      const batch: Statement[] = [];
      for await (const sql of script) {
        if (batch.length === STATEMENTS_PER_BATCH) await connection.send(batch.splice(0));
        batch.push(statement(sql));
      }
      if (batch.length > 0) await connection.send(batch);
    },
  };
}

/** Opens the D1 of a state folder without the Worker, so that no job runs. To write, no server may be using it. */
export async function withDatabase<Result>(
  state: string,
  use: (database: Database) => Promise<Result>,
): Promise<Result> {
  const runtime = new Miniflare({
    workers: [controlWorker()],
    cf: false,
    d1Persist: d1Folder(state),
  });
  try {
    return await use(databaseOver(connectTo(runtime)));
  } finally {
    await runtime.dispose();
  }
}

export async function backUpFolder(data: string, path: string): Promise<Header> {
  const state = join(data, "state");
  if (!existsSync(state))
    throw new Failure(`${data} holds no database. Name the server's folder with --data.`);
  const release = claimFolder(data, localOrigin(data));
  return withDatabase(state, (database) => backUp(database, path, { data: resolve(data) })).finally(release);
}

/** The database is built aside and then moved into place, so a failure leaves no half of one. */
export async function restoreFolder(
  data: string,
  backup: Backup,
  readRevocations: () => Promise<Revocations>,
): Promise<void> {
  const state = join(data, "state");
  const draft = `${state}.restoring`;
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true });
  const release = claimFolder(data, localOrigin(data));
  try {
    if (existsSync(state))
      await withDatabase(state, (database) => checkEmpty(database, "Choose a new folder with --data."));
    const revocations = await readRevocations();
    remove(draft);
    await withDatabase(draft, (database) => database.run(restoration(backup, revocations)));
    remove(samplesOwedPath(data));
    remove(state);
    renameSync(draft, state);
  } finally {
    remove(draft);
    release();
  }
}
