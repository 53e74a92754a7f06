import { afterEach, describe, expect, it } from "vitest";
import { invite, newAdministrator, newBuyer, newOperator, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow, HOUR_MS, travel } from "../support/clock.ts";
import { rows } from "../support/database.ts";
import { call, ok, race, verdict } from "../support/http.ts";
import {
  balanceOf,
  eventsOf,
  expectBalancedLedger,
  grant,
  grantTerms,
  newConversation,
} from "../support/trade.ts";

const admin = await newAdministrator();
const newGranter = () => newOperator(admin, ["credits:grant:promotional"]);

afterEach(() => expectBalancedLedger(admin));

describe("a grant", () => {
  it("goes to an activated seller, who starts with nothing", async () => {
    const [granter, seller] = await Promise.all([newGranter(), newSeller(admin)]);
    expect(await balanceOf(admin, seller)).toBe(0);
    const { id } = await grant(granter, seller, 1000);
    expect(await ok(granter, "getGrant", { grant_id: id })).toMatchObject({
      amount: 1000,
      limits_version: 1,
    });
    expect(await balanceOf(admin, seller)).toBe(1000);

    const tryGrant = async (to, amount) =>
      verdict(await call(granter, "grantCredits", grantTerms(to, amount)));
    expect(await tryGrant(seller, 1001)).toBe("422 grant_limit_exceeded");
    for (const amount of [0, -5, 1.5]) expect(await tryGrant(seller, amount)).toBe("400 invalid_request");
    expect(await tryGrant({ invitation: await invite(admin) }, 5)).toBe("409 not_activated");
    expect(await tryGrant(await newBuyer(admin), 5)).toBe("404 not_found");
  });

  it("is made once for a seller and reference, whatever the keys", async () => {
    const seller = await newSeller(admin);
    const terms = grantTerms(seller, 70, "welcome");
    const { answers, tally } = await race(20, () => call(admin, "grantCredits", terms));
    expect(tally).toEqual({ 201: 1, 200: 19 });
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
    expect(verdict(await call(admin, "grantCredits", { ...terms, amount: 71 }))).toBe(
      "409 grant_reference_conflict",
    );
    expect(await balanceOf(admin, seller)).toBe(70);
    expect(
      verdict(await call(admin, "grantCredits", grantTerms(await newSeller(admin), 70, "welcome"))),
    ).toBe("201");
  });

  it("never takes an operator past 10,000 in a rolling day, and says when there is room", async () => {
    const [granter, seller] = await Promise.all([newGranter(), newSeller(admin)]);
    travel(0);
    const roomAt = fromNow(DAY_MS);
    const first = await grant(granter, seller, 1000);
    travel(HOUR_MS);
    const { tally } = await race(30, () => call(granter, "grantCredits", grantTerms(seller, 1000)));
    expect(tally).toEqual({ 201: 9, "422 grant_limit_exceeded": 21 });
    expect(await balanceOf(admin, seller)).toBe(10_000);

    await ok(admin, "reverseGrant", { grant_id: first.id, amount: 1000, reference: "undo", reason: "Test" });
    expect((await call(granter, "grantCredits", grantTerms(seller, 1))).body.available_at).toBe(roomAt);
    expect(
      verdict(await call(granter, "grantCredits", grantTerms(seller, 1000, first.grant_reference))),
    ).toBe("200");
    await grant(await newGranter(), seller, 1);
    travel(23 * HOUR_MS);
    await grant(granter, seller, 1000);
    expect(verdict(await call(granter, "grantCredits", grantTerms(seller, 1)))).toBe(
      "422 grant_limit_exceeded",
    );
  });
});

describe("a reversal", () => {
  const reverse = (grant_id, amount, reference = crypto.randomUUID()) =>
    call(admin, "reverseGrant", { grant_id, amount, reference, reason: "Test" });

  it("never passes what is unreversed, and is made once for a reference", async () => {
    const seller = await newSeller(admin);
    const [{ id }] = await Promise.all([grant(admin, seller, 50), grant(admin, seller, 500)]);
    expect((await race(5, () => reverse(id, 10, "same"))).tally).toEqual({ 201: 1, 200: 4 });
    expect(verdict(await reverse(id, 11, "same"))).toBe("409 reversal_reference_conflict");
    expect((await race(10, () => reverse(id, 15))).tally).toEqual({ 201: 2, "422 reversal_too_large": 8 });
    expect(await balanceOf(admin, seller)).toBe(510);
  });

  it("never passes the balance, and shows in the seller's statement and feed", async () => {
    const { seller, conversation } = await newConversation(admin);
    const [{ id }] = (await ok(admin, "listGrants", { invitation_public_id: seller.invitation.public_id }))
      .items;
    expect((await reverse(id, 100)).body.reversible_credits).toBe(90);
    await reverse(id, 90);
    expect(await ok(seller, "getMyCredits")).toEqual({ balance: 0 });
    expect((await ok(seller, "listMyCreditEntries")).items).toMatchObject([
      { kind: "reversal", amount: -90, balance_after: 0 },
      { kind: "conversation", amount: -10, balance_after: 90, reference: conversation.id },
      { kind: "grant", amount: 100, balance_after: 100, reference: id },
    ]);
    expect(await eventsOf(seller, "credits.reversed")).toEqual([{ grant_id: id, amount: 90 }]);
  });
});

it.each([
  ["ledger_accounts", "balance", "balance_differs_from_entries"],
  ["ledger_transfers", "amount", "transfer_unbalanced"],
  ["ledger_entries", "balance_after", "running_balance_wrong"],
])("the ledger check notices a change to %s.%s", async (table, column, code) => {
  await grant(admin, await newSeller(admin), 5);
  const shift = (by) => rows(`update ${table} set ${column} = ${column} + ${by} where rowid = 1`);
  await shift(1);
  expect(await ok(admin, "checkLedger")).toMatchObject({ balanced: false, problems: [{ code }] });
  await shift(-1);
});
