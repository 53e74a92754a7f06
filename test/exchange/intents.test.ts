import { describe, expect, it } from "vitest";
import { newAdministrator } from "../support/actors.ts";
import { DAY_MS, fromNow, HOUR_MS, travel } from "../support/clock.ts";
import { beforeCommit, dumpText, rows } from "../support/database.ts";
import {
  acknowledgment,
  newDelivery,
  newHandoff,
  newIntent,
  newPublisher,
  newStore,
  report,
  verify,
} from "../support/exchange.ts";
import { call, ok, race, runCron, send, verdict } from "../support/http.ts";
import { logLines } from "../support/log.ts";

const admin = await newAdministrator();
const publisher = await newPublisher(admin);
const store = await newStore(admin);

const submit = (intent, as = publisher.live) => ok(as, "submitIntent", intent);
const signalsOf = ({ quality }) =>
  Object.fromEntries(quality.signals.map(({ name, points }) => [name, points]));

/** A sandbox session, whose context can be seen after each turn. */
function newSession() {
  const first = newIntent();
  const { session_id } = first;
  return {
    say: (task, more) => submit({ ...first, task: { ...first.task, ...task }, ...more }, publisher.test),
    context: async () =>
      (await report({ live: publisher.test }, store, session_id)).body.receiver_preview.shopping_context,
  };
}

