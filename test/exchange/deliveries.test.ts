import { createHash } from "node:crypto";
import { createLocalJWKSet, jwtVerify } from "jose";
import { describe, expect, it, vi } from "vitest";
import { newAdministrator } from "../support/actors.ts";
import { DAY_MS, fromNow, MINUTE_MS, SECOND_MS, travel } from "../support/clock.ts";
import { acknowledgment, newApp, newDelivery, newPublisher, newStore, verify } from "../support/exchange.ts";
import { call, ORIGIN, ok, race, runCron, verdict } from "../support/http.ts";
import { hmacHex, signAcknowledgmentWith } from "../support/store-signatures.ts";

const admin = await newAdministrator();
const publisher = await newPublisher(admin);

const statusOf = (store, receipt_id) => ok(store.live, "deliveryStatus", { receipt_id });
const sha256 = (text, encoding) => createHash("sha256").update(text).digest(encoding);

/** Gives the store a webhook that `answer` serves, and collects what is pushed to it. */
async function listen(store, answer, environment = "live") {
  const url = `https://${store.id.slice(-8)}.example/hook`;
  await ok(store.console, "setWebhook", { environment, url });
  const { receiver_secret: secret } = await ok(store[environment], "getReceiverConfig");
  const pushes = [];
  vi.spyOn(globalThis, "fetch").mockImplementation(async (target, { body, headers, redirect }) => {
    if (target !== url) return new Response(null, { status: 503 });
    const push = {
      ...JSON.parse(body),
      raw: body,
      headers: Object.fromEntries(headers),
      redirect,
      atMs: Date.now(),
    };
    pushes.push(push);
    return answer((changes) =>
      Response.json(signAcknowledgmentWith(secret, { reference: push.reference, ...changes })),
    );
  });
  return { pushes, secret };
}

describe.each([
  ["2026-10", "ain", "exclusions", "price_constraint"],
  ["2026-11-01", "aix", "exclude", "price"],
])("in the %s edition", (edition, brand, exclusions, price) => {
  it("a webhook carries a signed receipt, and its reply claims the delivery", async () => {
    travel(0);
    const store = await newStore(admin, { edition });
    const { pushes, secret } = await listen(store, (acknowledge) => acknowledge());
    const terms = {
      intent: { page_url: "https://blog.example/shoes?x=1" },
      handoff: { surface: "chat", product: { title: "Runner" } },
    };
    const { receipt_id } = await newDelivery(publisher, store, terms);
    const [{ raw, headers, receipt, reference, aix_member_id }] = pushes;
    const seconds = Math.floor(Date.now() / SECOND_MS);
    expect(receipt_id).toMatch(new RegExp(`^${brand}deliv_[0-9a-f]{32}$`));
    expect(headers[`x-${brand}-signature`]).toBe(
      `t=${seconds},v1=${hmacHex(secret, `aix-webhook-v1\n${seconds}.${raw}`)}`,
    );
    expect([headers["x-aix-receipt-format"], aix_member_id, reference.receipt_sha256]).toEqual([
      "vc+sd-jwt",
      store.id,
      sha256(receipt, "hex"),
    ]);

    const [jws, click, session, end] = receipt.split("~");
    const keys = createLocalJWKSet(await ok(undefined, "getReceiptKeys"));
    const { payload } = await jwtVerify(jws, keys, {
      algorithms: ["ES256"],
      typ: "vc+sd-jwt",
      issuer: ORIGIN,
      audience: store.id,
    });
    const context = await ok(store.live, "getIntentContext", { receipt_id });
    expect(payload).toEqual({
      iss: ORIGIN,
      aud: store.id,
      jti: receipt_id,
      iat: seconds - 60,
      nbf: seconds - 60,
      exp: seconds - 60 + 86_400,
      vct: "https://aix.brambles.ai/credentials/intent-receipt-v1",
      _sd_alg: "sha-256",
      _sd: [click, session].map((part) => sha256(part, "base64url")).sort(),
      core: {
        intent_id: expect.stringMatching(/^aixint_/),
        session_id: expect.stringMatching(/^[0-9a-f]{64}$/),
        attribution: { partner_id: publisher.id, sender_domain: "blog.example" },
        consent_flag: true,
        shopping_context: context.shopping_context,
      },
    });
    expect([
      end,
      ...[click, session].map((part) => JSON.parse(Buffer.from(part, "base64url")).slice(1)),
    ]).toEqual([
      "",
      [
        "click_context",
        {
          destination_domain: store.domain,
          destination_url: `https://${store.domain}/shoes/wide-runner`,
          product: { title: "Runner" },
        },
      ],
      ["session", { surface: "chat", page: { domain: "blog.example", path: "/shoes" } }],
    ]);
    expect(context).toMatchObject({
      reference: { ...reference, expires_at: new Date(payload.exp * SECOND_MS).toISOString() },
      activation: {
        filters: [{ value: "wide" }],
        boosts: [{ value: "cushioning" }],
        [exclusions]: [{ value: "Plodder" }],
      },
      events: [
        { id: expect.stringMatching(new RegExp(`^${brand}evt_[0-9a-f]{64}$`)), event_type: "verified" },
      ],
    });
    const { task_id, revision, category, summary } = context.shopping_context;
    expect(context.activation).toMatchObject({
      task_id,
      revision,
      category,
      agent_brief: summary,
      ucp_catalog_context: {
        query: category.label,
        context: { intent: summary, currency: "USD" },
        filters: { price: { max: 15_000 } },
      },
      measurement: { receipt_id, outcome_url: `${ORIGIN}/api/aix/deliveries/${receipt_id}/outcome` },
    });
    expect(context.events).toMatchObject([{ receipt_sha256: reference.receipt_sha256, task_id, revision }]);
    expect(context.activation[price]).toEqual({ currency: "USD", min_cents: null, max_cents: 15_000 });
    expect((await statusOf(store, receipt_id)).status).toBe("claimed");

    await ok(store.console, "updateAccount", { edition: edition === "2026-10" ? "2026-11-01" : "2026-10" });
    expect(await ok(store.live, "getIntentContext", { receipt_id })).toEqual(context);
  });
});

