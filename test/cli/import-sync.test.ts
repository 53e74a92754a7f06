import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { apiOf, launch, newSellerKey, root, souk, startServer } from "./support.ts";

const FLAGS = ["--category", "tools", "--currency", "USD", "--country", "US"];

let server: Awaited<ReturnType<typeof startServer>>;
let env: Record<string, string>;
let seller: ReturnType<typeof apiOf>;
beforeAll(async () => {
  server = await startServer(["--empty", "--no-rate-limits"]);
});
beforeEach(async () => {
  env = { SOUK_URL: server.origin, SOUK_KEY: await newSellerKey(server) };
  seller = apiOf(server, env.SOUK_KEY);
});
afterAll(() => server.stop());

function saved(text) {
  const path = join(server.data, "offers.csv");
  writeFileSync(path, text);
  return path;
}

const listing = (...skus) => saved(["SKU,Title,Price", ...skus.map((sku) => `${sku},Plane,10`)].join("\n"));
const run = (file, ...flags) => souk(["offers", "import", file, ...FLAGS, ...flags], { env });
const reportOf = async (file, ...flags) => JSON.parse((await run(file, "--json", ...flags)).stdout);
const PLANE = { title: "Plane", category: "tools", location: { country: "US" } };

function stock(...skus) {
  return seller.call("upsertOffers", { offers: skus.map((sku) => ({ ...PLANE, sku })), publish: true });
}

async function publishWithoutSku() {
  const { public_id } = await seller.call("createOffer", PLANE);
  return seller.call("publishOffer", { public_id });
}

async function statuses() {
  return Object.fromEntries((await seller.all("listMyOffers")).map(({ sku, status }) => [sku, status]));
}

it("pauses what the file no longer lists, until a later file lists it", async () => {
  const { results } = await stock("A", "B", "C");
  await seller.call("pauseOffer", { public_id: results[2].public_id });
  const { public_id } = await publishWithoutSku();

  expect((await reportOf(listing("A"), "--sync", "--dry-run")).sync).toEqual({
    refused: null,
    paused: [{ sku: "B", public_id: results[1].public_id }],
    failed: [],
    without_sku: [public_id],
  });
  expect((await statuses()).B).toBe("active");

  const { code, stdout } = await run(listing("A"), "--sync");
  expect(code).toBe(0);
  expect(stdout).toContain("1 paused");
  expect(await statuses()).toEqual({ A: "active", B: "paused", C: "paused", null: "active" });

  await run(listing("A", "B", "C"), "--sync");
  expect(await statuses()).toEqual({ A: "active", B: "active", C: "paused", null: "active" });
});

it.each([
  ["a rejected row", "SKU,Title,Price\nA,Plane,10\nB,Plane,ten", "Sync paused nothing"],
  ["only a header", "SKU,Title,Price\n", "no rows"],
  ["nothing in it", "", "empty"],
])("pauses nothing for a file with %s", async (_name, text, cause) => {
  await stock("A", "B", "C");
  const { code, stdout, stderr } = await run(saved(text), "--sync");
  expect(code).toBe(1);
  expect(stdout + stderr).toContain(cause);
  expect(await statuses()).toEqual({ A: "active", B: "active", C: "active" });
});

it("finishes an import that was killed midway", async () => {
  await stock("old");
  const skus = Array.from({ length: 1600 }, (_, index) => `K-${index}`);
  const file = listing(...skus);
  const args = [join(root, "src/cli/souk.js"), "offers", "import", file, ...FLAGS, "--sync"];
  const { child, output, ended } = launch(process.execPath, args, { env });
  child.stderr.on("data", () => output.stderr.includes("500 of") && child.kill("SIGKILL"));
  expect((await ended).code).toBeNull();
  expect((await statuses()).old).toBe("active");

  const report = await reportOf(file, "--sync");
  expect(report.unchanged).toBeGreaterThanOrEqual(500);
  expect(report.created).toBeGreaterThan(0);
  expect(report).toMatchObject({ updated: 0, rejected: 0, sync: { paused: [{ sku: "old" }] } });
  expect((await seller.all("listMyOffers")).map(({ sku }) => sku).sort()).toEqual([...skus, "old"].sort());
});

it("imports an exported offer that has no SKU back into itself", async () => {
  const { public_id } = await publishWithoutSku();
  const { stdout: exported } = await souk(["offers", "export"], { env });
  expect(await reportOf(saved(exported), "--sync")).toMatchObject({
    rows: [{ public_id, outcome: "unchanged", problems: [] }],
    sync: { paused: [], without_sku: [] },
  });

  const edited = saved(exported.replace("Plane", "Block plane"));
  expect((await reportOf(edited, "--dry-run")).updated).toBe(1);
  expect((await reportOf(edited)).updated).toBe(1);
  const offers = JSON.parse((await souk(["offers", "export", "--json"], { env })).stdout);
  expect(offers).toMatchObject([{ public_id, sku: null, title: "Block plane" }]);
});