describe("an intent", () => {
  it("is accepted for 24 hours, with its quality", async () => {
    travel(0);
    const answer = await call(publisher.live, "submitIntent", newIntent());
    expect([answer.status, answer.body]).toEqual([
      202,
      {
        status: "accepted",
        intent_id: expect.stringMatching(/^aixint_[0-9a-f]{32}$/),
        task_id: expect.stringMatching(/^task_[0-9a-f]{16}$/),
        revision: 1,
        expires_at: fromNow(DAY_MS),
        environment: "live",
        quality: { score: 82, signals: expect.any(Array) },
      },
    ]);
    const points = {
      specific_category: 15,
      descriptive_summary: 15,
      requirements: 16,
      preferences: 4,
      budget: 10,
      unique_task: 22,
    };
    expect(signalsOf(answer.body)).toEqual(points);
  });

  it("keeps an absent budget, clears a null one, replaces facts and remembers when each was said", async () => {
    const { say, context } = newSession();
    const { task_id } = await say();
    const facts = [
      { attribute: "width", value: "wide", strength: "required" },
      { attribute: "size", value: "10", strength: "required" },
    ];
    const refined = await say({ budget: undefined, category: "running SHOES", facts }, { turn: 5 });
    expect([refined.task_id, refined.revision, signalsOf(refined).refined_over_turns]).toEqual([
      task_id,
      5,
      4,
    ]);
    expect(await context()).toMatchObject({
      started_turn: 1,
      budget: { status: "specified", max_cents: 15_000, min_cents: null, source_turn: 1 },
      facts: [{ provenance: { source_turn: 1 } }, { value: "10", provenance: { source_turn: 5 } }],
    });
    expect((await say({ budget: null })).revision).toBe(6);
    expect((await context()).budget).toMatchObject({
      status: "cleared",
      currency: null,
      max_cents: null,
      source_turn: 6,
    });
  });

  it.each([
    [{ category: "Café chairs" }, "café-chairs"],
    [{ action: "new_task" }, "running-shoes"],
  ])("with %j starts a task that inherits nothing", async (change, id) => {
    const { say, context } = newSession();
    const first = await say();
    expect((await say({ ...change, budget: undefined })).task_id).not.toBe(first.task_id);
    expect(await context()).toMatchObject({
      category: { id },
      started_turn: 2,
      budget: { status: "not_specified" },
    });
  });

  it("is a duplicate when the task is the same or the turn is old, also in a race", async () => {
    const { say } = newSession();
    await say({}, { turn: 3 });
    for (const [task, more] of [
      [{}, {}],
      [{}, { turn: 9 }],
      [{ summary: "Other" }, { turn: 8 }],
    ]) {
      expect(await say(task, more)).toEqual({ status: "duplicate_or_stale", revision: 3 });
    }
    const intent = newIntent();
    expect((await race(10, () => call(publisher.live, "submitIntent", intent))).tally).toEqual({
      202: 1,
      200: 9,
    });
  });

  it("is extracted from a message, refined by the next, and holds none of their words", async () => {
    const session = { session_id: crypto.randomUUID(), country: "US" };
    const say = (message) => submit({ ...session, message }, publisher.test);
    expect(await say("Hello there!")).toEqual({ status: "no_shopping_intent" });
    const first = await say("Gosh, I am looking for running shoes");
    expect(await say("under $150")).toMatchObject({
      status: "accepted",
      task_id: first.task_id,
      revision: 2,
    });
    const { receiver_preview } = (await report({ live: publisher.test }, store, session.session_id)).body;
    expect(receiver_preview.shopping_context).toMatchObject({
      category: { id: "running-shoes" },
      budget: { max_cents: 15_000 },
    });
    expect(await dumpText()).not.toContain("Gosh");
  });

  it("needs a country in production, and is warned in the sandbox", async () => {
    const unplaced = () => newIntent({ country: "XX", locale: "en" });
    expect(await submit(unplaced())).toEqual({ status: "suppressed", reason: "country_required" });
    expect(await submit(unplaced(), publisher.test)).toMatchObject({
      status: "accepted",
      warning: { code: "country_required" },
    });
    expect((await submit(newIntent({ country: undefined, locale: "zh-Hant-TW" }))).status).toBe("accepted");
  });

  it("loses personal details and the page's query before it is stored", async () => {
    const summary = "Trail shoes, write to runner@mail.example or +1 202 555 0143, card 4111 1111 1111 1111";
    const page_url = "https://blog.example/by/runner%40mail.example/shoes?visitor=v-777#top";
    await submit(newIntent({ page_url, task: { summary } }));
    const stored = await dumpText();
    expect(stored).toContain("/by/shoes");
    expect(stored).not.toMatch(/mail\.example|555 0143|4111 1111|v-777/);
  });

  it.each([
    ["", undefined],
    ["/chat", ["page_url"]],
    ["app://chat", ["page_url"]],
    ["https://blog.example/chat", undefined],
  ])("is accepted with the page_url %j, and says if that is not kept", async (page_url, paths) => {
    const { status, ignored } = await submit(newIntent({ page_url }));
    expect([status, ignored?.map(({ path }) => path)]).toEqual(["accepted", paths]);
  });

  it.each([
    { session_id: "has space" },
    { turn: 0 },
    { task: { budget: { currency: "USD" } } },
    { task: { budget: { currency: "USD", min_cents: 2, max_cents: 1 } } },
    { task: { summary: "runner@mail.example" } },
    { task: { category: "???" } },
    { task: { facts: Array(25).fill({ attribute: "size", value: "9", strength: "required" }) } },
    {
      task: {
        facts: Array.from({ length: 24 }, (_, n) => ({
          attribute: "feature",
          value: `${n}${"★".repeat(230)}`,
          strength: "required",
        })),
      },
    },
  ])("is refused when a receipt could not be made of it (%#)", async (fields) => {
    expect(verdict(await call(publisher.live, "submitIntent", newIntent(fields)))).toBe(
      "400 invalid_request",
    );
  });

  it("has a lower rate limit with only a message", async () => {
    const { test } = await newPublisher(admin);
    const { tally } = await race(61, (index) =>
      call(test, "submitIntent", { session_id: `s${index}`, message: "Thanks" }),
    );
    expect(Object.keys(tally).sort()).toEqual(["200", "429 rate_limited"]);
    expect((await submit(newIntent(), test)).status).toBe("accepted");
  });
});

