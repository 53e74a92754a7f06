import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { apiOf, newSellerKey, root, souk, startServer } from "./support.ts";

const STOCK = join(root, "test/cli/fixtures/stock.csv");
const FLAGS = ["--category", "watches", "--currency", "USD", "--country", "US", "--publish"];

let server: Awaited<ReturnType<typeof startServer>>;
let key: string;
beforeAll(async () => {
  server = await startServer(["--empty", "--no-rate-limits"]);
});
beforeEach(async () => {
  key = await newSellerKey(server);
});
afterAll(() => server.stop());

function run(file, ...flags) {
  const env = { SOUK_URL: server.origin, SOUK_KEY: key };
  return souk(["offers", "import", file, ...FLAGS, ...flags], { env });
}

function saved(...lines) {
  const path = join(server.data, "offers.csv");
  writeFileSync(path, lines.join("\n"));
  return path;
}

async function offersBySku() {
  const { items } = await apiOf(server, key).request("GET", "/api/v1/my/offers");
  return Object.fromEntries(items.map((offer) => [offer.sku, offer]));
}

it("publishes a dealer's file, and changes nothing the second time", async () => {
  const { code, stdout, stderr } = await run(STOCK, "--json");
  expect(code).toBe(0);
  expect(stderr).toContain("Left out: Cost");
  expect(JSON.parse(stdout).rows).toMatchObject([
    { line: 2, sku: "A-1", outcome: "created", problems: [] },
    { line: 4, sku: "A-2", outcome: "created", problems: [] },
    { line: 5, sku: "A-3", outcome: "created", problems: [{ path: "attributes.diameter_mm" }] },
  ]);

  const offers = await offersBySku();
  expect(offers["A-1"]).toMatchObject({
    status: "active",
    title: "Halden Pilot blue dial",
    condition: "very_good",
    price: { amount: "5134.00", currency: "USD" },
    location: { country: "GB" },
  });
  expect(offers["A-1"].attributes).toEqual({ year: 2018, year_approximate: true, diameter_mm: 38.5 });
  expect(offers["A-2"]).toMatchObject({ price: null, location: { country: "DE" } });
  expect(offers["A-2"].attributes).toEqual({ diameter_mm: 42 });
  expect(offers["A-3"]).toMatchObject({ reference: "0042", location: { country: "US" } });

  expect((await run(STOCK)).stdout).toContain("0 created, 0 updated, 3 unchanged, 0 rejected");
});

it("rejects bad rows by line, and imports the rest", async () => {
  const file = saved(
    "SKU,Title,Brand,Price,Year",
    "B-1,Far future,Halden,100,20180",
    "B-2,Two meanings,Halden,$1.234,",
    "B-1,Again,Halden,300,",
    "B-3,Unquoted comma,Halden,$5,134,",
    "B-4,No brand,,400,",
  );
  const { code, stdout } = await run(file, "--json");
  expect(code).toBe(1);
  expect(JSON.parse(stdout).rows).toMatchObject([
    { line: 2, outcome: "created", problems: [{ code: "unreadable_cell", path: "attributes.year" }] },
    { line: 3, outcome: "rejected", problems: [{ code: "unreadable_price" }] },
    { line: 4, outcome: "rejected", problems: [{ code: "duplicate_sku" }] },
    { line: 5, outcome: "rejected", problems: [{ code: "wrong_cell_count" }] },
    { line: 6, outcome: "rejected", problems: [{ code: "offer_not_ready" }] },
  ]);
  expect(Object.keys(await offersBySku())).toEqual(["B-1"]);
});

it("clears a field for a blank cell, and keeps it for an unreadable one", async () => {
  await run(STOCK);
  await run(saved("SKU,Title,Price,Year,Diameter,Country", "A-1,Halden Pilot,5000,,large,Atlantis"));
  const offer = (await offersBySku())["A-1"];
  expect(offer.attributes).toEqual({ diameter_mm: 38.5 });
  expect(offer).toMatchObject({ brand: "Halden", price: { amount: "5000.00" }, location: { country: "GB" } });
});

it("keeps a look-alike's id when the other has gone, and pauses that one", async () => {
  const header = "Title,Brand,Price,Description,Case material";
  const [worn, boxed] = ["Pilot,Halden,200,Scratched glass,Acier", "Pilot,Halden,900,Still boxed,Roségold"];
  const first = JSON.parse((await run(saved(header, worn, boxed), "--json", "--sync")).stdout);
  const second = JSON.parse((await run(saved(header, boxed), "--json", "--sync")).stdout);
  expect(second.rows).toMatchObject([{ public_id: first.rows[1].public_id, outcome: "unchanged" }]);
  expect(second.sync.paused).toMatchObject([{ public_id: first.rows[0].public_id }]);
  const offers = await offersBySku();
  expect(first.rows.map(({ sku }) => offers[sku].attributes.case_material)).toEqual(["steel", "rose_gold"]);
});

it("stores nothing until an unclear column is mapped, then accounts for every row", async () => {
  const file = saved(
    "Handle,Title,Vendor,Variant Price,Image Src,Show online",
    "pilot,Pilot,Halden,200,,no",
    "pilot,,,,https://shop.example/1.jpg,",
    "diver,Diver,Halden,300,,yes",
  );
  const { code, stderr } = await run(file);
  expect([code, await offersBySku()]).toEqual([1, {}]);
  expect(stderr).toContain('--map "Show online=published" or --map "Show online=ignore"');

  const report = JSON.parse((await run(file, "--json", "--map", "Show online=published")).stdout);
  expect(report).toMatchObject({ created: 2, merged: 1, rows: [{ line: 2, also: [3] }, { line: 4 }] });
  const offers = await offersBySku();
  expect(report.rows.map(({ sku }) => offers[sku].status)).toEqual(["draft", "active"]);
});

it("stores nothing in a dry run", async () => {
  expect((await run(STOCK, "--dry-run")).stdout).toContain("3 created");
  expect(await offersBySku()).toEqual({});
});

it("stores nothing from a file that breaks after its first batch", async () => {
  const sound = Array.from({ length: 3000 }, (_, index) => `C-${index},A sound row,Halden,100`);
  const { code, stderr } = await run(saved("SKU,Title,Brand,Price", ...sound, 'D,"Broken,Halden,100'));
  expect(code).toBe(1);
  expect(stderr).toContain("line 3002");
  expect(await offersBySku()).toEqual({});
});
