import { once } from "node:events";
import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { Identities } from "../../src/cli/identities.ts";
import { startLocalServer } from "../../src/cli/runner/start.ts";
import { apiOf, launch, root, type Server, scratch, souk, startServer, whenServing } from "./support.ts";

const SAMPLE_NAMES = [
  "buyer",
  "operator",
  "publisher",
  "publisher-console",
  "seller",
  "store",
  "store-console",
];

const total = async (server) => (await apiOf(server).request("GET", "/api/v1/offers")).total;
const whenClosed = (origin) => vi.waitFor(() => expect(fetch(origin)).rejects.toThrow(), 20_000);

describe("a first start", () => {
  let server: Server;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server.stop());

  it("publishes marked samples, which the printed curl line finds", async () => {
    const { items } = await apiOf(server).request("GET", "/api/v1/offers", { query: { limit: 100 } });
    expect(items).toHaveLength(24);
    for (const { title } of items) expect(title).toMatch(/^\[Sample\] /);
    const [, url] = await vi.waitUntil(() => /curl '(.*)'/.exec(server.output.stderr));
    expect((await (await fetch(url)).json()).total).toBeGreaterThan(0);
  });

  it("has a sample publisher whose handoffs the sample store pays for", async () => {
    const [publisher, store] = ["publisher", "store"].map((name) =>
      apiOf(server, new Identities(server.data).read(name).api_key),
    );
    const session_id = "first-try";
    await publisher.post("/api/aix/intents", {
      session_id,
      message: "wide running shoes under $150",
      country: "US",
    });
    const { handoff_id } = await publisher.post("/api/aix/handoffs", {
      session_id,
      destination_url: "https://store.example/shoes",
    });
    await store.post(`/api/aix/handoffs/${handoff_id}/redeem`);
    expect((await store.get("/api/aix/deliveries")).deliveries).toMatchObject([{ price_cents: 50 }]);
  });

  it("keeps its secrets in private files and out of its output", () => {
    const identities = new Identities(server.data);
    expect(identities.names()).toEqual(SAMPLE_NAMES);
    for (const file of ["operator.key", "secrets.json", "identities/seller.json"]) {
      expect(statSync(join(server.data, file)).mode & 0o777).toBe(0o600);
    }
    const { HASH_SECRET } = JSON.parse(readFileSync(join(server.data, "secrets.json"), "utf8"));
    for (const secret of [server.operatorKey, identities.read("seller").api_key, HASH_SECRET]) {
      expect(JSON.stringify(server.output)).not.toContain(secret);
    }
  });

  it("logs requests as JSON lines on standard output", async () => {
    const id = (await fetch(`${server.origin}/nowhere`)).headers.get("X-Request-Id");
    await vi.waitUntil(() => server.output.stdout.includes(id), 20_000);
    const entries = server.output.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(entries).toContainEqual(expect.objectContaining({ request_id: id, status: 404 }));
  });

  it("refuses a second server on its folder", async () => {
    const { code, stderr } = await souk(["serve", "--port", "0", "--data", server.data]);
    expect(code).toBe(1);
    expect(stderr).toContain(`already served at ${server.origin}`);
    expect(await total(server)).toBe(24);
  });
});

