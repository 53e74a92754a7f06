import { afterAll, beforeAll, expect, it } from "vitest";
import { apiOf, newSellerKey, type Server, souk, startServer } from "./support.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

// With no SOUK_URL: the server is found through its data folder.
const search = (...args) => souk(["search", "--data", server.data, ...args]);
const found = async (...args) => JSON.parse((await search("--json", ...args)).stdout);

it("shows a table, with facets", async () => {
  const { code, stdout } = await search("orvane", "diver", "--sort", "price_asc", "--facets", "country");
  expect(code).toBe(0);
  expect(stdout.match(/[\d.]+ USD/g)).toEqual(["640.00 USD", "1890.00 USD", "2450.00 USD"]);
  expect(stdout).toMatch(/^country: .*GB \(1\)/m);
  expect(stdout).toContain("Showing 3 of 3.");
  expect((await search("--brand", "nobody")).stdout).toBe("No offer matches.\n");
});

it("takes repeated filters and attributes", async () => {
  const { items } = await found(
    "--country",
    "JP",
    "--country",
    "CH",
    "--case-material",
    "titanium",
    "--box",
    "true",
  );
  expect(items.map(({ model }) => model).sort()).toEqual(["Longitude", "Yamaji"]);
});

it("says how to get the next page", async () => {
  const flags = ["--brand", "Tessaly", "--limit", "2"];
  const first = await search(...flags);
  const { items } = await found(...flags, /--cursor=\S+/.exec(first.stderr)[0]);
  expect(items).toHaveLength(1);
  expect(first.stdout).not.toContain(items[0].public_id);
});

it("has a flag for every parameter of the search", async () => {
  const { paths } = await apiOf(server).request("GET", "/openapi.json");
  const names = paths["/api/v1/offers"].get.parameters.filter(
    (each) => each.in === "query" && each.name !== "q",
  );
  const { stdout } = await search("--help");
  expect(names.length).toBeGreaterThan(0);
  for (const { name } of names) expect(stdout).toContain(`--${name.replaceAll("_", "-")} <`);
});

it("fails with the problem's detail, and with its document for programs", async () => {
  const { code, stdout, stderr } = await search("--sort", "sideways", "--json");
  expect(code).toBe(1);
  expect(JSON.parse(stdout).error).toBe("invalid_request");
  expect(stderr).toContain(JSON.parse(stdout).detail);
});

it("uses SOUK_URL", async () => {
  const env = { SOUK_URL: `${server.origin}/`, SOUK_KEY: await newSellerKey(server) };
  expect((await souk(["search", "rangefinder"], { env })).stdout).toContain("Lumetra R6");
});

it.each(["serve", "search", "activate"])("has examples in the help of %s", async (command) => {
  expect((await souk([command, "--help"])).stdout).toContain(`Examples:\n  souk ${command}`);
});
