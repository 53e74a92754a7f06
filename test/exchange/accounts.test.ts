import { afterEach, describe, expect, it, vi } from "vitest";
import { newAdministrator } from "../support/actors.ts";
import { DAY_MS, fromNow, travel } from "../support/clock.ts";
import { newApp, newDelivery, newHandoff, newPublisher, newStore } from "../support/exchange.ts";
import { call, ok, race, verdict } from "../support/http.ts";
import { expectBalancedLedger } from "../support/trade.ts";

const admin = await newAdministrator();

afterEach(() => expectBalancedLedger(admin));

describe("an app", () => {
  it("starts with the default terms, and its cap rises after 30 days", async () => {
    const { id, test } = await newApp(admin, "publisher");
    const defaults = {
      edition: "2026-10",
      billing_status: "inactive",
      revenue_share_bps: 7000,
      daily_delivery_cap: 100,
      connected: false,
    };
    expect(await ok(admin, "getApp", { id })).toMatchObject({
      ...defaults,
      id: expect.stringMatching(/^aixapp_[0-9a-f]{20}$/),
    });
    expect(test.api_key).toMatch(/^aix_test_pk_/);
    travel(30 * DAY_MS);
    expect((await ok(admin, "getApp", { id })).daily_delivery_cap).toBe(1000);
  });

  it("keeps agent keys and the console key to their own calls, and each can be replaced", async () => {
    const store = await newStore(admin);
    expect([
      verdict(await call(store.live, "getAccount")),
      verdict(await call(store.console, "getActivity")),
    ]).toEqual(Array(2).fill("401 unauthorized"));
    expect((await ok(store.console, "revokeAccountKey", { id: store.live.id })).advice).toContain(
      "receiver-secret/live/rotate",
    );
    const { console_key } = await ok(admin, "replaceConsoleKey", { id: store.id });
    const callers = [
      [store.live, "getActivity"],
      [store.console, "getAccount"],
      [{ api_key: console_key }, "getAccount"],
      [store.test, "getActivity"],
    ];
    expect(await Promise.all(callers.map(async ([as, id]) => (await call(as, id)).status))).toEqual([
      401, 401, 200, 200,
    ]);
  });

  it("names what blocks a store, and keeps a store's things from a publisher", async () => {
    expect((await ok((await newApp(admin, "receiver")).console, "getAccount")).blockers).toEqual([
      "domain",
      "billing",
      "campaign",
    ]);
    expect((await ok((await newStore(admin)).console, "getAccount")).blockers).toEqual([]);
    const publisher = await newApp(admin, "publisher");
    expect(verdict(await call(publisher.console, "addDomain", { domain: "blog.example" }))).toBe(
      "403 receiver_app_required",
    );
  });

  it("takes only a public https webhook, unless it runs on a laptop", async () => {
    const store = await newApp(admin, "receiver");
    const set = async (url, PUBLIC_ORIGIN = "https://market.example") =>
      (await call(store.console, "setWebhook", { environment: "test", url }, { settings: { PUBLIC_ORIGIN } }))
        .status;
    for (const url of [
      "http://store.example/",
      "https://192.0.2.1/",
      "https://db.internal/",
      "http://127.0.0.1:3000/",
    ])
      expect(await set(url)).toBe(400);
    expect(await set("http://127.0.0.1:3000/", "http://127.0.0.1:8787")).toBe(200);
  });
});

describe("a domain", () => {
  it("is verified by its token", async () => {
    const store = await newApp(admin, "receiver");
    const { token, domain, verification_url } = await ok(store.console, "addDomain", {
      domain: "Bücher.example",
    });
    expect(verification_url).toBe("https://xn--bcher-kva.example/.well-known/aix-verification.txt");
    const fetched = vi.spyOn(globalThis, "fetch");
    const verifyWith = async (response) => {
      fetched.mockImplementation(async () => response());
      return (await call(store.console, "verifyDomain", { domain })).body;
    };
    expect((await verifyWith(() => new Response("something else"))).cause).toBe("token_not_found");
    expect((await verifyWith(() => Response.redirect("https://other.example/"))).cause).toBe("http_302");
    expect((await verifyWith(() => new Response(`\uFEFF${token}\r\n`))).status).toBe("verified");
    expect(fetched).toHaveBeenLastCalledWith(
      verification_url,
      expect.objectContaining({ redirect: "manual" }),
    );
  });

  it.each(["co.uk", "myshopify.com", "example", "https://a.example/", "192.0.2.1", "a b.example"])(
    "is never %s",
    async (domain) => {
      expect(verdict(await call((await newApp(admin, "receiver")).console, "addDomain", { domain }))).toBe(
        "400 invalid_request",
      );
    },
  );

  it("has one owner, with the names above and below it, also in a race", async () => {
    const stores = await Promise.all([1, 2, 3].map(() => newApp(admin, "receiver")));
    const names = ["one.example", "www.one.example", "a.www.one.example"];
    const { tally } = await race(3, (n) =>
      call(admin, "vouchForDomain", { id: stores[n].id, domain: names[n], attestation: "Yes" }),
    );
    expect(tally).toEqual({ 201: 1, "409 domain_taken": 2 });
  });
});

