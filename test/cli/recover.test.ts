import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { appointments, serveDatabaseOf, standInAccount } from "./account.ts";
import { scratch, souk, startServer } from "./support.ts";

it("gives the holder of a data folder a new, audited administrator", async () => {
  const data = scratch();
  const recover = ["operator", "recover", "--data", data];
  const first = await startServer(["--empty"], { data });
  const whileServed = await souk(recover);
  await first.stop();
  expect(whileServed.stderr).toContain("is already served");

  const key = (await souk(recover)).stdout.trim();
  const server = await serveDatabaseOf({ folder: data });
  expect(key).not.toBe(first.operatorKey);
  expect(await appointments(server, key)).toBe(2);
  expect(await appointments(server, first.operatorKey)).toBe(2);
});

it("does the same for the holder of the account", async () => {
  const account = standInAccount();
  const recover = ["operator", "recover", "--remote", "--json"];
  expect((await account.run(recover)).stderr).toContain('no database "souk"');
  await account.run(["deploy", "--origin", "https://market.example"]);
  const { operator_key } = JSON.parse((await account.run(recover)).stdout);
  expect(JSON.stringify(account.read())).not.toContain(operator_key);
  expect(await appointments(await serveDatabaseOf(account), operator_key)).toBe(2);
});

it.each([
  [[], "holds no market"],
  [["--name", "other"], "--name goes with --remote"],
])("makes nothing in a folder with no market, given %j", async (flags, message) => {
  const data = scratch();
  const { code, stderr } = await souk(["operator", "recover", "--data", data, ...flags]);
  expect([code, readdirSync(data)]).toEqual([1, []]);
  expect(stderr).toContain(message);
});
