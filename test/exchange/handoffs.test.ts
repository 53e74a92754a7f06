import { afterEach, describe, expect, it } from "vitest";
import { newAdministrator } from "../support/actors.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, travel } from "../support/clock.ts";
import { beforeCommit, rows } from "../support/database.ts";
import {
  BROWSER,
  newApp,
  newDelivery,
  newHandoff,
  newIntent,
  newPublisher,
  newStore,
  report,
  shopper,
} from "../support/exchange.ts";
import { call, newAddress, ORIGIN, ok, race, send, verdict } from "../support/http.ts";
import { expectBalancedLedger } from "../support/trade.ts";

const admin = await newAdministrator();

async function newPair({ edition, campaign } = {}) {
  const [publisher, store] = await Promise.all([
    newPublisher(admin, edition),
    newStore(admin, { edition, campaign }),
  ]);
  const hand = (terms) => newHandoff(publisher, store, terms);
  return {
    publisher,
    store,
    hand,
    redeem: ({ handoff_id }, fields, options) =>
      ok(store.live, "redeemHandoff", { handoff_id, ...fields }, options),
    land: ({ handoff_id }, { headers }) =>
      ok(
        undefined,
        "landHandoff",
        { aix: handoff_id },
        { headers: { Origin: `https://www.${store.domain}`, ...headers } },
      ),
    charged: async () => (await ok(store.console, "getAccountStatement")).total_cents,
  };
}

const click = async ({ handoff_id }, options) =>
  (await ok(undefined, "clickHandoff", { handoff_id }, options)).url;

afterEach(() => expectBalancedLedger(admin));

describe("a report", () => {
  it("charges nothing, and adds aix to the URL byte for byte", async () => {
    const { store, hand, charged } = await newPair();
    const page = `https://WWW.${store.domain}/a%2fb/../é?x=1&&y=%7e+z`;
    const {
      session_id: _,
      intent: __,
      ...answer
    } = await hand({ handoff: { destination_url: `${page}&aix=old#part?q` } });
    const { handoff_id } = answer;
    expect(answer).toEqual({
      status: "delivers_on_click",
      handoff_id: expect.stringMatching(/^aixho_[0-9a-f]{32}$/),
      aix_param: `aix=${handoff_id}`,
      landing_url: `${page}&aix=${handoff_id}#part?q`,
      handoff_url: `${ORIGIN}/h/${handoff_id}`,
      delivered: false,
      environment: "live",
      earnings_cents: 0,
      quality_score: 82,
    });
    expect(await charged()).toBe(0);
  });

  it("needs an intent, says so in plain JSON, and can then be sent again under its key", async () => {
    const { publisher, store } = await newPair();
    const intent = newIntent();
    const again = () =>
      report(publisher, store, intent.session_id, {}, { headers: { "Idempotency-Key": "early" } });
    const early = await again();
    expect([early.status, early.headers.get("Content-Type")]).toEqual([409, "application/json"]);
    expect(early.body).toMatchObject({
      status: "no_active_intent",
      handoff_url: expect.stringContaining(store.domain),
    });
    await ok(publisher.live, "submitIntent", intent);
    expect((await again()).body.status).toBe("delivers_on_click");
  });

  it("takes a product's blank fields as absent", async () => {
    const { hand } = await newPair();
    const product = { title: "", brand: " ", merchant: "", category: "Shoes ".repeat(50) };
    const { handoff_id } = await hand({ handoff: { product } });
    const [stored] = await rows("select product from handoffs where id = ?", handoff_id);
    expect(Object.keys(JSON.parse(stored.product))).toEqual(["category"]);
  });

  it("refuses a destination that is not public https", async () => {
    const { publisher, store } = await newPair();
    const deployed = { settings: { PUBLIC_ORIGIN: "https://market.example" } };
    const urls = [
      "http://a.example/",
      "https://u:p@a.example/",
      "https://192.0.2.1/",
      "https://localhost/",
      "https://a.internal/",
      "javascript:1",
      "https://a.example/a b",
    ];
    for (const destination_url of urls) {
      expect(verdict(await report(publisher, store, "s", { destination_url }, deployed))).toBe(
        "400 invalid_destination_url",
      );
    }
  });

  it.each([
    ["an unknown store", () => ({ handoff: { destination_url: "https://nobody.example/p" } })],
    ["a lookalike domain", (store) => ({ handoff: { destination_url: `https://not${store.domain}/p` } })],
    ["inactive billing", (store) => ok(admin, "updateApp", { id: store.id, billing_status: "inactive" })],
    ["a suspended store", (store) => ok(admin, "updateApp", { id: store.id, status: "suspended" })],
    ...[
      { status: "paused" },
      { categories: ["Boots"] },
      { min_quality: 83 },
      { monthly_budget_cents: 54 },
    ].map((terms) => [
      JSON.stringify(terms),
      (store) => ok(store.console, "updateCampaign", { id: store.campaign.id, ...terms }),
    ]),
  ])("is not_delivered for %s, and does not say which", async (_, arrange) => {
    const { store, hand } = await newPair();
    const answer = await hand(await arrange(store));
    expect(answer).toMatchObject({
      status: "not_delivered",
      delivered: false,
      handoff_url: expect.not.stringContaining("aix="),
    });
    expect(answer.landing_url).toBeUndefined();
  });

  it.each(["DE", "GB", "CH", "NO"])("needs consent in %s", async (country) => {
    const { hand, redeem } = await newPair();
    const unshared = await hand({ intent: { country } });
    expect([unshared.status, (await redeem(unshared)).reason]).toEqual([
      "consent_required",
      "not_redeemable",
    ]);
    expect((await hand({ intent: { country }, handoff: { consent: "granted" } })).status).toBe(
      "delivers_on_click",
    );
  });

  it("is delivery_failed while receipts cannot be signed, as is a redemption, which can be tried again", async () => {
    const { hand, redeem } = await newPair();
    const options = { settings: { RECEIPT_SIGNING_KEY: "{}" } };
    expect((await hand({ options })).status).toBe("delivery_failed");
    const handoff = await hand();
    expect(await redeem(handoff, {}, options)).toEqual({ redeemed: false, reason: "delivery_failed" });
    expect((await redeem(handoff)).redeemed).toBe(true);
  });
});