describe("a webhook that is not acknowledged", () => {
  it.each([
    ["http_500", () => new Response("Sorry", { status: 500 })],
    ["no_acknowledgment", () => new Response("OK")],
    ["http_307", () => Response.redirect("https://elsewhere.example/", 307)],
    ["connection_failed", () => Promise.reject(new Error("No answer"))],
    ["reply_too_large", () => new Response("x".repeat(65_537))],
    ["ack_wrong_clock", (acknowledge) => acknowledge({ occurred_at: fromNow(-6 * MINUTE_MS) })],
  ])("(%s) is tried 12 times on schedule, with one receipt and one charge", async (error, answer) => {
    travel(0);
    const store = await newStore(admin);
    const { pushes } = await listen(store, answer);
    const { receipt_id } = await newDelivery(publisher, store);
    const { month } = await ok(store.console, "getAccountStatement");
    const waits = [5, 10, 15, 30, 45, 60, 90, 120, 180, 240, 360];
    for (const [index, minutes] of waits.entries()) {
      expect(await statusOf(store, receipt_id)).toMatchObject({
        status: "needs_retry",
        error,
        attempts: index + 1,
      });
      travel(minutes * MINUTE_MS - 1);
      await runCron();
      travel(1);
      await Promise.all([runCron(), runCron()]);
    }
    expect(pushes.slice(1).map(({ atMs }, index) => (atMs - pushes[index].atMs) / MINUTE_MS)).toEqual(waits);
    expect(new Set(pushes.map(({ raw, redirect }) => raw + redirect))).toEqual(
      new Set([`${pushes[0].raw}manual`]),
    );
    expect(new Set(pushes.map(({ headers }) => headers["x-ain-signature"])).size).toBe(12);
    expect((await statusOf(store, receipt_id)).status).toBe("permanently_failed");
    expect((await ok(store.console, "getAccountStatement", { month })).items).toHaveLength(1);

    await listen(store, (acknowledge) => acknowledge());
    await ok(store.console, "retryDelivery", { receipt_id });
    expect((await statusOf(store, receipt_id)).status).toBe("claimed");
  });

  it.each([
    ["claimed", (store, { receipt_id }) => verify(store.live, receipt_id)],
    ["permanently_failed", (_, { session_id }) => ok(publisher.live, "deleteSession", { session_id })],
    ["permanently_failed", () => travel(DAY_MS)],
  ])("ends early as %s (%#)", async (status, end) => {
    const store = await newStore(admin);
    const { pushes } = await listen(store, () => new Response(null, { status: 500 }));
    const delivery = await newDelivery(publisher, store);
    await end(store, delivery);
    travel(6 * MINUTE_MS);
    await runCron();
    expect([pushes.length, (await statusOf(store, delivery.receipt_id)).status]).toEqual([1, status]);
    expect(verdict(await call(store.console, "retryDelivery", { receipt_id: delivery.receipt_id }))).toBe(
      "409 not_retryable",
    );
  });
});

