import { cpSync, readdirSync, readFileSync, renameSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { standInAccount } from "./account.ts";
import { onStored } from "./stored.ts";

const deploy = ["deploy", "--origin", "https://market.example"];
const copyIn = ({ folder }, ...path) => join(folder, ".souk/deployments", ...path);
const secretsAt = (folder) => JSON.parse(readFileSync(join(folder, "secrets.json"), "utf8"));
const refusal = (text) => ({ code: 1, stderr: expect.stringContaining(text) });

it("keeps a private copy that follows rotations, and gives it to a Worker that was deleted", async () => {
  const account = standInAccount();
  const copy = copyIn(account, "souk");
  const first = await account.run(deploy);
  expect(first).toMatchObject({ code: 0, stderr: expect.stringContaining(copy) });
  expect(readFileSync(join(copy, "operator.key"), "utf8")).toBe(first.stdout);
  expect(readdirSync(copy).map((file) => statSync(join(copy, file)).mode & 0o777)).toEqual([0o600, 0o600]);
  expect((await account.run(["keys", "rotate", "receipts", "--at-once", "--remote"])).code).toBe(0);
  const { secrets } = account.read().workers.souk;
  expect(secretsAt(copy)).toEqual(secrets);

  await onStored(account.folder, "insert into secret_marks values ('HASH_SECRET', 'its mark', '')");
  account.write({ ...account.read(), workers: {} });
  renameSync(copy, `${copy}.elsewhere`);
  expect(await account.run(deploy)).toMatchObject(refusal("lacks its HASH_SECRET and EXCHANGE_SECRET"));
  expect(account.read().workers).toEqual({});
  cpSync(`${copy}.elsewhere`, copy, { recursive: true });
  expect((await account.run(deploy)).code).toBe(0);
  expect(account.read().workers.souk.secrets).toEqual(secrets);
});

it("keeps the secrets of an earlier market of the same name, and does not use them", async () => {
  const account = standInAccount();
  await account.run(deploy, { STAND_IN_FAILS: "secret bulk" });
  const earlier = secretsAt(copyIn(account, "souk"));
  await account.run(deploy, { STAND_IN_FAILS: "deploy --config" });
  const copies = readdirSync(copyIn(account)).map((name) => secretsAt(copyIn(account, name)));
  expect(copies).toEqual([account.read().workers.souk.secrets, earlier]);
  expect(copies[0].HASH_SECRET).not.toBe(earlier.HASH_SECRET);
});

it.each([
  { secrets: {}, vars: {} },
  { secrets: { HASH_SECRET: "its own" }, vars: {} },
  { secrets: { EXCHANGE_SECRET: "its own" }, vars: { PUBLIC_ORIGIN: "https://blog.example" } },
])("leaves alone a Worker that is not Souk: %j", async (souk) => {
  const account = standInAccount();
  account.write({ calls: [], databases: [], workers: { souk } });
  expect(await account.run(deploy)).toMatchObject(refusal("is not Souk"));
  expect([account.read().workers, account.read().databases]).toEqual([{ souk }, []]);
});

it.each([
  ["is not Souk's", ["create table posts (id)"]],
  ["half restored", ["create table souk_restore (id)"]],
  [
    "Update Souk",
    [
      "create table d1_migrations (id, name)",
      "insert into d1_migrations values (1, '0000_core.sql'), (2, '9999_later.sql')",
    ],
  ],
])("does not migrate a database of which it says: %s", async (message, statements) => {
  const account = standInAccount();
  account.write({ calls: [], databases: [{ name: "souk", uuid: "one" }], workers: {} });
  await onStored(account.folder, ...statements);
  expect(await account.run(deploy)).toMatchObject(refusal(message));
  expect(account.read().calls.flat()).not.toContain("migrations");
});

it("places each deployment, gives it its own rate limits, and shows a warning once", async () => {
  const account = standInAccount();
  const warned = await account.run([...deploy, "--jurisdiction", "eu"], { STAND_IN_WARNS: "Cron is late" });
  expect(warned.stderr.match(/Cron is late/g)).toHaveLength(1);
  expect((await account.run([...deploy, "--name", "staging", "--location", "oc"])).code).toBe(0);

  const { calls, workers } = account.read();
  expect(calls.filter(([, verb]) => verb === "create").map((call) => call.slice(2, 5))).toEqual([
    ["souk", "--jurisdiction", "eu"],
    ["staging", "--location", "oc"],
  ]);
  expect(workers.souk.config.placement).toEqual({ mode: "smart" });
  const ids = Object.values(workers).flatMap(({ config }) =>
    config.ratelimits.map((each) => each.namespace_id),
  );
  expect(new Set(ids).size).toBe(2 * workers.souk.config.ratelimits.length);
  expect(ids.filter((id) => !/^[1-9]\d*$/.test(id) || id >= 2 ** 31)).toEqual([]);

  const moved = await account.run([...deploy, "--name", "staging", "--jurisdiction", "eu"]);
  expect(moved).toMatchObject(refusal("cannot move it"));
  const both = await account.run([...deploy, "--location", "oc", "--jurisdiction", "eu"]);
  expect(both).toMatchObject(refusal("cannot be used with"));
});

it("refuses a workers.dev origin of another account, and leaves the Worker as it was", async () => {
  const account = standInAccount();
  const at = (subdomain) => account.run(["deploy", "--origin", `https://souk.${subdomain}.workers.dev`]);
  expect(await at("bob")).toMatchObject(refusal("is https://souk.ann.workers.dev"));
  expect(account.read().workers.souk).toMatchObject({ workers_dev: false });
  expect(account.read().workers.souk.config).toBeUndefined();
  expect((await at("ann")).code).toBe(0);
  const { workers } = account.read();
  expect((await at("bob")).code).toBe(1);
  expect(account.read().workers).toEqual(workers);
});