describe("a delivery", () => {
  it("is paid by the highest matching campaign, and splits to the cent", async () => {
    const { publisher, store, charged } = await newPair();
    const add = (price_cents, terms) =>
      ok(store.console, "createCampaign", {
        name: "More",
        price_cents,
        monthly_budget_cents: 1000,
        ...terms,
      });
    await add(99, { categories: ["running-SHOES"] });
    await add(500, { categories: ["Boots"] });
    await add(400, { min_quality: 90 });
    const platform = async () =>
      (await rows("select balance from ledger_accounts where id = 'cents:platform'"))[0]?.balance ?? 0;
    const before = await platform();
    await newDelivery(publisher, store);
    const earned = (await ok(publisher.console, "getAccountStatement")).total_cents;
    expect([await charged(), earned, (await platform()) - before]).toEqual([99, 69, 30]);
  });

  it("is charged once when a click, a landing and a redemption race", async () => {
    const { hand, land, redeem, charged } = await newPair();
    const handoff = await hand();
    const visitor = shopper();
    const answers = await Promise.all(
      Array.from({ length: 4 }, () => [
        click(handoff, visitor),
        land(handoff, visitor),
        redeem(handoff),
      ]).flat(),
    );
    expect(new Set(JSON.stringify(answers).match(/aindeliv_\w+/g)).size).toBe(1);
    expect(await charged()).toBe(55);
  });

  it("is charged for 10 of 50 that race for the budget of 10, and the budget is new each month", async () => {
    const { publisher, store, hand, redeem, charged } = await newPair({
      campaign: { monthly_budget_cents: 550 },
    });
    const all = await Promise.all(Array.from({ length: 50 }, () => hand()));
    const answers = await Promise.all(all.map((handoff) => redeem(handoff)));
    expect(answers.filter(({ redeemed }) => redeemed)).toHaveLength(10);
    expect(answers.filter(({ reason }) => reason === "not_redeemable")).toHaveLength(40);
    expect([await charged(), (await ok(store.console, "getAccount")).blockers]).toEqual([550, ["budget"]]);
    travel(31 * DAY_MS);
    expect((await newDelivery(publisher, store)).redeemed).toBe(true);
  });

  it("is of the revision that was reported, and each revision is paid once for each store", async () => {
    const { publisher, store, hand, redeem, charged } = await newPair();
    const first = await hand();
    const twin = (await report(publisher, store, first.session_id)).body;
    const { receipt_id } = await redeem(first);
    expect(await redeem(twin)).toMatchObject({ receipt_id, duplicate: true });
    const repeat = (await report(publisher, store, first.session_id)).body;
    expect(repeat).toMatchObject({
      status: "delivered",
      duplicate: true,
      handoff_url: expect.stringContaining(`aix_receipt=${receipt_id}`),
    });
    expect((await report(publisher, await newStore(admin), first.session_id)).body.status).toBe(
      "delivers_on_click",
    );

    const refine = (summary) =>
      ok(publisher.live, "submitIntent", { ...first.intent, task: { ...first.intent.task, summary } });
    await refine("Wide running shoes, in the second turn");
    const second = (await report(publisher, store, first.session_id)).body;
    await refine("Wide running shoes, in the third turn");
    const context = await ok(store.live, "getIntentContext", {
      receipt_id: (await redeem(second)).receipt_id,
    });
    expect([context.brief, await charged()]).toEqual(["Wide running shoes, in the second turn", 110]);
  });

  const ways = {
    click: async (_, handoff, visitor) =>
      new URL(await click(handoff, visitor)).searchParams.get("aix_receipt") ?? undefined,
    landing: async ({ land }, handoff, visitor) => (await land(handoff, visitor)).receipt_id,
    redemption: async ({ redeem }, handoff, { headers }) =>
      (
        await redeem(handoff, {
          via: "landing",
          client_ip: headers["CF-Connecting-IP"],
          user_agent: headers["User-Agent"],
          gpc: "Sec-GPC" in headers,
        })
      ).receipt_id,
  };

  it.each(Object.keys(ways))("by a %s shows its receipt again only to the same visitor", async (first) => {
    const pair = await newPair();
    const handoff = await pair.hand();
    const visitor = shopper();
    const receipt = await ways[first](pair, handoff, visitor);
    expect(receipt).toMatch(/^aindeliv_/);
    const others = [
      { "CF-Connecting-IP": newAddress() },
      { "User-Agent": `${BROWSER} Edg/140.0` },
      { "Sec-GPC": "1" },
    ];
    for (const [name, again] of Object.entries(ways)) {
      for (const change of others)
        expect(
          await again(pair, handoff, { headers: { ...visitor.headers, ...change } }),
          name,
        ).toBeUndefined();
      expect(await again(pair, handoff, visitor), name).toBe(receipt);
    }
    const stranger = { client_ip: newAddress(), user_agent: BROWSER };
    expect(await pair.land(handoff, shopper())).toEqual({ ok: false, reason: "already_delivered" });
    expect(await pair.redeem(handoff, { via: "landing", ...stranger })).toEqual({
      redeemed: false,
      reason: "already_delivered",
    });
    expect(await pair.redeem(handoff, { order_id: "7", ...stranger })).toMatchObject({
      receipt_id: receipt,
      duplicate: true,
    });
    expect(await pair.charged()).toBe(55);
  });

  it.each([
    [
      "a paused campaign",
      (store) => ok(store.console, "updateCampaign", { id: store.campaign.id, status: "paused" }),
    ],
    ["inactive billing", (store) => ok(admin, "updateApp", { id: store.id, billing_status: "inactive" })],
    ["a removed domain", (store) => ok(store.console, "removeAccountDomain", { domain: store.domain })],
  ])("that %s overtakes costs nothing", async (_, concurrent) => {
    const { store, hand, redeem, charged } = await newPair();
    expect(
      (
        await redeem(
          await hand(),
          {},
          beforeCommit(() => concurrent(store)),
        )
      ).reason,
    ).toBe("not_redeemable");
    expect(await charged()).toBe(0);
  });
});

