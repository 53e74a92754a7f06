import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { apiOf, newSellerKey, souk, startServer } from "./support.ts";

const FLAGS = ["--category", "tools", "--currency", "USD", "--country", "US", "--publish", "--json"];

let server: Awaited<ReturnType<typeof startServer>>;
let env: Record<string, string>;
beforeAll(async () => {
  server = await startServer(["--empty", "--no-rate-limits"]);
  env = { SOUK_URL: server.origin, SOUK_KEY: await newSellerKey(server) };
});
afterAll(() => server.stop());

async function imported(...lines) {
  const path = join(server.data, "offers.csv");
  writeFileSync(path, lines.join("\n"));
  const { rows } = JSON.parse((await souk(["offers", "import", path, ...FLAGS], { env })).stdout);
  return rows.map(({ outcome }) => outcome);
}

const offer = async (sku) => (await apiOf(server, env.SOUK_KEY).call("listMyOffers", { sku })).items[0];

it("sends a sale's end with its regular price, exports both, and clears them when the file does", async () => {
  const header = "SKU,Title,Regular price,Sale price,Date sale price ends";
  await imported(header, "a,Plane,100,80,2058-01-31", "b,Saw,100,80,2020-01-31");
  expect(await offer("a")).toMatchObject({
    price: { amount: "80.00" },
    sale: { regular_price: { amount: "100.00" }, ends_at: "2058-01-31T23:59:59.000Z" },
  });
  expect(await offer("b")).toMatchObject({ price: { amount: "100.00" }, sale: null });

  const { stdout } = await souk(["offers", "export"], { env });
  expect(stdout).toContain("80.00,2058-01-31T23:59:59.000Z");
  expect(await imported(stdout)).toEqual(["unchanged", "unchanged"]);

  await imported(header, "a,Plane,100,80,");
  expect(await offer("a")).toMatchObject({ price: { amount: "80.00" }, sale: null });
});

it("ends the offer with its sale where the file has no regular price", async () => {
  const header = "SKU,Title,Sale price,Date sale price ends";
  expect(await imported(header, "c,Awl,80,2058-01-31", "d,Adze,80,2020-01-31")).toEqual([
    "created",
    "rejected",
  ]);
  expect(await offer("c")).toMatchObject({
    price: { amount: "80.00" },
    expires_at: "2058-01-31T23:59:59.999Z",
  });
});