describe("billing", () => {
  const settle = ({ id }, kind, amount_cents, reference = crypto.randomUUID()) =>
    call(admin, "recordSettlement", { id, kind, amount_cents, reference });
  const reverse = ({ body }) =>
    call(admin, "reverseSettlement", { id: body.app_id, settlement_id: body.id, reason: "Mistake" });
  const figures = (...all) =>
    Promise.all(
      all.map(async ({ id }) =>
        ok(admin, "getApp", { id }).then((app) => app.owed_cents + app.payable_cents),
      ),
    );

  /** Three charges of 100: the first publisher's, the second's, then the first's again. */
  async function newBooks() {
    const [first, second, store] = await Promise.all([
      newPublisher(admin),
      newPublisher(admin),
      newStore(admin, { campaign: { price_cents: 100 } }),
    ]);
    for (const publisher of [first, second, first]) await newDelivery(publisher, store);
    return { first, second, store };
  }

  it("collects the oldest charges first, and pays out only what was collected", async () => {
    const { first, second, store } = await newBooks();
    expect((await settle(first, "payout", 1)).body).toMatchObject({
      error: "settlement_too_large",
      max_cents: 0,
    });
    await settle(store, "collection", 150);
    expect(await figures(store, first, second)).toEqual([150, 70, 0]);
    await settle(store, "collection", 50);
    expect(await figures(store, first, second)).toEqual([100, 70, 70]);
    expect((await race(4, () => settle(first, "payout", 30))).tally).toEqual({
      201: 2,
      "422 settlement_too_large": 2,
    });
    expect((await ok(first.live, "getActivity")).earnings).toEqual({
      currency: "USD",
      accrued_cents: 140,
      lifetime_accrued_cents: 140,
      lifetime_collected_cents: 70,
      lifetime_paid_cents: 60,
      revenue_share_bps: 7000,
      status: "accruing",
    });
    expect((await race(3, () => settle(store, "collection", 100))).tally).toEqual({
      201: 1,
      "422 settlement_too_large": 2,
    });
  });

  it("records a reference once, and reverses a mistake once", async () => {
    const { first, second, store } = await newBooks();
    const collected = await settle(store, "collection", 300, "invoice-1");
    expect(verdict(await settle(store, "collection", 300, "invoice-1"))).toBe("200");
    expect(verdict(await settle(store, "collection", 1, "invoice-1"))).toBe(
      "409 settlement_reference_conflict",
    );
    const paid = await settle(first, "payout", 140);
    expect(verdict(await reverse(collected))).toBe("409 already_paid_out");
    await reverse(paid);
    await race(3, () => reverse(collected));
    expect(await figures(store, first, second)).toEqual([300, 0, 0]);
  });

  it("gives each party a statement, as JSON or CSV, and a publisher no receipt", async () => {
    travel(0);
    const { first, store } = await newBooks();
    const statement = await ok(store.console, "getAccountStatement");
    expect(await ok(admin, "getAppStatement", { id: store.id, month: statement.month })).toEqual(statement);
    const csv = (app) => call(app.console, "getAccountStatement", {}, { headers: { Accept: "text/csv" } });
    const [header, line] = (await csv(store)).text.split("\r\n");
    expect([header, line, statement.total_cents]).toEqual([
      Object.keys(statement.items[0]).join(),
      Object.values(statement.items[0]).join(),
      300,
    ]);
    expect(
      (await csv(first)).text + JSON.stringify(await ok(first.console, "getAccountStatement")),
    ).not.toContain("deliv_");
    expect((await ok(store.console, "getAccountStatement", { month: "2020-01" })).items).toEqual([]);
  });
});

it("activity counts a period, and lifetime figures outlast it", async () => {
  travel(0);
  const [publisher, store] = await Promise.all([newPublisher(admin), newStore(admin)]);
  await newDelivery(publisher, store);
  await newHandoff(publisher, store);
  await newHandoff(publisher, store, { intent: { country: "FR" } });
  await newHandoff(publisher, { domain: "nobody.example" });
  const now = fromNow(0);
  expect(await ok(publisher.live, "getActivity")).toMatchObject({
    principal_id: publisher.id,
    period: { days: 30, from: fromNow(-30 * DAY_MS), to: now },
    intents: { accepted: 4, last_accepted_at: now, average_quality: 82 },
    handoffs: {
      reported: 4,
      delivered: 1,
      awaiting_click: 1,
      not_delivered: { not_delivered: 1, consent_required: 1, delivery_failed: 0 },
    },
  });
  expect(await ok(store.live, "getActivity")).toMatchObject({
    deliveries: { received: 1, verified: 0, applied: 0, last_received_at: now, first_verified_at: null },
    spend: {
      period_charged_cents: 55,
      month_to_date_cents: 55,
      month_reserved_cents: 0,
      billing_status: "active",
    },
  });
  travel(2 * DAY_MS);
  expect((await ok(publisher.live, "getActivity", { days: 1 })).earnings).toMatchObject({
    accrued_cents: 0,
    lifetime_accrued_cents: 38,
  });
});
