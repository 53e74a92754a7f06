import { afterAll, beforeAll, expect, it } from "vitest";
import { apiOf, type Server, scratch, souk, startServer } from "./support.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer(["--empty"]);
});
afterAll(() => server.stop());

const demo = (...flags) => souk(["demo", "--data", server.data, ...flags]);

it("plays the marketplace and the exchange, charges once in each and prints no secret", async () => {
  const { code, stdout, stderr } = await demo();
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toContain(`curl -X POST '${server.origin}/api/v1/platform/seller-invitations' \\`);
  expect(stdout).toContain(`-d '{"body":"Then I'\\''ll make an offer."}'`);
  expect(stdout.match(/# 201 \(replayed\)/g)).toHaveLength(1);
  expect(stdout).toContain("balance fell from 30 to 20: the quote of 10, once");
  expect(stdout).toContain("The median of 5 others is 1550.00 EUR.");
  expect(stdout).toContain("The deal is completed at 1340.00 EUR, and confirmed by both sides.");
  expect(stdout).toContain("The finding is final.");
  expect(stdout).toMatch(/verifies against \/\.well-known\/jwks\.json: ".*hiking boots/i);
  expect(stdout).toContain("The delivery is claimed.");
  expect(stdout).toContain("The store was charged 50 cents, once. The publisher earned 35.");
  for (const secret of ["client_secret", "receiver_secret"]) expect(stdout).toContain(`"${secret}":"***"`);
  expect(stdout).not.toMatch(/souk_[a-z]+_[0-9a-f]|aix_[a-z_]+k_[0-9a-f]|_(secret|key)":"[^*]/);
});

it("runs again at another price, and leaves the ledger balanced and nothing for sale", async () => {
  const operator = apiOf(server, server.operatorKey);
  await operator.post("/api/v1/platform/pricing-policies", { default_credits: 7, by_category: {} });
  const { marketplace, exchange } = JSON.parse((await demo("--json")).stdout);
  expect(exchange).toMatchObject({ charged_cents: 50, earned_cents: 35, receipts_cleared: 1 });
  expect(marketplace).toMatchObject({ quoted_credits: 7, balance_before: 27, balance_after: 20 });
  const path = `/api/v1/platform/outcome-investigations/${marketplace.finding.investigation_id}/findings`;
  expect((await operator.get(path)).items).toMatchObject([{ status: "final" }]);
  expect((await operator.get("/api/v1/platform/ledger/check")).balanced).toBe(true);
  expect((await operator.get("/api/v1/offers")).total).toBe(0);
});

it("says what it needs when the folder has no operator key for the server", async () => {
  const { code, stderr } = await souk(["demo", "--data", scratch()], { env: { SOUK_URL: server.origin } });
  expect([code, stderr]).toEqual([1, expect.stringContaining("holds no operator key")]);
});
