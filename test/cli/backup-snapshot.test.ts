import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { backUp } from "../../src/cli/backup/back-up.ts";
import { withDatabase } from "../../src/cli/backup/local.ts";
import { importScript } from "../../src/cli/backup/remote.ts";
import { LEDGER, migrationNames, migrationStatements } from "../../src/cli/runner/migrate.ts";
import { standInAccount } from "./account.ts";
import { onStored, readBackup } from "./stored.ts";
import { scratch } from "./support.ts";

vi.setConfig({ testTimeout: 300_000 });

const EVENTS = 45_000;
const LEFT_BEHIND = "select name from sqlite_schema where name like 'souk%'";

/** A database with many small rows and some large ones. `save` backs it up, and calls `afterRead` between its reads. */
function withMarket(use) {
  const folder = scratch();
  return withDatabase(join(folder, "state"), async (database) => {
    await database.run([
      LEDGER,
      ...migrationNames().flatMap((name) => migrationStatements(name)),
      `with recursive counted(n) as (select 1 union all select n + 1 from counted where n < ${EVENTS})
        insert into events (seq, participant_id, type, data, created_at) select n * 2, 'p', 't', '{}', '' from counted`,
      "insert into passport_proofs select seq, printf('%.100000c', 'x') from events limit 100",
    ]);
    async function save(name, afterRead = async () => {}, run = database.run) {
      const query = async (...statements) => {
        const rows = await database.query(...statements);
        await afterRead(rows);
        return rows;
      };
      await backUp({ query, run }, join(folder, name), { data: folder });
      return readBackup(join(folder, name)).lines;
    }
    await use({ database, save, folder });
  });
}

const isPage = (rows) => rows.some((row) => "json" in row);

it("reads in bounded pages, and copies no table inside the database", () =>
  withMarket(async ({ database, save }) => {
    const most = { rows: 0, characters: 0, stored: 0 };
    const lines = await save("paged.gz", async (rows) => {
      most.rows = Math.max(most.rows, rows.length);
      most.characters = Math.max(most.characters, rows.map(({ json }) => json).join("").length);
      for (const { name } of await database.query(`${LEFT_BEHIND} and type = 'table'`)) {
        const [{ stored }] = await database.query(`select count(*) as stored from ${name}`);
        most.stored = Math.max(most.stored, stored);
      }
    });
    expect(new Set(lines.filter((line) => line.startsWith('["events"'))).size).toBe(EVENTS);
    expect(lines.filter((line) => line.startsWith('["passport_proofs"'))).toHaveLength(100);
    expect(most.rows).toBeLessThanOrEqual(20_000);
    expect(most.characters).toBeLessThan(4_200_000);
    expect(most.stored).toBeLessThan(10);
    expect(await database.query(LEFT_BEHIND)).toEqual([]);
  }));

it("holds one moment, whatever is written between its pages", () =>
  withMarket(async ({ database, save }) => {
    const quiet = await save("quiet.gz");
    let round = 0;
    const busy = await save("busy.gz", async (rows) => {
      if (!isPage(rows)) return;
      round += 1;
      const [{ changed }] = await database.query(
        `update events set type = 'round ${round}' where seq % 14 = 0`,
        `delete from events where seq % 1000 = ${round * 2}`,
        `insert into events (seq, participant_id, type, data, created_at)
          values (${round * 4000 + 1}, 'new', 't', '{}', ''), (null, 'new', 't', '{}', '')`,
        `update events set seq = seq + 1 where seq = ${80_100 + round * 2}`,
        "delete from passport_proofs where rowid = (select max(rowid) from passport_proofs)",
        `insert into passport_proofs values ('new ${round}', '')`,
        `update pricing_policies set default_credits = ${round}`,
        "select changes() as changed",
      );
      // Guards count on this, so the triggers' writes must not add to it.
      expect(changed).toBe(1);
    });
    expect(round).toBeGreaterThan(5);
    expect(busy.join("\n") === quiet.join("\n")).toBe(true);
  }));

it("leaves no file and no trigger when it fails", () =>
  withMarket(async ({ database, save, folder }) => {
    const migrate = (rows) =>
      isPage(rows) && database.query("insert or ignore into d1_migrations (name) values ('x')");
    await expect(save("failed.gz", migrate)).rejects.toThrow("migrated meanwhile");
    expect([readdirSync(folder), await database.query(LEFT_BEHIND)]).toEqual([["state"], []]);
  }));

it("ends the snapshot of a killed backup, which the next one removes", () =>
  withMarket(async ({ database, save }) => {
    // It began 13 hours ago, and never got to clean up.
    const now = vi.spyOn(Date, "now").mockReturnValue(Date.now() - 13 * 3_600_000);
    const once = vi.fn().mockImplementationOnce(database.run);
    await expect(save("killed.gz", undefined, once)).rejects.toThrow("more than 12 hours");
    now.mockRestore();
    const [{ name }] = await database.query(`${LEFT_BEHIND} and type = 'table'`);
    expect(await database.query(`select 1 from ${name}`)).not.toEqual([]);
    await database.query(
      "delete from events",
      "insert into audit_events (id, occurred_at, operation, resource_id, request_id) values ('', '', '', '', '')",
    );
    expect(await database.query(`select 1 from ${name}`)).toEqual([]);
    await save("next.gz");
    expect(await database.query(LEFT_BEHIND)).toEqual([]);
  }));

it("imports a long script as several files", async () => {
  const account = standInAccount();
  account.write({ calls: [], databases: [{ name: "souk", uuid: "one" }], workers: {} });
  const script = ["create table notes (id)", "insert into notes values (1)", "insert into notes values (2)"];
  await account.withEnv((env) => {
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    return importScript({ remote: true, name: "souk", databaseId: "one" }, script, 40).finally(
      vi.unstubAllEnvs,
    );
  });
  expect(account.read().calls).toHaveLength(2);
  expect(await onStored(account.folder, "select id from notes")).toEqual([{ id: 1 }, { id: 2 }]);
});
