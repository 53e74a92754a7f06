import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { bindingHash, newClientSecret, redeem } from "../../src/cli/activation.ts";
import { operationCommand } from "../../src/cli/call/operation.ts";
import { Identities } from "../../src/cli/identities.ts";
import { freshKeys } from "../../src/cli/renewal.ts";
import { enrollPassport, passportKeys } from "../../src/client/index.ts";
import { operations } from "../../src/surfaces/operations.ts";
import { apiOf, approve, invite, newSellerKey, type Server, scratch, souk, startServer } from "./support.ts";

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();

let server: Server;
let identities: Identities;
const run = (args, options) => souk(args, { ...options, env: { SOUK_DATA: server.data, ...options?.env } });
const as = (name) => apiOf(server, identities.read(name).api_key);

async function answerOf(args, options) {
  const { code, stdout, stderr } = await run(args, options);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

beforeAll(async () => {
  server = await startServer(["--no-rate-limits"]);
  identities = new Identities(server.data);
});
afterAll(() => server.stop());

describe("the client", () => {
  it("pages through search, the event feed and deliveries", async () => {
    const found = await apiOf(server).all("searchOffers", { q: "sample", limit: 5 });
    expect(new Set(found.map(({ public_id }) => public_id)).size).toBe(24);

    for (const { public_id } of found.slice(0, 3))
      await as("buyer").call("createContactRequest", { public_id, message: "Is it still for sale?" });
    const { items } = await as("seller").call("listEvents", { limit: 100 });
    expect(items.length).toBeGreaterThan(2);
    expect(await as("seller").all("listEvents", { limit: 1 })).toEqual(items);

    const { test_key } = await as("operator").call("createApp", { name: "Store", role: "receiver" });
    const store = apiOf(server, test_key);
    await store.call("sendTestDelivery");
    await store.call("sendTestDelivery");
    expect(await store.all("subscribeIntents", { limit: 1 })).toHaveLength(2);
  });

  it("makes a dry run, and honours a version", async () => {
    const seller = as("seller");
    const { public_id, version } = await seller.call("createOffer", { title: "First" });
    await seller.call("updateOffer", { public_id, title: "Dry run" }, { dryRun: true });
    await seller.call("updateOffer", { public_id, title: "Second" }, { ifMatch: version });
    const stale = seller.call("updateOffer", { public_id, title: "Third" }, { ifMatch: version });
    await expect(stale).rejects.toMatchObject({
      name: "ProblemError",
      code: "version_conflict",
      status: 412,
    });
  });

  it("shares one Passport key, and replaces it when it is refused", async () => {
    const visitor = apiOf(server);
    const buyer = visitor.with({ key: passportKeys(visitor, await enrollPassport(visitor)) });
    const [first, second] = await Promise.all([buyer.call("getMe"), buyer.call("getMe")]);
    expect(second.key_id).toBe(first.key_id);
    await as("operator").call("revokeKey", { key_id: first.key_id });
    expect((await buyer.call("getMe")).key_id).not.toBe(first.key_id);
  });
});

describe("souk passport", () => {
  it("takes a new buyer to a contact request, on a key that renews itself", async () => {
    const { file } = await answerOf(["passport", "--as", "ann", "--json"]);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    const old = identities.read("ann");
    identities.replace("ann", { ...old, expires_at: inDays(-1) });
    const [{ public_id }] = (await apiOf(server).call("searchOffers")).items;
    const ask = ["call", "createContactRequest", "--as", "ann", "--public-id", public_id, "--message", "42"];
    const { id } = await answerOf(ask);
    expect(await as("seller").call("getContactRequest", { id })).toMatchObject({ id });
    expect(identities.read("ann").api_key).not.toBe(old.api_key);
    expect((await run(["passport", "--as", "ann"])).stderr).toContain('"ann" exists');
  });

  it("says so when enrollment is closed, and keeps nothing", async () => {
    const closed = await startServer(["--empty", "--set", "BUYER_ENROLLMENT=closed"]);
    onTestFinished(() => closed.stop());
    const { code, stderr } = await souk(["passport", "--data", closed.data]);
    expect([code, new Identities(closed.data).names()]).toEqual([1, []]);
    expect(stderr).toMatch(/is closed.*souk activate --role buyer/);
  });
});

describe("a key that may renew itself", () => {
  async function activate(name, changes) {
    const [invitation, clientSecret] = [await invite(server), newClientSecret()];
    const token = await approve(server, invitation, bindingHash(clientSecret), {
      self_renew_until: inDays(90),
    });
    const key = await redeem(apiOf(server), { role: "seller", invitation, token, clientSecret });
    identities.add(name, { ...key, origin: server.origin, ...changes });
    return key;
  }

  it("is rotated once by processes that start together", async () => {
    const old = await activate("due", { expires_at: inDays(1) });
    const answers = await Promise.all([1, 2, 3].map(() => answerOf(["call", "getMe", "--as", "due"])));
    const { key_id } = await as("due").call("getMe");
    expect(key_id).not.toBe(old.key_id);
    expect(answers.map((me) => me.key_id)).toEqual([key_id, key_id, key_id]);
  });

  it("is left alone until then, and recovers from a rotation whose answer was lost", async () => {
    const old = await activate("lost");
    const agent = apiOf(server, freshKeys(identities, "lost", server.origin));
    expect((await agent.call("getMe")).key_id).toBe(old.key_id);
    await as("lost").call("rotateKey");
    expect(await agent.call("getMe")).toEqual(await as("lost").call("getMe"));
  });
});

describe("souk call", () => {
  it("lists every operation, and has help for each", async () => {
    expect(await answerOf(["call", "--list", "--json"])).toHaveLength(operations.length);
    for (const each of operations) expect(operationCommand(each).helpInformation()).toContain(each.path);
    expect((await run(["call", "createOffer", "--help"])).stdout).toContain(
      "souk call createOffer --sku W-1042",
    );
  });

  it("types flags by their fields, lays them over standard input, and makes a dry run", async () => {
    const flags = [
      "--sku",
      "1042",
      "--attributes",
      '{"year":2020}',
      "--publish",
      "false",
      "--stdin",
      "--dry-run",
    ];
    const input = '\ufeff{"title": "Piped", "sku": "other"}';
    const offer = await answerOf(["call", "create_offer", "--as", "seller", ...flags], { input });
    expect(offer).toMatchObject({ sku: "1042", title: "Piped", attributes: { year: 2020 } });
    expect(await as("seller").all("listMyOffers", { sku: "1042" })).toEqual([]);
    expect(await answerOf(["call", "createOffer", "--as", "seller"], { input })).toMatchObject({
      sku: "other",
    });
  });

  it("refuses a secret as an argument, and prints a problem as JSON", async () => {
    const secret = await run(["call", "confirmNotificationEmail", "--token", "hunter2"]);
    expect([secret.code, secret.stderr.includes("hunter2")]).toEqual([1, false]);
    expect(secret.stderr).toContain("never an argument");
    const { code, stdout } = await run(["call", "getOffer", "--public-id", "none", "--json"]);
    expect([code, JSON.parse(stdout).status]).toEqual([1, 404]);
  });
});

describe("souk offers export", () => {
  it("imports back unchanged, copies to another seller, and holds no formula", async () => {
    const [key, otherKey] = [await newSellerKey(server), await newSellerKey(server)];
    const seller = apiOf(server, key);
    const texts = [
      "=1+1",
      "'=1+1",
      "'60s",
      "-5",
      "@a",
      "a;=1+1",
      "Unknown",
      "a  b",
      'json:"x"',
      "1E+5",
      '"a\r\n=b", c',
    ];
    const offers = texts.map((text, index) => ({
      ...{ sku: text, title: text, brand: text, description: `${text}\n\n${text}`, category: "watches" },
      price: [null, { amount: "1.250", currency: "KWD" }, { amount: "1450.00", currency: "EUR" }][index % 3],
      location: { country: "NA", locality: text },
      images: ["https://shop.example/a,b.jpg", "https://shop.example/c.jpg"],
      attributes: { year: 2020, "Lug Width": 20, lug_width: "20", serviced: true, note: text },
    }));
    const { results } = await seller.call("upsertOffers", { offers, publish: true });
    expect(results.flatMap(({ problems }) => problems)).toEqual([]);
    await seller.call("markOfferSold", { public_id: results[0].public_id });
    await seller.call("withdrawOffer", { public_id: results[1].public_id });
    await seller.call("createOffer", { sku: texts[1] });

    const env = { SOUK_KEY: key };
    const { stdout } = await run(["offers", "export"], { env });
    const cells = parse(stdout, { bom: true }).flatMap((row) => row.flatMap((cell) => cell.split(";")));
    expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
    const file = join(scratch(), "stock.csv");
    writeFileSync(file, stdout);
    const report = await answerOf(["offers", "import", file, "--json"], { env });
    expect(report.rows.map(({ outcome, problems }) => [outcome, problems])).toEqual(
      texts.map(() => ["unchanged", []]),
    );

    await answerOf(["offers", "import", file, "--json"], { env: { SOUK_KEY: otherKey } });
    const [copy] = await apiOf(server, otherKey).all("listMyOffers", { sku: "a;=1+1" });
    expect(copy).toMatchObject(offers[5]);
  });
});
