import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { generateMissing } from "../../src/cli/runner/secrets.ts";
import { missingBindings, readConfig } from "../../src/core/config.ts";
import { impairedSettings } from "../../src/surfaces/discovery/impaired.ts";
import { appointments, serveDatabaseOf, standInAccount } from "./account.ts";
import { apiOf, scratch, souk, startServer } from "./support.ts";

const ORIGIN = "https://market.example";
const deploy = ["deploy", "--origin", ORIGIN];

it("finishes an interrupted first run, shows the key once, and replaces no secret", async () => {
  const account = standInAccount();
  const unmigrated = await account.run(deploy, { STAND_IN_FAILS: "migrations apply" });
  expect([unmigrated.code, account.read().workers]).toEqual([1, {}]);
  const undeployed = await account.run(deploy, { STAND_IN_FAILS: "deploy --config" });
  expect([undeployed.code, undeployed.stdout]).toEqual([1, ""]);
  const { secrets } = account.read().workers.souk;

  const first = await account.run([...deploy, "--set", "DEFAULT_CURRENCY=EUR"], { STAND_IN_REAL: "1" });
  expect(first.code, first.stderr).toBe(0);
  expect(account.read().workers.souk.config.routes).toBeUndefined();
  expect((await account.run(deploy, { STAND_IN_FAILS: "secret list" })).code).toBe(1);
  const again = await account.run([...deploy, "--attach-domain", "--json"]);
  expect(JSON.parse(again.stdout)).toEqual({ origin: ORIGIN, name: "souk", operator_key: null });

  const { databases, workers, calls } = account.read();
  expect(databases).toHaveLength(1);
  expect(workers.souk.secrets).toEqual(secrets);
  expect(workers.souk.config).toMatchObject({
    d1_databases: [{ database_id: databases[0].uuid }],
    routes: [{ pattern: "market.example", custom_domain: true }],
    workers_dev: false,
  });
  const config = readConfig({ ...workers.souk.vars, ...secrets });
  expect(config).toMatchObject({
    origin: ORIGIN,
    isLocal: false,
    defaultCurrency: "EUR",
    enrollsBuyers: false,
    ratesUrl: "https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml",
  });
  expect(await impairedSettings(config)).toEqual([]);

  const key = first.stdout.trim();
  for (const secret of [key, secrets.HASH_SECRET, JSON.parse(secrets.RECEIPT_SIGNING_KEY).d])
    expect(JSON.stringify([calls, workers.souk.config]) + first.stderr).not.toContain(secret);
  const server = await serveDatabaseOf(account);
  expect(await appointments(server, key)).toBe(1);
});

it("keeps rates turned off at later runs", async () => {
  const account = standInAccount();
  for (const flags of [["--set", "RATES_URL="], []]) {
    expect((await account.run([...deploy, ...flags])).code).toBe(0);
    expect(account.read().workers.souk.vars.RATES_URL).toBe("");
  }
});

it("stops where only half of the notification keys exist", async () => {
  const account = standInAccount();
  const workers = { souk: { secrets: { NOTIFICATION_SIGNING_KEY: "kept" }, vars: {} } };
  account.write({ calls: [], databases: [], workers });
  expect((await account.run(deploy)).stderr).toContain("has only one of");
  expect(account.read().workers).toEqual(workers);
});

it("builds with real wrangler from the generated config, and writes nothing where it is run", async () => {
  const cwd = scratch();
  const { code, stderr } = await souk([...deploy, "--attach-domain", "--dry-run"], { cwd });
  expect(code, stderr).toBe(0);
  expect(readdirSync(cwd)).toEqual([]);
});

it.each([
  [["--origin", "http://market.example"], "Must be https"],
  [["--origin", "https://localhost"], "loopback is for local use"],
  [["--origin", "market.example"], "PUBLIC_ORIGIN is not valid"],
  [["--origin", "https://market.example:8443"], "with no port"],
  [["--origin", "https://other.ann.workers.dev"], "souk.ACCOUNT.workers.dev"],
  [["--set", "RATE_LIMITS=off"], "RATE_LIMITS is not valid"],
  [["--set", "ADDRESS_CHECKS=off"], "ADDRESS_CHECKS is not valid"],
  [["--set", "RATES_URL=http://127.0.0.1/rates.xml"], "RATES_URL is not valid"],
  [["--set", "EXTRACTOR_KEY=sk-private"], "wrangler secret put"],
])("refuses %j before it runs wrangler", async (flags, message) => {
  const account = standInAccount();
  const { code, stderr } = await account.run([...deploy, ...flags]);
  expect([code, readdirSync(account.folder)]).toEqual([1, []]);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("sk-private");
});

it.each([
  ["NOTIFICATION_SIGNING_KEY", ""],
  ["NOTIFICATION_PUBLIC_KEYS", generateMissing([]).NOTIFICATION_PUBLIC_KEYS],
  ["RECEIPT_PUBLIC_KEYS", "[]"],
])("blames %s alone when it is wrong", async (name, value) => {
  const config = readConfig({ PUBLIC_ORIGIN: ORIGIN, ...generateMissing([]), [name]: value });
  expect(await impairedSettings(config)).toEqual([name]);
});

it("names a missing binding", async () => {
  expect(missingBindings({ DB: "a variable" })).toEqual(expect.arrayContaining(["DB", "PER_MINUTE_1200"]));
  const config = readConfig({
    PUBLIC_ORIGIN: ORIGIN,
    ...generateMissing([]),
    EMAIL_FROM: "souk@market.example",
  });
  expect(await impairedSettings(config)).toEqual(["EMAIL"]);
});

it("names a bad signing key in the status and the log, and not its value", async () => {
  const data = scratch();
  writeFileSync(join(data, "secrets.json"), JSON.stringify({ RECEIPT_SIGNING_KEY: "half-a-key" }));
  const server = await startServer(["--empty"], { data });
  const status = await apiOf(server).get("/api/v1/status");
  const { stdout } = await server.stop();
  expect(status).toMatchObject({ status: "degraded", misconfigured: ["RECEIPT_SIGNING_KEY"] });
  expect(stdout).toContain('"error":"misconfigured","settings":["RECEIPT_SIGNING_KEY"]');
  expect(stdout + JSON.stringify(status)).not.toContain("half-a-key");
});
