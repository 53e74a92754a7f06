import { beforeEach, describe, expect, it } from "vitest";
import { newAdministrator, newOperator } from "../support/actors.ts";
import { beforeCommit } from "../support/database.ts";
import { call, ok, verdict } from "../support/http.ts";
import { signIn } from "../surfaces/console-session.ts";

const admin = await newAdministrator();

const PAGE = "/console/pricing";

const setPrices = (by_category) => ok(admin, "setPricing", { default_credits: 10, by_category });
const inForce = async () => (await ok(admin, "listPricingPolicies")).items[0];

beforeEach(async () => {
  await setPrices({ cars: 40 });
});

describe("a new pricing policy", () => {
  it("keeps the category prices that it leaves out, even a concurrent request's, and {} clears them", async () => {
    const overtaken = beforeCommit(() => setPrices({ boats: 90 }));
    expect((await ok(admin, "setPricing", { default_credits: 5 }, overtaken)).by_category).toEqual({
      boats: 90,
    });
    expect((await setPrices({})).by_category).toEqual({});
  });

  it("honours If-Match, also in a race", async () => {
    const headers = { "If-Match": `"${(await inForce()).version}"` };
    const overtaken = { headers, ...beforeCommit(() => setPrices({ boats: 90 })) };
    const answer = await call(admin, "setPricing", { default_credits: 5, by_category: {} }, overtaken);
    expect(verdict(answer)).toBe("412 version_conflict");
  });
});

describe("the pricing page", () => {
  it("refuses to save when stale, and then shows the prices in force", async () => {
    const { fill, post, submit } = await signIn(admin);
    const stale = await fill(PAGE, "setPricing", { default_credits: "12", by_category: "cars = 40" });
    const newer = await setPrices({ cars: 40, boats: 90 });
    const answer = await post(PAGE, stale);
    expect([answer.status, await inForce()]).toEqual([412, newer]);
    expect(answer.text).toContain("cars = 40\nboats = 90</textarea>");

    await submit(PAGE, "setPricing", { default_credits: "12", by_category: "" });
    expect((await inForce()).by_category).toEqual({});
  });

  it("keeps the category prices that its operator cannot read", async () => {
    const { submit } = await signIn(await newOperator(admin, ["pricing:write"]));
    await submit(PAGE, "setPricing", { default_credits: "12" });
    expect(await inForce()).toMatchObject({ default_credits: 12, by_category: { cars: 40 } });
  });
});
