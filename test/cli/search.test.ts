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

it("prints what the words were understood as, in arguments that find the same offers", async () => {
  const { stdout, stderr } = await search("orvane", "diver", "under", "2k");
  expect(stderr).toContain("Understood as: 'orvane diver' --price-max 2000\n");
  expect(stderr).toContain("Prices were compared in USD");
  expect(stdout).toContain("Showing 2 of 2.");
  expect((await search("orvane diver", "--price-max", "2000")).stdout).toBe(stdout);
});

it("lifts nothing with --literal, and prints near matches apart", async () => {
  const { stdout, stderr } = await search("--literal", "orvane", "under", "2k");
  expect(stderr).toContain("Understood as: 'orvane under 2k' --literal\n");
  expect(stdout).toMatch(/^No offer matches\.\n\nNear matches.*\nTITLE .* LACKS\n.*Orvane.* under, 2k\n/);
});

it("shows converted prices beside the real ones", async () => {
  const { stdout } = await search("orvane diver", "--price-currency", "EUR", "--price-max", "540");
  expect(stdout).toContain("640.00 USD (about 533.33 EUR)");
  expect(stdout).toContain("Showing 1 of 1.");
});

it("takes a category's own filters, repeated or as bounds", async () => {
  const filters = ["case_material=titanium", "case_material=steel", "diameter_mm.min=41"];
  const flags = filters.flatMap((filter) => ["--attr", filter]);
  const attributes = (await found(...flags)).items.map((offer) => offer.attributes);
  expect(new Set(attributes.map(({ case_material }) => case_material))).toEqual(
    new Set(["titanium", "steel"]),
  );
  expect(Math.min(...attributes.map(({ diameter_mm }) => diameter_mm))).toBeGreaterThanOrEqual(41);
  expect((await search("diver", ...flags)).stderr).toContain(flags.join(" "));
  const { code, stderr } = await search("--attr", "titanium");
  expect(code).not.toBe(0);
  expect(stderr).toContain("Write it as name=value");
});

it("takes EU as a country, and orders by --prefer without filtering", async () => {
  const countriesOf = async (...flags) =>
    (await found(...flags)).items.map(({ location }) => location.country);
  const inUnion = await countriesOf("--country", "EU");
  expect(inUnion).toEqual(expect.arrayContaining(["DE", "NL"]));
  expect(inUnion).not.toContain("CH");
  const preferred = await countriesOf("--country", "EU", "--prefer", "in Germany");
  expect([preferred[0], inUnion[0]]).toEqual(["DE", "DK"]);
  expect(preferred.toSorted()).toEqual(inUnion.toSorted());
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
  for (const { name } of names) expect(stdout).toContain(`--${name.replaceAll("_", "-")} `);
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