describe("the click checks", () => {
  const reporter = newAddress();

  it.each([
    ["automated", "open", () => shopper({ "User-Agent": "curl/8.5.0" })],
    ["automated", "open", () => shopper({ "User-Agent": BROWSER.replace("Chrome", "HeadlessChrome") })],
    ["automated", "open", () => shopper({ "Sec-Purpose": "prefetch" })],
    ["publisher_server", "open", () => shopper({ "CF-Connecting-IP": reporter.toUpperCase() })],
    ["too_fast", "open", () => ({ headers: { "User-Agent": BROWSER } })],
    ["not_this_store", "open", () => shopper({ Origin: "https://elsewhere.example" })],
    ["privacy_signal", "closed", () => shopper({ "Sec-GPC": "1" })],
    ["expired", "closed", () => travel(HOUR_MS) ?? shopper()],
  ])("refuse as %s, and leave the handoff %s", async (reason, state, visit) => {
    travel(0);
    const { publisher, hand, land, charged } = await newPair();
    const handoff = await hand({ options: { headers: { "CF-Connecting-IP": reporter } } });
    const visitor = visit();
    for (const _ of [1, 2]) expect(await land(handoff, visitor)).toEqual({ ok: false, reason });
    expect(await click(handoff, visitor)).not.toContain("aix_receipt");
    const { clicks_not_billed, awaiting_click } = (await ok(publisher.live, "getActivity")).handoffs;
    expect([await charged(), clicks_not_billed[reason] ?? 1, awaiting_click]).toEqual([
      0,
      1,
      state === "open" ? 1 : 0,
    ]);
    expect((await land(handoff, shopper())).ok).toBe(state === "open");
  });

  it("refuse a revision with under ten minutes left", async () => {
    const { publisher, store, hand, redeem } = await newPair();
    const { session_id } = await hand();
    travel(DAY_MS - 11 * MINUTE_MS);
    const late = (await report(publisher, store, session_id)).body;
    travel(2 * MINUTE_MS);
    expect([late.status, (await redeem(late)).reason]).toEqual(["delivers_on_click", "expired"]);
  });

  it("refuse an intent below the bar now in force", async () => {
    const { store, hand, redeem } = await newPair();
    const handoff = await hand();
    await ok(store.console, "updateCampaign", { id: store.campaign.id, min_quality: 90 });
    expect((await redeem(handoff)).reason).toBe("low_quality");
  });

  it("allow an address one paid delivery at a store and 20 in all, each hour, also in a race", async () => {
    const { publisher, hand, redeem } = await newPair();
    const visitor = { via: "landing", client_ip: "192.0.2.44", user_agent: BROWSER };
    const atOneStore = await Promise.all([hand(), hand(), hand()]);
    const stores = await Promise.all(Array.from({ length: 21 }, () => newStore(admin)));
    const elsewhere = await Promise.all(stores.map((store) => newHandoff(publisher, store)));
    shopper();
    const reasons = async (answers) => (await Promise.all(answers)).flatMap(({ reason }) => reason ?? []);
    expect(await reasons(atOneStore.map((handoff) => redeem(handoff, visitor)))).toEqual([
      "ip_velocity",
      "ip_velocity",
    ]);
    const others = stores.map(({ live }, n) =>
      ok(live, "redeemHandoff", { handoff_id: elsewhere[n].handoff_id, ...visitor }),
    );
    expect(await reasons(others)).toEqual(["ip_velocity", "ip_velocity"]);
    travel(HOUR_MS);
    const next = await hand();
    shopper();
    expect((await redeem(next, visitor)).redeemed).toBe(true);
  });

  it.each([
    ["2026-10", "publisher_cap"],
    ["2026-11-01", "sender_cap"],
  ])("hold a publisher to its daily cap in a race, which %s calls %s", async (edition, name) => {
    const { publisher, hand, redeem, charged } = await newPair({ edition });
    await ok(admin, "updateApp", { id: publisher.id, daily_delivery_cap: 3 });
    const all = await Promise.all(Array.from({ length: 8 }, () => hand()));
    const answers = await Promise.all(all.map((handoff) => redeem(handoff, { order_id: "1" })));
    expect([answers.filter(({ reason }) => reason === name).length, await charged()]).toEqual([5, 165]);
    expect((await ok(publisher.live, "getActivity")).handoffs.clicks_not_billed[name]).toBe(5);
  });

  it("skip the address checks only on a laptop", async () => {
    const { hand } = await newPair();
    for (const [PUBLIC_ORIGIN, isBilled] of [
      [ORIGIN, true],
      ["https://market.example", false],
    ]) {
      const headers = { "CF-Connecting-IP": reporter };
      const handoff = await hand({ options: { headers } });
      const url = await click(handoff, {
        ...shopper(headers),
        settings: { ADDRESS_CHECKS: "off", PUBLIC_ORIGIN },
      });
      expect(url.includes("aix_receipt")).toBe(isBilled);
    }
  });
});

