import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { startLocalServer } from "../../src/cli/runner/start.ts";
import { SAMPLE_OWNER } from "../../src/cli/samples/owner.ts";
import { onStored, sampleApi } from "./stored.ts";
import { apiOf, scratch, souk } from "./support.ts";

async function serving(data, use) {
  const server = await startLocalServer({ data, port: 0 });
  return use(server).finally(() => server.stop());
}

it("erases again whoever was erased since the backup, and keeps a pause and a replaced refresh token", async () => {
  const [data, restored] = [scratch(), scratch()];
  const file = join(data, "before.gz");
  await serving(data, async () => {});
  const connection =
    "insert or replace into oauth_connections (key_id, participant_id, client_id, refresh_hash, refreshed_at) values ('key', 'other', 'client'";
  await onStored(data, `${connection}, 'old', '2026')`);
  expect((await souk(["backup", file, "--data", data])).code).toBe(0);
  await onStored(data, `${connection}, 'new', '2027')`, "insert into paused_agents values ('other', 'main')");
  await serving(data, async (server) => {
    const operator = sampleApi(server, data, "operator");
    const [{ id }] = (await operator.call("listOwners", { email: SAMPLE_OWNER })).items;
    expect((await operator.call("eraseAccount", { id, reason: "Asked" })).participant_ids).toHaveLength(2);
  });

  expect((await souk(["restore", file, "--data", restored])).code).toBe(0);
  copyFileSync(join(data, "secrets.json"), join(restored, "secrets.json"));
  await serving(restored, async (server) => {
    expect((await apiOf(server).call("searchOffers", {})).total).toBe(0);
    await server.fireCron();
  });
  const counts = await onStored(
    restored,
    `select (select count(*) from owners) + (select count(*) from offers where title is not null) + (select count(*) from invitations where contact_email <> '') as left,
      (select count(*) from paused_agents) as paused, (select refresh_hash from oauth_connections) as refresh`,
  );
  expect(counts).toEqual([{ left: 0, paused: 1, refresh: "new" }]);
});
