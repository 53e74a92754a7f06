import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { Identities } from "../../src/cli/identities.ts";
import { apiOf, approve, invite, type Server, scratch, souk, startServer } from "./support.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer(["--empty"]);
});
afterAll(() => server.stop());

function newAgent(market = server) {
  const data = scratch();
  const activate = (args = [], input = "") =>
    souk(["activate", ...args], { env: { SOUK_URL: market.origin, SOUK_DATA: data }, input });
  const tokenFor = async (invitation, args = [], terms = {}) =>
    approve(market, invitation, (await activate(args)).stdout.trim(), terms);
  return { data, activate, tokenFor, identities: new Identities(data) };
}

it("activates in two steps, survives a wrong token, and prints no secret", async () => {
  const { data, activate, tokenFor, identities } = newAgent();
  const invitation = await invite(server);
  const token = await tokenFor(invitation);
  // The first step again must not replace the secret that was approved.
  expect(JSON.parse((await activate(["--json"])).stdout).client_binding_hash).toMatch(/^[0-9a-f]{64}$/);
  expect(await activate([invitation], "souk_rt_wrong")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("do not match"),
  });

  const { code, stdout, stderr } = await activate([invitation, "--json"], `\ufeff${token}\r\n`);
  expect(code).toBe(0);
  expect(stderr).toContain("profile: seller_pilot_v1");
  const { api_key } = identities.read("seller");
  const me = await apiOf(server, api_key).request("GET", "/api/v1/me");
  expect(JSON.parse(stdout)).toMatchObject({ name: "seller", participant_id: me.participant_id });
  expect(stdout + stderr).not.toMatch(/souk_(pk|rt)_/);
  expect(statSync(identities.path("seller")).mode & 0o777).toBe(0o600);
  expect(readdirSync(join(data, "activations"))).toEqual([]);
});

it("overwrites a key only with --replace", async () => {
  const { activate, tokenFor, identities } = newAgent();
  const invitation = await invite(server);
  await activate([invitation], await tokenFor(invitation));
  const before = identities.read("seller");

  const token = await tokenFor(invitation, ["--replace"], { recovery: true });
  expect((await activate([invitation], token)).stderr).toContain('"seller" exists');
  expect(identities.read("seller")).toEqual(before);

  expect((await activate([invitation, "--replace"], token)).code).toBe(0);
  const me = await apiOf(server, identities.read("seller").api_key).request("GET", "/api/v1/me");
  expect(me.participant_id).toBe(before.participant_id);
});

it("keeps both keys when two take one name at once", () => {
  const { identities } = newAgent();
  const names = ["a", "b"].map((api_key) => identities.add("shop", { origin: server.origin, api_key }));
  expect(names.map((name) => identities.read(name).api_key)).toEqual(["a", "b"]);
});

it("does not redeem at a server that claims another origin", async () => {
  const other = await startServer(["--empty", "--set", "PUBLIC_ORIGIN=https://market.example"]);
  onTestFinished(() => other.stop());
  const { activate, tokenFor, identities } = newAgent(other);
  const invitation = await invite(other);
  const { code, stderr } = await activate([invitation], await tokenFor(invitation));
  expect(code).toBe(1);
  expect(stderr).toContain("says that it is https://market.example");
  expect(identities.names()).toEqual([]);
  const path = `/api/v1/platform/seller-invitations/${invitation}`;
  expect((await apiOf(other, other.operatorKey).request("GET", path)).status).toBe("pending");
});

it.each([
  [[`invitation_${"0".repeat(32)}`], "has begun"],
  [["souk_rt_misplaced"], "The token goes on standard input"],
  [["--as", "../shop"], "cannot name an identity"],
  [["--role", "king"], "seller"],
])("refuses %j", async (args, message) => {
  const { code, stderr } = await newAgent().activate(args);
  expect(code).toBe(1);
  expect(stderr).toContain(message);
});