describe("pulling", () => {
  it("lists newest first, by time and by cursor", async () => {
    const store = await newStore(admin);
    const old = await newDelivery(publisher, store);
    travel(MINUTE_MS);
    const tied = [await newDelivery(publisher, store), await newDelivery(publisher, store)];
    const first = await ok(store.live, "subscribeIntents", { limit: 1 });
    const rest = await ok(store.live, "subscribeIntents", { cursor: first.next_cursor });
    const idsOf = (list) => list.map(({ receipt_id }) => receipt_id);
    expect(idsOf([...first.deliveries, ...rest.deliveries])).toEqual(idsOf([tied[1], tied[0], old]));
    expect(first).toMatchObject({
      delivery_mode: "pull",
      deliveries: [{ destination_domain: store.domain, price_cents: 55, status: "pending" }],
    });
    expect((await ok(store.live, "subscribeIntents", { since: fromNow(0) })).deliveries).toHaveLength(2);
    expect(verdict(await call(store.live, "getIntentContext", { receipt_id: "aixho_1" }))).toBe(
      "400 invalid_receipt_id",
    );
  });
});

describe("an acknowledgment", async () => {
  const store = await newStore(admin);
  const post = (signed) => call(store.live, "acknowledgeDelivery", signed);
  const applied = { event: "applied", application: "catalog_ranked" };

  it("is one event however often it is sent, and applied follows verified", async () => {
    const { receipt_id } = await newDelivery(publisher, store);
    expect(verdict(await post(await acknowledgment(store.live, receipt_id, applied)))).toBe(
      "409 ack_not_accepted",
    );
    const inTokyo = fromNow(9 * 60 * MINUTE_MS).replace("Z", "+09:00");
    const signed = await acknowledgment(store.live, receipt_id, { occurred_at: inTokyo });
    const { answers } = await race(5, () => post(signed));
    expect(new Set(answers.map(({ body }) => body.event_id)).size).toBe(1);
    expect(answers.filter(({ body }) => body.duplicate === false)).toHaveLength(1);
    travel(10 * MINUTE_MS);
    expect((await post(signed)).body).toMatchObject({
      ok: true,
      receipt_id,
      event: "verified",
      application: "none",
      duplicate: true,
    });
    for (const application of ["catalog_ranked", "agent_context_loaded"]) {
      await post(await acknowledgment(store.live, receipt_id, { ...applied, application }));
    }
    expect((await statusOf(store, receipt_id)).events).toHaveLength(3);
    expect((await ok(store.live, "getActivity")).deliveries).toMatchObject({
      received: 1,
      verified: 1,
      applied: 1,
    });
  });

  it("is refused for another secret, reference or time, and as malformed", async () => {
    const { receipt_id } = await newDelivery(publisher, store);
    const good = await acknowledgment(store.live, receipt_id);
    const { reference } = good.payload;
    const sandboxSecret = (await ok(store.test, "getReceiverConfig")).receiver_secret;
    for (const signed of [
      signAcknowledgmentWith(sandboxSecret, { reference }),
      await acknowledgment(store.live, receipt_id, {
        reference: { ...reference, member_id: `${store.id}:test` },
      }),
      await acknowledgment(store.live, receipt_id, { reference: { ...reference, revision: 9 } }),
      await acknowledgment(store.live, receipt_id, { occurred_at: fromNow(6 * MINUTE_MS) }),
    ]) {
      expect(verdict(await post(signed))).toBe("409 ack_not_accepted");
    }
    expect(verdict(await post(await acknowledgment(store.live, receipt_id, { event: "applied" })))).toBe(
      "400 invalid_ack",
    );
    await ok(store.console, "rotateReceiverSecret", { environment: "live" });
    expect(verdict(await post(good))).toBe("409 ack_not_accepted");
    await verify(store.live, receipt_id);
  });

  it("is rate limited without a retry_after member", async () => {
    const { test } = await newApp(admin, "receiver");
    const { answers } = await race(241, () => call(test, "acknowledgeDelivery"));
    const { body, headers } = answers.find(({ status }) => status === 429);
    expect([body.error, "retry_after" in body, headers.get("Retry-After")]).toEqual([
      "rate_limited",
      false,
      "60",
    ]);
  });
});

