import { copyFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { backUpFolder } from "../../src/cli/backup/local.ts";
import { MIGRATIONS, migrationNames } from "../../src/cli/runner/migrate.ts";
import { startLocalServer } from "../../src/cli/runner/start.ts";
import { answersOf, expectRowsOf, onStored, readBackup } from "./stored.ts";
import { root, scratch, souk } from "./support.ts";

const FIXTURES = join(root, "test/cli/fixtures/backups");

// A test starts two servers and several commands.
vi.setConfig({ testTimeout: 300_000 });

// No cron run may come between two looks at the rows.
vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });

async function whileServing(options, use) {
  const server = await startLocalServer({ port: 0, ...options });
  return use(server).finally(() => server.stop());
}

async function appliedIn(data) {
  return (await onStored(data, "select name from d1_migrations order by id")).map(({ name }) => name);
}

it("migrates a market that was filled at the previous schema, or its backup, with every row and answer intact", async () => {
  const [data, migrations, restored] = [scratch(), scratch(), scratch()];
  const previous = migrationNames().slice(0, -1);
  for (const name of previous) copyFileSync(join(MIGRATIONS, name), join(migrations, name));
  const answers = await whileServing({ data, migrations }, async (server) => {
    expect((await souk(["demo", "--data", data], { env: { SOUK_URL: server.origin } })).code).toBe(0);
    return answersOf(server, data);
  });
  const file = join(scratch(), "before.gz");
  expect((await backUpFolder(data, file)).migrations).toEqual(previous);
  const filled = readBackup(file).lines.map((line) => JSON.parse(line)[0]);
  expect(filled).toEqual(expect.arrayContaining(["messages", "conversation_outcomes", "exchange_charges"]));

  expect(await whileServing({ data }, (server) => answersOf(server, data))).toEqual(answers);
  expect((await souk(["restore", file, "--data", restored])).code).toBe(0);
  for (const folder of [data, restored]) {
    expect(await appliedIn(folder)).toEqual(migrationNames());
    await expectRowsOf(file, folder);
  }
});

// The offers and keys in these files expire, so they are checked in the database and not through the API.
it.each(readdirSync(FIXTURES))("restores and migrates the backup %s", async (name) => {
  const [file, data] = [join(FIXTURES, name), scratch()];
  expect((await souk(["restore", file, "--data", data])).code).toBe(0);
  expect(await appliedIn(data)).toEqual(migrationNames());
  await expectRowsOf(file, data);
  const [found] = await onStored(
    data,
    `select (select count(*) from offers where status = 'active') as active, (select count(*) from offers_by_time) as indexed,
      (select count(*) from offers_by_price where offers_by_price match 'titanium') as titanium`,
  );
  expect(found.indexed).toBe(found.active);
  expect(found.titanium).toBeGreaterThan(1);
});
