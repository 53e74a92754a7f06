import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { migrationNames } from "../../src/cli/runner/migrate.ts";
import { generateMissing } from "../../src/cli/runner/secrets.ts";
import { startLocalServer } from "../../src/cli/runner/start.ts";
import { appliedIn, FIXTURES, RELEASED, revive, unpack } from "./released.ts";
import { expectRowsOf, onStored } from "./stored.ts";
import { apiOf, scratch, souk } from "./support.ts";

/** The first vocabulary, which is emptied; an administrator's grants, which gain the new permissions; and the hashes left by a deletion. */
const MIGRATED = [
  "d1_migrations",
  "search_words",
  "word_variants",
  "principals.permissions",
  "api_keys.scopes",
  "exchange_sessions.last_request_hash",
  "deliveries.order_hash",
];

// A test starts a server and several commands.
vi.setConfig({ testTimeout: 300_000 });

// Cron runs only when a test fires it.
vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });

async function restore(file, data) {
  expect(await souk(["restore", file, "--data", data])).toMatchObject({ code: 0 });
}

it.each(readdirSync(FIXTURES))("restores and migrates the backup %s, with its rows intact", async (name) => {
  const [file, data] = [join(FIXTURES, name), scratch()];
  await restore(file, data);
  expect(await appliedIn(data)).toEqual(migrationNames());
  await expectRowsOf(file, data, MIGRATED);
  const [found] = await onStored(
    data,
    `select (select count(*) from offers where status = 'active') as active, (select count(*) from offers_by_time) as indexed,
      (select count(*) from offers_by_price where offers_by_price match 'titanium') as titanium`,
  );
  expect(found.indexed).toBe(found.active);
  expect(found.titanium).toBeGreaterThan(1);
});

it.each([
  ["data folder", unpack],
  ["backup", restore],
])("gives a %s of 0.1.0 today's search and wants, with no step but starting", async (_what, open) => {
  const data = scratch();
  await open(RELEASED, data);
  const secrets = await revive(data);
  writeFileSync(join(data, "secrets.json"), JSON.stringify(generateMissing([])));
  const said = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  const server = await startLocalServer({ data, port: 0 });
  expect(said).toHaveBeenCalledWith("Indexing the offers anew\n");
  said.mockRestore();
  onTestFinished(() => server.stop());
  const [operator, seller, buyer] = secrets.map((secret) => apiOf(server, secret));
  const search = (input) => apiOf(server).call("searchOffers", input);
  const pricesFound = async (input) => (await search(input)).items.map(({ price }) => price.amount).sort();

  const everything = await search({ limit: 100, facets: "category" });
  expect([everything.total, everything.notices]).toEqual([everything.items.length, []]);
  expect(everything.facets.category.map(({ value }) => value)).not.toContain("watch");
  expect(await pricesFound({ q: "quokka under 5000" })).toEqual(["3000.00", "4000.00"]);
  expect(await pricesFound({ q: "quoka", box: true, papers: true })).toEqual(["4000.00"]);
  expect(await pricesFound({ category: "watches", case_material: "rose gold", brand: "Testwerk" })).toEqual([
    "9000.00",
  ]);

  const attributes = { frame_cm: { type: "number" } };
  await operator.call("setCategory", { slug: "bicycles", name: "Bicycles", attributes });
  await operator.call("setCurrencyRates", {
    base: "EUR",
    date: new Date().toISOString().slice(0, 10),
    rates: { USD: "1.25" },
  });
  expect(await operator.call("checkLedger")).toMatchObject({ balanced: true });

  const { items: wants } = await buyer.call("listWants");
  const list = async (title, amount, currency) => {
    const offer = { category: "watches", brand: "Testwerk", title, price: { amount, currency } };
    return (await seller.call("createOffer", { ...offer, location: { country: "DE" }, publish: true }))
      .public_id;
  };
  const inEuros = await list("Quokka steel 2021", "4000", "EUR");
  const inDollars = await list("Quokka steel 2021", "5500", "USD");
  await vi.waitFor(async () => {
    await server.fireCron();
    const { items } = await buyer.call("listEvents");
    const told = items
      .filter(({ type }) => type === "want.matched")
      .map((event) => [wants.find(({ id }) => id === event.data.want_id).name, event.data.public_id]);
    // 0.1.0 stored the currency of a price bound as a filter, so that want keeps to dollars.
    expect(told.sort()).toEqual([
      ["In filters", inDollars],
      ["In words", inEuros],
    ]);
  }, 60_000);
  expect(await pricesFound({ "attr.frame_cm": 56 })).toEqual(["2100.00"]);
});

it("makes no secrets for a backup of 0.1.0 that still holds a shopper's words", async () => {
  const data = scratch();
  await restore(RELEASED, data);
  await onStored(
    data,
    `insert into intents (id, session_hash, request_hash, task_hash, refinements, quality, expires_at, context)
      values ('intent_1', 'a', 'b', 'c', 0, 1, '2050-01-01T00:00:00.000Z', '{}')`,
  );
  await expect(startLocalServer({ data, port: 0 })).rejects.toThrow("made with another HASH_SECRET");
  expect(existsSync(join(data, "secrets.json"))).toBe(false);
});
