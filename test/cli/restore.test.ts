import { copyFileSync, cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { withDatabase } from "../../src/cli/backup/local.ts";
import { startLocalServer } from "../../src/cli/runner/start.ts";
import { standInAccount } from "./account.ts";
import { grantAll, REVOCABLE, revokeAll } from "./revoking.ts";
import { onStored, sampleApi } from "./stored.ts";
import { apiOf, scratch, souk, temporaryFolder } from "./support.ts";

// Each test starts several commands, and some a server or wrangler.
vi.setConfig({ testTimeout: 480_000, hookTimeout: 480_000 });

const home = temporaryFolder();
const [data, past, file] = ["market", "past", "market.jsonl.gz"].map((name) => join(home, name));
let granted: object;
let cursor: string;
let backedUpAt: string;
let atBackup: object;
let afterwards: object;

async function serving(folder, use) {
  if (folder !== data) copyFileSync(join(data, "secrets.json"), join(folder, "secrets.json"));
  const server = await startLocalServer({ data: folder, port: 0 });
  return use(server).finally(() => server.stop());
}

function revocableIn(folder) {
  return withDatabase(join(folder, "state"), async (database) => {
    const found = {};
    for (const sql of REVOCABLE) found[sql] = await database.query(sql);
    return found;
  });
}

/** Causes one event for the sample seller, and gives its feed from a cursor. */
async function feedAfterEvent(server, after) {
  const [operator, seller] = ["operator", "seller"].map((name) => sampleApi(server, data, name));
  const { public_id } = (await seller.call("listMyOffers", { status: "active" })).items[0];
  await operator.call("takeDownOffer", { public_id, reason: "To cause an event" });
  const { items, next_cursor } = await seller.call("listEvents", { after, limit: 100 });
  return { types: items.map(({ type }) => type), next_cursor };
}

async function restored(...flags) {
  const folder = scratch();
  const { code, stderr } = await souk(["restore", file, "--data", folder, ...flags]);
  expect(code, stderr).toBe(0);
  return { folder, stderr };
}

beforeAll(async () => {
  granted = await serving(data, (server) => grantAll(server, data));
  await onStored(data, "insert into console_sessions select 'signed in', id, '2999' from api_keys limit 1");
  expect((await souk(["backup", file, "--data", data])).code).toBe(0);
  backedUpAt = new Date().toISOString();
  cpSync(join(data, "state"), past, { recursive: true });
  atBackup = await revocableIn(data);
  await serving(data, async (server) => {
    await revokeAll(server, data, granted);
    cursor = (await feedAfterEvent(server)).next_cursor;
    await server.fireCron();
  });
  await onStored(data, "delete from console_sessions");
  afterwards = await revocableIn(data);
  for (const sql of REVOCABLE) expect(afterwards[sql], sql).not.toEqual(atBackup[sql]);
});
afterAll(() => rmSync(home, { recursive: true, force: true }));

it("carries over what was taken away since the backup, from where it was made, even while that is served", async () => {
  const { folder } = await serving(data, () => restored());
  await serving(folder, async (server) => {
    await expect(apiOf(server, granted.leaked.api_key).call("getMe")).rejects.toMatchObject({ status: 401 });
    expect((await apiOf(server).call("searchOffers", { brand: "Fakewerk" })).total).toBe(0);
    await server.fireCron();
  });
  expect(await revocableIn(folder)).toEqual(afterwards);
});

it("skips no event for a saved cursor when the old database is gone, also at a second restore", async () => {
  const gone = `${data}.gone`;
  cpSync(data, gone, { recursive: true });
  rmSync(join(data, "state"), { recursive: true });
  try {
    let after = cursor;
    for (const _restore of [1, 2]) {
      const { folder, stderr } = await restored();
      expect(stderr).toContain("Nothing can be carried over");
      const feed = await serving(folder, (server) => feedAfterEvent(server, after));
      expect(feed.types).toEqual(["offer.taken_down"]);
      after = feed.next_cursor;
    }
  } finally {
    cpSync(gone, data, { recursive: true });
  }
});

it("takes what it can from a damaged database that is named, and brings back what that lost", async () => {
  const damaged = scratch();
  cpSync(data, damaged, { recursive: true });
  await onStored(damaged, "drop table email_consents", "delete from wants", "delete from exchange_sessions");
  const { folder, stderr } = await restored("--from-data", damaged);
  expect(stderr).toContain("undoes them: e-mail opt-outs.");
  const found = await revocableIn(folder);
  for (const sql of REVOCABLE.filter((each) => /api_keys|wants|intents/.test(each)))
    expect(found[sql], sql).toEqual(afterwards[sql]);
});

it("carries nothing over when told so, and refuses a named database that is missing or another market's", async () => {
  expect(await revocableIn((await restored("--no-carry-over")).folder)).toEqual(atBackup);
  const other = scratch();
  await (await startLocalServer({ data: other, port: 0, empty: true })).stop();
  for (const [from, complaint] of [
    [scratch(), "no such database"],
    [other, "not the backup's market"],
  ]) {
    const folder = scratch();
    const { code, stderr } = await souk(["restore", file, "--data", folder, "--from-data", from]);
    expect([code, stderr, existsSync(join(folder, "state"))]).toEqual([
      1,
      expect.stringContaining(complaint),
      false,
    ]);
  }
});

/** An account whose database "souk" is the market as it is now, with the backup's moment as its past. */
function deployed() {
  const account = standInAccount();
  account.write({ calls: [], databases: [{ name: "souk", uuid: "one", jurisdiction: "eu" }], workers: {} });
  cpSync(join(data, "state"), join(account.folder, "state"), { recursive: true });
  cpSync(past, join(account.folder, "past"), { recursive: true });
  return account;
}

it("restores a deployment's backup in its jurisdiction, and carries over from that deployment", async () => {
  const account = deployed();
  expect(await account.run(["backup", "remote.gz", "--remote"])).toEqual(
    expect.objectContaining({ code: 0 }),
  );
  await onStored(account.folder, "update api_keys set revoked_at = '2000'");
  const { code, stderr } = await account.run(["restore", "remote.gz", "--remote", "--name", "second"]);
  expect([code, stderr]).toEqual([0, expect.stringContaining('from the deployment "souk" what was revoked')]);
  expect(account.read().databases[1]).toMatchObject({ name: "second", jurisdiction: "eu" });
});

it("rewinds with Time Travel, and keeps revocations and cursors even if it is interrupted", async () => {
  const account = deployed();
  // As if the Worker had served a request just after the rewind.
  const early = scratch();
  cpSync(past, join(early, "state"), { recursive: true });
  await onStored(
    early,
    `insert into events (participant_id, type, data, created_at)
      values ('${granted.participant_id}', 'credits.granted', '{"grant_id":"g","amount":1}', '${new Date().toISOString()}')`,
  );
  rmSync(join(account.folder, "past"), { recursive: true });
  cpSync(join(early, "state"), join(account.folder, "past"), { recursive: true });

  const rewind = ["restore", "--remote", "--at", backedUpAt];
  expect((await account.run(rewind, { STAND_IN_FAILS: "--command" })).stderr).toContain(
    "nothing was changed",
  );
  expect(account.read().calls.flat()).not.toContain("time-travel");
  expect((await account.run(rewind, { STAND_IN_FAILS: "--file" })).code).toBe(1);
  expect(await account.run(rewind)).toMatchObject({ code: 0 });
  expect(readdirSync(join(account.folder, ".souk/deployments/souk"))).toEqual([]);

  await serving(account.folder, (server) => server.fireCron());
  expect(await revocableIn(account.folder)).toEqual(afterwards);
  const { types } = await serving(account.folder, (server) => feedAfterEvent(server, cursor));
  expect(types).toEqual(["credits.granted", "offer.taken_down"]);
});

it.each([
  [[], "either a backup's file or --at"],
  [["--at", "2020-01-01T00:00:00Z"], "goes with --remote"],
  [["--at", "2020-01-01 00:00"], "with its zone"],
  [["--at", "2999-01-01T00:00:00Z"], "a past time"],
  [["market.gz", "--location", "oc"], "go with --remote"],
])("refuses %j", async (flags, complaint) => {
  const result = await standInAccount().run(["restore", ...flags]);
  expect(result).toMatchObject({ code: 1, stderr: expect.stringContaining(complaint) });
});
