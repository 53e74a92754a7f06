import { describe, expect, it } from "vitest";
import { activate, approve, newAdministrator, newBuyer, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow, HOUR_MS, MINUTE_MS, travel } from "../support/clock.ts";
import { beforeCommit, rows } from "../support/database.ts";
import { call, ok, race, runCron, verdict } from "../support/http.ts";
import { publish } from "../support/offers.ts";
import { delegate, eventsOf, grant, mandate, newLead, newTrader, open } from "../support/trade.ts";

const admin = await newAdministrator();

const scopesOf = async (as) => (await ok(as, "getMe")).scopes;
const works = async (as) => (await call(as, "getMe")).status === 200;

async function listAndOpen(seller) {
  const { quote } = await newLead(seller, await newBuyer(admin));
  return open(seller, quote);
}

describe("a seller trades on day 31 and day 91, having been warned", () => {
  it.each([
    ["by renewal", (seller) => activate(admin, seller.invitation, { renewal: true })],
    ["by self-renewal", (seller) => ok(seller, "rotateKey")],
  ])("%s", async (_, renew) => {
    travel(0);
    let seller = await newTrader(admin, { terms: { self_renew_until: fromNow(365 * DAY_MS) } });
    const { public_id } = await publish(seller, { sku: "first" });
    for (let day = 1; day <= 91; day += 1) {
      travel(DAY_MS);
      if (day % 30 === 1 && day > 1) await listAndOpen(seller);
      if (day % 28 !== 0) continue;
      await runCron();
      await runCron();
      const warnings = await eventsOf(seller, "key.expiring");
      expect(warnings).toHaveLength(day / 28);
      expect(warnings.at(-1)).toMatchObject({ key_id: seller.key_id, expires_at: seller.expires_at });
      expect(await eventsOf(seller, "offer.expiring")).toMatchObject(
        day === 84 ? [{ public_id, sku: "first" }] : [],
      );
      seller = { ...seller, ...(await renew(seller)) };
    }
    await runCron();
    expect(await eventsOf(seller, "offer.expired")).toMatchObject([{ public_id }]);
    expect((await ok(seller, "listMyMandates")).items).toMatchObject([
      { id: seller.mandate.id, spent_credits: 30 },
    ]);
  });
});

describe("renewal", () => {
  it("leaves the old key working until the redemption, and grants that were not carried over stay ended", async () => {
    const old = await newTrader(admin);
    const agent = await approve(admin, old.invitation, { renewal: true, carry_over: false });
    expect(await works(old)).toBe(true);
    const renewed = await ok(agent, "redeemSellerInvitation", agent.redemption);
    expect(await works(old)).toBe(false);
    expect(await scopesOf(renewed)).not.toContain("conversations:open");
    expect((await ok(admin, "getMandate", { id: old.mandate.id })).status).toBe("ended_with_key");
    const later = await activate(admin, old.invitation, { renewal: true, carry_over: true });
    expect(await scopesOf(later)).not.toContain("conversations:open");
  });

  it.each(["renewal", "recovery"])(
    "as %s carries grants over from a key that has expired",
    async (purpose) => {
      const old = await newTrader(admin);
      travel(45 * DAY_MS);
      const renewed = await activate(admin, old.invitation, { [purpose]: true, carry_over: true });
      expect((await listAndOpen(renewed)).mandate_id).toBe(old.mandate.id);
    },
  );

  it("works for a buyer too", async () => {
    const old = await newBuyer(admin);
    const renewed = await activate(admin, old.invitation, { renewal: true }, "Buyer");
    expect(renewed.participant_id).toBe(old.participant_id);
    expect(await scopesOf(renewed)).toEqual([
      "offers:read",
      "contact_requests:write",
      "contact_requests:read",
      "conversations:read",
      "messages:write",
      "evidence:write",
    ]);
  });

  it.each([
    { recovery: true, renewal: true },
    { carry_over: true },
    { self_renew_until: "2999-01-01T00:00:00Z" },
  ])("refuses the terms %j", (terms) => expect(newSeller(admin, terms)).rejects.toThrow("invalid_request"));
});