it("keeps its data over a restart, and its identities follow it to the new port", async () => {
  const data = scratch();
  const identities = new Identities(data);
  const foreign = { origin: "https://other.example", api_key: "souk_pk_other" };
  identities.add("foreign", foreign);
  const first = await startServer([], { data });
  const secrets = readFileSync(join(data, "secrets.json"), "utf8");
  expect((await first.stop("SIGINT")).code).toBe(0);
  await whenClosed(first.origin);

  // What a crash leaves in the middle of the samples: a claim by a dead process, and the samples still owed.
  const dead = launch(process.execPath, ["--version"]);
  await dead.ended;
  writeFileSync(join(data, "server.json"), JSON.stringify({ pid: dead.child.pid, origin: first.origin }));
  writeFileSync(join(data, "samples.pending"), "");
  rmSync(identities.path("store"));

  const second = await startServer([], { data });
  onTestFinished(() => second.stop());
  expect(second.operatorKey).toBe(first.operatorKey);
  expect(readFileSync(join(data, "secrets.json"), "utf8")).toBe(secrets);
  expect(await total(second)).toBe(24);
  expect(identities.names()).toEqual([...SAMPLE_NAMES, "foreign"].sort());
  const seller = apiOf(second, identities.read("seller").api_key);
  expect((await seller.get("/api/v1/my/credits")).balance).toBe(200);
  expect(await seller.all("listMyMandates")).toMatchObject([{ status: "active" }]);
  expect(await apiOf(second, identities.read("store-console").api_key).all("listCampaigns")).toHaveLength(1);
  expect(identities.read("seller").origin).toBe(second.origin);
  expect(identities.read("foreign")).toEqual(foreign);
});

it("finishes a first start that died before its operator was committed", async () => {
  const data = scratch();
  writeFileSync(join(data, "operator.key"), "souk_ok_never_committed\n");
  writeFileSync(join(data, "secrets.json"), "{}");
  const server = await startServer(["--empty"], { data });
  onTestFinished(() => server.stop());
  const { items } = await apiOf(server, server.operatorKey).request("GET", "/api/v1/platform/operators");
  expect(items).toHaveLength(1);
  expect(await total(server)).toBe(0);
  expect(new Identities(data).names()).toEqual([]);
});

it.each([
  [[], true],
  [["--no-rate-limits"], false],
])("with flags %j, limits failed authentication: %s", async (flags, isLimited) => {
  const server = await startServer(["--empty", ...flags]);
  onTestFinished(() => server.stop());
  const statuses = new Set();
  for (let count = 0; count < 300 && !statuses.has(429); count++) {
    const response = await fetch(`${server.origin}/api/v1/me`, {
      headers: { Authorization: "Bearer souk_pk_0" },
    });
    await response.text();
    statuses.add(response.status);
  }
  expect([...statuses]).toEqual(isLimited ? [401, 429] : [401]);
});

it("stops whole when npm is told to stop", async () => {
  const data = scratch();
  const npm = launch("npm", ["start", "--", "--empty", "--port", "0", "--data", data], { cwd: root });
  const origin = await whenServing(npm);
  npm.child.kill("SIGTERM");
  await npm.ended;
  await whenClosed(origin);
  expect(existsSync(join(data, "server.json"))).toBe(false);
});

it("runs inside another program, with settings and the scheduled jobs", async () => {
  const data = scratch();
  const server = await startLocalServer({
    data,
    port: 0,
    empty: true,
    settings: { PUBLIC_ORIGIN: "https://market.example" },
  });
  try {
    expect((await (await fetch(`${server.origin}/nowhere`)).json()).type).toBe(
      "https://market.example/problems/not_found",
    );
    await expect(server.fireCron()).resolves.toBeUndefined();
  } finally {
    await server.stop();
  }
  await whenClosed(server.origin);
});

it("names a port that is in use", async () => {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  onTestFinished(() => holder.close());
  const { port } = holder.address();
  const { code, stderr } = await souk(["serve", "--port", String(port), "--data", scratch()]);
  expect(code).toBe(1);
  expect(stderr).toContain(`Port ${port} is in use`);
});

it.each([
  [["--set", "COLOUR=red"], 'no setting "COLOUR"'],
  [["--set", "RATE_LIMITS=maybe"], "RATE_LIMITS as given is not valid"],
  [["--set", "RATE_LIMITS"], "NAME=VALUE"],
  [["--set", `HASH_SECRET=${"x".repeat(40)}`], "never an argument"],
  [["--port", "http"], "whole number"],
])("refuses %j before it writes anything", async (flags, message) => {
  const data = join(scratch(), "new");
  const { code, stderr } = await souk(["serve", "--port", "0", "--data", data, ...flags]);
  expect(code).toBe(1);
  expect(stderr).toContain(message);
  expect(existsSync(data)).toBe(false);
});