it("an outcome needs a verified delivery, replaces the last, and reaches the publisher as totals", async () => {
  const [own, store] = await Promise.all([newPublisher(admin), newStore(admin)]);
  const { receipt_id } = await newDelivery(own, store);
  const tell = (converted, order_value_cents) =>
    call(store.live, "reportDeliveryOutcome", { receipt_id, converted, order_value_cents });
  const today = async (app) => (await ok(app.console, "getAccountActivity", { days: 7 })).days.at(-1);
  expect(verdict(await tell(true))).toBe("409 verified_delivery_required");
  await verify(store.live, receipt_id);
  await race(3, () => tell(true, 500));
  expect((await tell(true, 12_999)).body).toEqual({
    ok: true,
    receipt_id,
    converted: true,
    order_value_cents: 12_999,
  });
  expect(await today(store)).toMatchObject({
    deliveries: 1,
    amount_cents: 55,
    sales: 1,
    sales_cents: 12_999,
  });
  expect(await today(own)).toMatchObject({ deliveries: 1, amount_cents: 38, sales: 1, sales_cents: 12_999 });
  expect((await tell(false, 700)).body.order_value_cents).toBeNull();
  expect(await today(store)).toMatchObject({ sales: 0, sales_cents: 0 });
});

it("an outcome for an unknown receipt follows the edition, which an operator can change", async () => {
  const store = await newApp(admin, "receiver");
  const outcome = { receipt_id: `aixdeliv_${"0".repeat(32)}`, converted: true };
  const tell = async () => verdict(await call(store.test, "reportDeliveryOutcome", outcome));
  expect(await tell()).toBe("404 delivery_unavailable");
  await ok(admin, "updateApp", { id: store.id, edition: "2026-11-01" });
  expect(await tell()).toBe("409 verified_delivery_required");
});

describe("a test delivery", () => {
  it("is pushed if there is a webhook, answers its current state, and makes the store Connected", async () => {
    const store = await newApp(admin, "receiver");
    const issueLive = () => call(store.console, "createAccountKey", { environment: "live" });
    const pulled = await ok(store.test, "sendTestDelivery");
    expect(pulled).toMatchObject({
      environment: "test",
      member_id: `${store.id}:test`,
      delivery: "pull",
      status: "pending",
      acknowledged: false,
    });
    await listen(store, () => new Response("OK"), "test");
    expect(await ok(store.test, "sendTestDelivery")).toMatchObject({
      delivery: "webhook",
      status: "needs_retry",
      error: "no_acknowledgment",
    });
    expect(verdict(await issueLive())).toBe("409 not_connected");

    await listen(store, (acknowledge) => acknowledge(), "test");
    expect(await ok(store.console, "sendAccountTestDelivery")).toMatchObject({
      status: "claimed",
      error: null,
      acknowledged: true,
    });
    const live = (await issueLive()).body;
    expect([store.test.api_key, live.api_key].map((key) => key.slice(0, 12))).toEqual([
      "aix_test_rk_",
      "aix_live_rk_",
    ]);
    expect(verdict(await call(live, "sendTestDelivery"))).toBe("403 test_key_required");
  });
});