describe("self-renewal", () => {
  const newRenewer = () => newTrader(admin, { terms: { self_renew_until: fromNow(10 * DAY_MS) } });

  it("needs the owner's approval, and ends on its date", async () => {
    expect(verdict(await call(await newSeller(admin), "rotateKey"))).toBe("403 self_renewal_not_approved");
    const rotated = await ok(await newRenewer(), "rotateKey");
    travel(10 * DAY_MS);
    expect(verdict(await call(rotated, "rotateKey"))).toBe("403 self_renewal_not_approved");
  });

  it("survives a lost answer, until the new key makes a write", async () => {
    const old = await newRenewer();
    const lost = await ok(old, "rotateKey");
    expect(await works(old)).toBe(false);
    travel(4 * MINUTE_MS);
    const kept = await ok(old, "rotateKey");
    expect(await works(lost)).toBe(false);
    await listAndOpen(kept);
    expect(verdict(await call(old, "rotateKey"))).toBe("401 unauthorized");
    expect(await works(kept)).toBe(true);
  });

  it.each([
    ["five minutes", () => travel(5 * MINUTE_MS)],
    ["a recovery", (old) => approve(admin, old.invitation, { recovery: true })],
    ["its revocation", (old) => ok(admin, "revokeKey", { key_id: old.key_id })],
    ["the new key's revocation", (_, lost) => ok(admin, "revokeKey", { key_id: lost.key_id })],
  ])("gives the old key nothing after %s", async (_, end) => {
    const old = await newRenewer();
    await end(old, await ok(old, "rotateKey"));
    expect(verdict(await call(old, "rotateKey"))).toBe("401 unauthorized");
  });

  it("does not lengthen the old key's time when it rotates again", async () => {
    const old = await newRenewer();
    await ok(old, "rotateKey");
    travel(4 * MINUTE_MS);
    await ok(old, "rotateKey");
    travel(MINUTE_MS);
    expect(verdict(await call(old, "rotateKey"))).toBe("401 unauthorized");
  });

  it("does not lock out an agent whose first request arrives after its retry", async () => {
    const old = await newRenewer();
    const held = await ok(old, "rotateKey");
    await ok(old, "rotateKey");
    await listAndOpen(await ok(held, "rotateKey"));
  });

  it("leaves one live key, with the grants, when rotations race", async () => {
    const old = await newRenewer();
    const { answers } = await race(3, () => call(old, "rotateKey"));
    const live = [];
    for (const { body } of answers) if (await works(body)) live.push(body);
    expect(live).toHaveLength(1);
    expect(await scopesOf(live[0])).toContain("conversations:open");
  });
});

describe("delegations and mandates", () => {
  it("end on their own date, and attach only to a key that is live at the commit", async () => {
    const seller = await newSeller(admin);
    await delegate(admin, seller, { scopes: ["credits:read"], expires_at: fromNow(HOUR_MS) });
    expect(await scopesOf(seller)).toContain("credits:read");
    travel(HOUR_MS + 1000);
    expect(await scopesOf(seller)).not.toContain("credits:read");

    await expect(mandate(admin, await newBuyer(admin))).rejects.toThrow("key_not_eligible");
    await expect(delegate(admin, seller, { scopes: ["offers:write"] })).rejects.toThrow("invalid_request");
    const revocation = beforeCommit(() => ok(admin, "revokeKey", { key_id: seller.key_id }));
    const terms = { key_id: seller.key_id, scopes: ["credits:read"], owner_attestation: "Yes" };
    expect(verdict(await call(admin, "createDelegation", terms, revocation))).toBe("409 key_not_eligible");
  });
});

describe("the event feed", () => {
  it("brings what a key could not see once it can, and repeats nothing", async () => {
    const seller = await newSeller(admin);
    await grant(admin, seller, 1);
    await newLead(seller, await newBuyer(admin));
    const before = await ok(seller, "listEvents");
    await delegate(admin, seller);
    const after = await ok(seller, "listEvents", { after: before.next_cursor });
    expect([before, after].map(({ items }) => items.map(({ type }) => type))).toEqual([
      ["contact_request.received"],
      ["credits.granted"],
    ]);
    expect((await ok(seller, "listEvents", { after: after.next_cursor })).items).toEqual([]);
  });

  it("shows what the key's scopes may see, in order, and always gives a cursor", async () => {
    const seller = await newSeller(admin);
    await grant(admin, seller, 1);
    expect(await ok(seller, "listEvents")).toEqual({ items: [], next_cursor: "0" });
    await delegate(admin, seller);
    travel(-HOUR_MS);
    await grant(admin, seller, 2);
    const first = await ok(seller, "listEvents", { limit: 1 });
    const second = await ok(seller, "listEvents", { after: first.next_cursor });
    expect([...first.items, ...second.items].map(({ data }) => data.amount)).toEqual([1, 2]);
    expect(await ok(seller, "listEvents", { after: second.next_cursor })).toEqual({ ...second, items: [] });
  });
});

it("cron drops replay records after 72 hours, spent tokens, and audit rows after 12 months", async () => {
  travel(400 * DAY_MS);
  const seller = await newTrader(admin);
  const conversation = await listAndOpen(seller);
  const count = async (from) => (await rows(`select count(*) as count from ${from}`))[0].count;
  const kept = async () => {
    await runCron();
    const sources = ["approvals where token_hash is not null", "idempotency_records", "audit_events"];
    return (await Promise.all(sources.map(count))).map(Boolean);
  };
  const entries = await count("ledger_entries");
  expect(await kept()).toEqual([true, true, true]);
  travel(71 * HOUR_MS);
  expect(await kept()).toEqual([false, true, true]);
  travel(361 * DAY_MS);
  expect(await kept()).toEqual([false, false, true]);
  travel(3 * DAY_MS);
  expect(await kept()).toEqual([false, false, false]);
  expect(await count("ledger_entries")).toBe(entries);
  expect(await count(`conversations where id = '${conversation.id}'`)).toBe(1);
});
