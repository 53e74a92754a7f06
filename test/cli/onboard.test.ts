import { afterAll, beforeAll, expect, it } from "vitest";
import { Identities } from "../../src/cli/identities.ts";
import { apiOf, type Server, scratch, souk, startServer } from "./support.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer(["--empty"]);
});
afterAll(() => server.stop());

const APPROVED = ["--attestation", "By telephone"];
const TERMS = ["--delegate", "--max-per-opening", "10", "--max-total", "50", "--credits", "100"];

const operator = () => apiOf(server, server.operatorKey);
const onboard = (...args) =>
  souk(["onboard", ...args], { env: { SOUK_URL: server.origin, SOUK_KEY: server.operatorKey } });
const stepsOf = async (...args) => JSON.parse((await onboard(...args, "--json")).stdout).steps;
const outcomes = (steps) => steps.map(({ step, outcome }) => `${step} ${outcome}`).join(", ");

async function newAgent(role) {
  const data = scratch();
  const activate = (args, input) =>
    souk(["activate", "--role", role, ...args], { env: { SOUK_URL: server.origin, SOUK_DATA: data }, input });
  async function redeem([invitation, approval]) {
    await activate([invitation.id], approval.redemption_token);
    return apiOf(server, new Identities(data).read(role).api_key);
  }
  return { hash: (await activate([])).stdout.trim(), redeem };
}

it("takes a seller to a funded key with one command run again, and repeats nothing", async () => {
  const agent = await newAgent("seller");
  const command = [
    "ann@shop.example",
    "--name",
    "Ann's",
    "--binding-hash",
    agent.hash,
    ...APPROVED,
    ...TERMS,
  ];
  const first = await stepsOf(...command);
  expect(outcomes(first)).toBe("invitation created, approval created, activation waiting");
  expect(outcomes(await stepsOf(...command))).toBe(
    "invitation existing, approval existing, activation waiting",
  );

  const seller = await agent.redeem(first);
  await Promise.all([onboard(...command), onboard(...command)]);
  expect((await seller.get("/api/v1/my/credits")).balance).toBe(100);
  const mandates = await seller.all("listMyMandates");
  expect(mandates).toMatchObject([{ max_credits_per_opening: 10, max_total_credits: 50 }]);

  await operator().request("DELETE", `/api/v1/platform/mandates/${mandates[0].id}`);
  const audit = await operator().all("listAuditEvents");
  const again = await stepsOf("Ann@Shop.example", ...APPROVED, ...TERMS);
  expect(again.map(({ outcome }) => outcome)).toEqual(Array(5).fill("existing"));
  expect(again[3]).toMatchObject({ step: "mandate", status: "revoked" });
  const raised = await onboard(first[0].id, ...APPROVED, "--max-per-opening", "10", "--max-total", "99");
  expect([raised.code, raised.stderr]).toEqual([1, expect.stringContaining("on other terms")]);
  expect(await operator().all("listAuditEvents")).toEqual(audit);
});

it("onboards a buyer step by step, and replaces a lost token only when asked", async () => {
  const agent = await newAgent("buyer");
  const buyer = ["bo@home.example", "--role", "buyer"];
  expect((await onboard(...buyer, "--name", "Bo")).stderr).toContain("--binding-hash");
  expect((await onboard(...buyer, "--name", "Other")).stderr).toContain('already invited as "Bo"');
  const approval = [...buyer, "--binding-hash", agent.hash, ...APPROVED];
  expect((await onboard(...approval)).stdout).toContain("souk_rt_");
  const api = await agent.redeem(await stepsOf(...approval, "--new-token"));
  expect((await api.get("/api/v1/me")).scopes).toContain("contact_requests:write");
});

it.each([
  [["new@shop.example"], "add --name"],
  [["nobody", "--name", "N"], "e-mail address or an invitation's id"],
  [["new@shop.example", "--name", "N", "--delegate"], "--attestation"],
  [["new@shop.example", "--name", "N", "--max-total", "5"], "both"],
  [["new@shop.example", "--name", "N", "--credits", "1,000"], "whole number"],
  [["new@shop.example", "--name", "N", "--binding-hash", "abc"], "64 lowercase hex"],
  [["new@shop.example", "--name", "N", "--role", "buyer", "--credits", "5"], "pays nothing"],
])("refuses %j and stores nothing", async (args, message) => {
  const audit = await operator().all("listAuditEvents");
  const { code, stderr } = await onboard(...args);
  expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(await operator().all("listAuditEvents")).toEqual(audit);
});