describe("quality", () => {
  it("lists a penalty with no points, and forfeits what it costs", async () => {
    const cheap = await submit(newIntent({ task: { budget: { currency: "USD", max_cents: 1 } } }));
    expect([cheap.quality.score, signalsOf(cheap).implausible_budget]).toEqual([72, 0]);
    const junk = await submit(newIntent({ task: { summary: "asdfgh test test qwerty" } }));
    expect(signalsOf(junk)).toEqual({ specific_category: 15, budget: 10, junk_text: 0 });
  });

  it("falls for a task that other sessions sent within a day, and again when it is repeated", async () => {
    const { live } = await newPublisher(admin);
    const { task } = newIntent();
    const send = async () => (await submit(newIntent({ task }), live)).quality;
    const scores = [];
    for (let count = 0; count < 10; count += 1) scores.push((await send()).score);
    expect(scores).toEqual([82, ...Array(8).fill(72), 25]);
    expect((await send()).signals).toContainEqual({ name: "repeated_task", points: 0 });
    for (let count = 0; count < 50; count += 1) await submit(newIntent(), live);
    expect((await send()).score).toBe(72);
    travel(25 * HOUR_MS);
    expect((await send()).score).toBe(82);
  });
});

describe("suppression", () => {
  const privacy = { status: "suppressed", reason: "privacy_signal" };
  const health = { status: "suppressed", reason: "sensitive_category", sensitive_class: "health" };

  it.each([
    [{ privacy: { gpc: true }, country: "" }, privacy],
    [{ privacy: { do_not_sell: true } }, privacy],
    [{ privacy: { minor: true } }, privacy],
    [{ privacy: { consent: "denied" } }, privacy],
    [{ task: { summary: "Shoes for diabetes" } }, health],
    [{ message: "and some ibuprofen" }, health],
    [{ page_url: "https://blog.example/living-with-diabetes" }, health],
    [{ page_url: "/living-with-diabetes" }, health],
  ])("of an intent with %j withdraws the session", async (fields, expected) => {
    const { session_id, receipt_id } = await newDelivery(publisher, store);
    expect(await submit(newIntent({ ...fields, session_id }))).toEqual(expected);
    expect((await report(publisher, store, session_id)).status).toBe(409);
    expect(verdict(await call(store.live, "getIntentContext", { receipt_id }))).toBe(
      "404 delivery_unavailable",
    );
    expect(await dumpText()).not.toMatch(/diabetes|ibuprofen/);
  });

  it.each([
    [{ consent: "denied", destination_url: "http://store.example/" }, privacy],
    [{ product: { title: "Insulin pen case" } }, health],
    [{ destination_url: "https://store.example/p/ibuprofen-200mg" }, health],
  ])("of a handoff with %j withdraws the session", async (handoff, expected) => {
    const { session_id, intent: _, ...answer } = await newHandoff(publisher, store, { handoff });
    expect(answer).toEqual({
      ...expected,
      delivered: false,
      handoff_url: expect.not.stringContaining("aix="),
    });
    expect((await report(publisher, store, session_id)).status).toBe(409);
  });
});

it("a duplicate from a country that needs consent makes the session need it", async () => {
  const { intent, session_id } = await newHandoff(publisher, store);
  expect((await submit({ ...intent, country: "DE" })).status).toBe("duplicate_or_stale");
  expect((await report(publisher, store, session_id)).body.status).toBe("consent_required");
});

it("a store's URL keeps its product number and ordinary parameters, and is stored without an e-mail address", async () => {
  const page = `https://${store.domain}/itm/256123456789?sex=male&utm_source=healthline`;
  const { landing_url, handoff_id } = await newHandoff(publisher, store, {
    handoff: { destination_url: `${page}&to=jo%40mail.example` },
  });
  expect(landing_url).toContain("jo%40mail.example");
  expect((await ok(undefined, "clickHandoff", { handoff_id })).url).toBe(page);
});