describe("a redemption", () => {
  it("takes its visitor from the body, never from the store's own request", async () => {
    const { hand, redeem } = await newPair();
    const landing = { via: "landing" };
    expect((await redeem(await hand(), landing, { headers: { "User-Agent": "curl/8.5.0" } })).redeemed).toBe(
      true,
    );
    expect((await redeem(await hand(), { ...landing, user_agent: "curl/8.5.0" })).reason).toBe("automated");
    expect((await redeem(await hand(), { ...landing, sec_fetch_mode: "no-cors" })).reason).toBe("automated");
    expect((await redeem(await hand(), { gpc: true })).reason).toBe("privacy_signal");
    expect((await redeem(await hand(), {}, { headers: { "Sec-GPC": "1" } })).reason).toBe("privacy_signal");
  });

  it("names what it lacks", async () => {
    const { store, hand } = await newPair({ edition: "2026-11-01" });
    const { handoff_id } = await hand();
    const { body } = await call(store.live, "redeemHandoff", { handoff_id, via: "landing" });
    expect(body).toMatchObject({ error: "visitor_required", required: "client_ip user_agent" });
  });

  it("is for the store that the handoff named", async () => {
    const { handoff_id } = await (await newPair()).hand();
    const { body } = await call((await newStore(admin)).live, "redeemHandoff", { handoff_id });
    expect(body).toMatchObject({
      status: 404,
      error: "unknown_handoff",
      redeemed: false,
      reason: "unknown_handoff",
    });
  });

  it.each([
    ["2026-10", "403 receiver_app_required", "200", "200"],
    ["2026-11-01", "403 insufficient_scope", "400 order_required", "400 visitor_required"],
  ])("in %s answers a publisher %s, no body %s and a bare landing %s", async (edition, ...expected) => {
    const { publisher, store, hand, redeem } = await newPair({ edition });
    const { handoff_id } = await hand();
    const post = async (as, body) =>
      verdict(await send("POST", `/api/aix/handoffs/${handoff_id}/redeem`, { as, body }));
    expect([
      await post(publisher.live),
      await post(store.live),
      await post(store.live, { via: "landing" }),
    ]).toEqual(expected);
    expect((await redeem(await hand(), { gpc: true })).reason).toBe("privacy_signal");
  });

  it("by the tag is open to any origin, and limited to 30 a minute for each address", async () => {
    const headers = { "CF-Connecting-IP": newAddress() };
    const { answers, tally } = await race(61, () =>
      call(undefined, "landHandoff", { aix: "aixho_0" }, { headers }),
    );
    expect(Object.keys(tally).sort()).toEqual(["404 unknown_handoff", "429 rate_limited"]);
    expect(answers.every((answer) => answer.headers.get("Access-Control-Allow-Origin") === "*")).toBe(true);
    expect((await send("OPTIONS", "/api/aix/landing")).status).toBe(204);
  });
});

