import { describe, expect, it } from "vitest";
import { newAdministrator, newBuyer, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow } from "../support/clock.ts";
import { call, ok, race, verdict } from "../support/http.ts";
import { delegate, mandate, newLead, newTrader, open } from "../support/trade.ts";

const admin = await newAdministrator();

const LIMITS = { max_credits_per_opening: 10, max_total_credits: 10 };

describe.each([
  ["Mandate", LIMITS, { max_total_credits: 11 }],
  ["Delegation", { scopes: ["credits:read", "messages:write"] }, { scopes: ["credits:read"] }],
])("create%s", (name, terms, otherTerms) => {
  const post = ({ key_id }, changes) =>
    call(admin, `create${name}`, { key_id, owner_attestation: "By telephone", ...terms, ...changes });

  it("records the same one once, however many race", async () => {
    const seller = await newSeller(admin);
    const { answers, tally } = await race(8, (n) =>
      post(seller, { owner_attestation: "By telephone".padEnd(12 + n) }),
    );
    expect(tally).toEqual({ 201: 1, 200: 7 });
    const { items } = await ok(admin, `list${name}s`, { key_id: seller.key_id });
    const holder = {
      participant_id: seller.participant_id,
      participant_name: seller.invitation.display_name,
    };
    expect(answers.map(({ body }) => [{ ...body, ...holder }])).toEqual(Array(8).fill(items));
  });

  it("records another for other terms, another approval or key, or after a revocation", async () => {
    const seller = await newSeller(admin);
    const { id } = (await post(seller)).body;
    for (const changes of [otherTerms, { owner_attestation: "By letter" }, { expires_at: fromNow(DAY_MS) }]) {
      expect(verdict(await post(seller, changes))).toBe("201");
    }
    expect(verdict(await post(await newSeller(admin)))).toBe("201");
    await ok(admin, `revoke${name}`, { id });
    expect(verdict(await post(seller))).toBe("201");
  });
});

it("takes a delegation's scopes in any order", async () => {
  const seller = await newSeller(admin);
  const { id } = await delegate(admin, seller, { scopes: ["credits:read", "messages:write"] });
  expect((await delegate(admin, seller, { scopes: ["messages:write", "credits:read"] })).id).toBe(id);
});

it("does not refill a spent mandate that is posted again", async () => {
  const seller = await newTrader(admin, { limits: LIMITS });
  await open(seller, (await newLead(seller, await newBuyer(admin))).quote);
  expect(await mandate(admin, seller, LIMITS)).toMatchObject({ id: seller.mandate.id, spent_credits: 10 });
});

it("refuses a mandate with more for one opening than in all", async () => {
  const limits = { ...LIMITS, max_credits_per_opening: 11 };
  await expect(mandate(admin, await newSeller(admin), limits)).rejects.toThrow(
    "max_credits_per_opening: Must",
  );
});