describe("deletion", () => {
  /** A session whose every text holds one word, under Idempotency-Keys, with a paid delivery and an open handoff. */
  async function newMarkedSession() {
    const mark = `zq${(crypto.randomUUID() + crypto.randomUUID()).replace(/[^a-f]/g, "").slice(0, 10)}`;
    const facts = [{ attribute: "feature", value: mark, strength: "required" }];
    const task = { category: `${mark} shoes`, summary: `Roomy walking shoes in the ${mark} style`, facts };
    const intent = newIntent({ session_id: mark, task, page_url: `https://${mark}.example/${mark}` });
    const under = (key) => ({ headers: { "Idempotency-Key": `${mark}-${key}` } });
    const handoff = {
      destination_url: `https://${store.domain}/${mark}?q=${mark}`,
      product: { title: `Walking shoes in the ${mark} style` },
    };
    const reportAs = (key) => report(publisher, store, mark, handoff, under(key));
    await ok(publisher.live, "submitIntent", intent, under("intent"));
    const paid = await ok(store.live, "redeemHandoff", {
      handoff_id: (await reportAs("paid")).body.handoff_id,
      order_id: mark,
    });
    await submit({ ...intent, task: { ...intent.task, budget: null } });
    const { handoff_id } = (await reportAs("open")).body;
    const remove = (options) => ok(publisher.live, "deleteSession", { session_id: mark }, options);
    async function expectNoTrace() {
      const stored = await dumpText();
      const receipts = [...stored.matchAll(/eyJ[\w-]+|Wy[\w-]{40,}/g)].map(([part]) =>
        Buffer.from(part, "base64url").toString(),
      );
      expect([stored, ...receipts, ...logLines].filter((text) => text.includes(mark))).toEqual([]);
    }
    await expect(expectNoTrace()).rejects.toThrow();
    return { intent, under, reportAs, handoff_id, receipt_id: paid.receipt_id, remove, expectNoTrace };
  }

  it("leaves no trace in any table, and changes no statement or figure", async () => {
    travel(0);
    const { intent, under, reportAs, handoff_id, receipt_id, remove, expectNoTrace } =
      await newMarkedSession();
    await verify(store.live, receipt_id);
    const applied = await acknowledgment(store.live, receipt_id, {
      event: "applied",
      application: "catalog_ranked",
    });
    const books = () =>
      Promise.all([
        ok(store.console, "getAccountStatement"),
        ok(publisher.console, "getAccountStatement"),
        ok(store.live, "getActivity"),
      ]);
    const before = await books();

    expect(await remove()).toEqual({
      status: "deleted",
      environment: "live",
      intents_deleted: 2,
      receipts_cleared: 1,
    });
    expect(await remove()).toMatchObject({ intents_deleted: 0, receipts_cleared: 0 });
    await ok(publisher.live, "submitIntent", intent, under("intent"));
    expect(verdict(await reportAs("open"))).toBe("410 content_deleted");
    expect(await ok(store.live, "redeemHandoff", { handoff_id })).toEqual({
      redeemed: false,
      reason: "not_redeemable",
    });
    expect(verdict(await call(store.live, "acknowledgeDelivery", applied))).toBe("409 ack_not_accepted");
    await expectNoTrace();
    expect(await books()).toEqual(before);
    await ok(store.live, "reportDeliveryOutcome", { receipt_id, converted: true });
    expect(
      await rows("select order_hash, visitor_hash from deliveries where receipt_id = ?", receipt_id),
    ).toEqual([{ order_hash: null, visitor_hash: null }]);
  });

  const closed = { status: "suppressed", reason: "session_closed" };
  const sensitive = (session_id) => submit({ session_id, message: "and some ibuprofen" });
  const refusals = {
    "a deletion": (session_id) => ok(publisher.live, "deleteSession", { session_id }),
    "a privacy signal": (session_id) => submit({ session_id, privacy: { gpc: true } }),
    "consent denied at a handoff": (session_id) =>
      report(publisher, store, session_id, { consent: "denied" }),
  };

  it.each(Object.entries(refusals))("refuses the session id for 24 hours after %s", async (_, refuse) => {
    travel(0);
    const { intent, expectNoTrace } = await newMarkedSession();
    await refuse(intent.session_id);
    travel(DAY_MS - 2);
    await sensitive(intent.session_id);
    await runCron();
    travel(1);
    for (const late of [intent, { ...intent, turn: 99 }, newIntent({ session_id: intent.session_id })])
      expect(await submit(late)).toEqual(closed);
    await expectNoTrace();
    travel(1);
    expect((await submit(newIntent({ session_id: intent.session_id }))).status).toBe("accepted");
  });

  it("counts the 24 hours from the later of two deletions that commit out of order", async () => {
    travel(0);
    const intent = newIntent();
    for (const step of [0, -HOUR_MS]) {
      travel(step);
      await refusals["a deletion"](intent.session_id);
    }
    travel(DAY_MS);
    expect(await submit(intent)).toEqual(closed);
  });

  it("after a sensitive topic takes a new task, but no retry or old turn", async () => {
    travel(0);
    const { intent, expectNoTrace } = await newMarkedSession();
    const { session_id } = intent;
    await sensitive(session_id);
    travel(1);
    const retries = [intent, { ...intent, task: { ...intent.task, budget: null } }, { ...intent, turn: 2 }];
    for (const _round of ["before another task", "after it"]) {
      for (const retry of retries) expect((await submit(retry)).status).toBe("duplicate_or_stale");
      expect((await submit(newIntent({ session_id }))).status).toBe("accepted");
    }
    await expectNoTrace();
    expect((await submit({ ...intent, turn: 9 })).status).toBe("accepted");
  });

  it.each([
    ["a deletion", refusals["a deletion"], "suppressed"],
    ["a sensitive topic", sensitive, "duplicate_or_stale"],
  ])("refuses a request whose body was still arriving at %s", async (_, withdraw, status) => {
    travel(0);
    const intent = newIntent({ task: { summary: "Running shoes in the zqslow style" } });
    const { readable, writable } = new TransformStream();
    const answer = send("POST", "/api/aix/intents", { as: publisher.live, body: readable });
    travel(1);
    await withdraw(intent.session_id);
    travel(1);
    await submit(newIntent({ session_id: intent.session_id }));
    await new Response(JSON.stringify(intent)).body.pipeTo(writable);
    expect((await answer).body.status).toBe(status);
    expect(await dumpText()).not.toContain("zqslow");
  });

  const concurrent = {
    "a refinement": ({ intent }, options) =>
      call(publisher.live, "submitIntent", { ...intent, turn: 7 }, options),
    "a handoff": ({ intent }, options) =>
      report(
        publisher,
        store,
        intent.session_id,
        { product: { title: `Shoes in the ${intent.session_id} style` } },
        options,
      ),
    "a delivery": ({ handoff_id }, options) => call(store.live, "redeemHandoff", { handoff_id }, options),
  };

  it.each(Object.entries(concurrent))(
    "wins a race with %s, whichever commits first",
    async (_, concurrent) => {
      const overtaken = await newMarkedSession();
      const statement = await ok(store.console, "getAccountStatement");
      await concurrent(
        overtaken,
        beforeCommit(() => overtaken.remove()),
      );
      await overtaken.expectNoTrace();
      expect(await ok(store.console, "getAccountStatement")).toEqual(statement);

      const overtaking = await newMarkedSession();
      await overtaking.remove(beforeCommit(() => concurrent(overtaking)));
      await overtaking.expectNoTrace();
    },
  );

  it("reaches only the key's own app and environment", async () => {
    const { session_id } = await newHandoff(publisher, store);
    for (const as of [publisher.test, (await newPublisher(admin)).live]) {
      expect((await ok(as, "deleteSession", { session_id })).intents_deleted).toBe(0);
    }
    expect((await report(publisher, store, session_id)).body.status).toBe("delivers_on_click");
  });

  it("happens by itself after 24 hours", async () => {
    const { intent, receipt_id, expectNoTrace } = await newMarkedSession();
    travel(DAY_MS);
    expect(verdict(await call(store.live, "getIntentContext", { receipt_id }))).toBe(
      "404 delivery_unavailable",
    );
    expect((await report(publisher, store, intent.session_id)).status).toBe(409);
    await runCron();
    await expectNoTrace();
  });
});