it("the sandbox moves no money and never reaches a live store", async () => {
  const { store, land } = await newPair();
  const { test } = await newApp(admin, "publisher");
  const transfers = await rows("select id from ledger_transfers");
  const handoff = await newHandoff({ live: test }, store);
  expect(handoff).toMatchObject({
    status: "test_delivered",
    environment: "test",
    receiver_preview: { brief: handoff.intent.task.summary },
  });

  const { handoff_id } = handoff;
  expect(await click(handoff, shopper())).not.toContain("aix_receipt");
  expect((await land(handoff, shopper())).ok).toBe(false);
  expect(verdict(await call(store.live, "redeemHandoff", { handoff_id }))).toBe("404 unknown_handoff");
  const sample = await ok(store.test, "redeemHandoff", { handoff_id });
  expect(sample).toMatchObject({ redeemed: true, test: true });
  expect(verdict(await call(store.live, "getIntentContext", { receipt_id: sample.receipt_id }))).toBe(
    "404 delivery_unavailable",
  );
  expect((await ok(store.live, "subscribeIntents")).deliveries).toEqual([]);
  expect(await rows("select id from ledger_transfers")).toEqual(transfers);
  expect((await ok(store.test, "getActivity")).spend).toEqual({
    currency: "USD",
    test_mode_never_charges: true,
  });
  expect((await ok(test, "getActivity")).earnings.lifetime_accrued_cents).toBe(0);
});
