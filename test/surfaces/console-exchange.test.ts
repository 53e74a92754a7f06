import { describe, expect, it, vi } from "vitest";
import { newAdministrator } from "../support/actors.ts";
import { DAY_MS, fromNow, HOUR_MS, travel } from "../support/clock.ts";
import { dumpTables } from "../support/database.ts";
import { acknowledgment, newDelivery, newHandoff, newPublisher, newStore } from "../support/exchange.ts";
import { call, ok } from "../support/http.ts";
import { signAcknowledgmentWith } from "../support/store-signatures.ts";
import { signIn } from "./console-session.ts";

const admin = await newAdministrator();
const publisher = await newPublisher(admin);

const ROOT = "/console/app";
const CAMPAIGNS = `${ROOT}/campaigns`;
const WEBHOOKS = `${ROOT}/webhooks`;

const errorsIn = ({ text }) => [...text.matchAll(/<p class="error">(.*?)<\/p>/g)].map(([, error]) => error);
const wordsOf = ({ text }) => text.replace(/(<[^>]*>)+/g, " ").replaceAll("&#39;", "'");

/** Gives the store a webhook that answers each push with `webhook.answer(reference, secret)`. */
async function listen(store, environment, answer) {
  await ok(store.console, "setWebhook", { environment, url: "https://store.example/hook" });
  const { receiver_secret } = await ok(store[environment], "getReceiverConfig");
  const webhook = { answer };
  vi.spyOn(globalThis, "fetch").mockImplementation(async (_, { body }) =>
    webhook.answer(JSON.parse(body).reference, receiver_secret),
  );
  return webhook;
}

const acknowledge = (reference, secret, changes) =>
  Response.json(signAcknowledgmentWith(secret, { reference, ...changes }));
const fail = () => new Response(null, { status: 503 });

describe("a money field", async () => {
  const store = await newStore(admin);
  const create = async (typed) =>
    (await signIn(store.console)).submit(CAMPAIGNS, "createCampaign", {
      name: "Boots",
      price_cents: "0.60",
      monthly_budget_cents: "300",
      ...typed,
    });

  it.each([
    ["1,000", 100_000],
    ["$1,000.50", 100_050],
    [" US$ 1 000 ", 100_000],
    ["19.99 usd", 1999],
    [".6", 60],
  ])("takes %j", async (monthly_budget_cents, cents) => {
    expect((await create({ monthly_budget_cents })).status).toBe(303);
    expect((await ok(store.console, "listCampaigns")).items[0].monthly_budget_cents).toBe(cents);
  });

  it.each([
    ["1.000", "The point could mark"],
    ["1,50", "The comma could mark"],
    ["0,600", "The comma could mark"],
    ["1.000,50", "The comma could mark"],
    ["0.605", "Must be whole cents"],
    ["€5", "Must be in US dollars"],
    ["60¢", "Must be dollars"],
    ["$", "Must be dollars"],
    ["-1", "Must not be negative"],
    ["0", "Must be at least $0.01"],
    ["2,000,000", "Must be at most $1,000,000.00"],
  ])("refuses %j with its cause", async (price_cents, cause) => {
    const answer = await create({ price_cents });
    expect(errorsIn(answer)).toEqual([expect.stringContaining(cause)]);
    expect(wordsOf(answer)).not.toContain("_cents");
  });

  it("is marked together with every other that is wrong", async () => {
    expect(errorsIn(await create({ price_cents: "a", monthly_budget_cents: "b" }))).toHaveLength(2);
  });
});

describe("a campaign", () => {
  it("is not shown as live while it cannot pay", async () => {
    const store = await newStore(admin, { campaign: { monthly_budget_cents: 100 } });
    const { get, submit, noticeAfter } = await signIn(store.console);
    await newDelivery(publisher, store);
    const typed = { name: "Dear", price_cents: "5", monthly_budget_cents: "2" };
    expect(await noticeAfter(await submit(CAMPAIGNS, "createCampaign", typed))).toMatch(
      /^wait: .*pays for nothing\. One delivery costs \$5\.00, and the monthly budget is \$2\.00/,
    );
    const badges = [...(await get(CAMPAIGNS)).text.matchAll(/class="badge[^>]*>(.*?)</g)];
    expect(badges.map(([, words]) => words)).toEqual(["Price above budget", "Budget spent"]);
  });

  it("takes categories by commas and lines, and shows what each was understood as", async () => {
    const store = await newStore(admin);
    const { get, submit } = await signIn(store.console);
    const categories = "Rain jackets, blue lamps,\r\nFood, drink > Tea\r\nzorblets";
    const typed = { name: "Mixed", price_cents: "1", monthly_budget_cents: "9", categories };
    await submit(CAMPAIGNS, "createCampaign", typed);
    const [made] = (await ok(store.console, "listCampaigns")).items;
    expect(made.categories).toEqual(["Rain jackets", "blue lamps", "Food, drink > Tea", "zorblets"]);
    for (const path of [CAMPAIGNS, `${CAMPAIGNS}/${made.id}`]) {
      const words = wordsOf(await get(path));
      expect(words).toContain("› lamps, if the request says “blue”");
      expect(words).toContain("Not a kind that Souk knows. A request must say “zorblets”");
    }
  });

  it("is tried against a request, which is not stored", async () => {
    const store = await newStore(admin, { campaign: { categories: ["Jackets"], min_quality: 0 } });
    const { submit } = await signIn(store.console);
    const before = await dumpTables();
    const ask = async (message) => wordsOf(await submit(`${CAMPAIGNS}/try`, "tryCampaigns", { message }));
    expect(await ask("I need a rain jacket")).toMatch(/I need a rain jacket.*› rain jackets.*All Would pay/);
    expect(await ask("I need a desk lamp")).toContain("All Not in its categories");
    expect(await ask("I need insulin for my diabetes")).toContain("with no store");
    expect(await ask("Thanks, that is all")).toContain("nothing to buy");
    expect(await dumpTables()).toEqual(before);
  });

  it("has the requests that it missed counted, without their words", async () => {
    const store = await newStore(admin, { campaign: { categories: ["Lamps"] } });
    await newHandoff(publisher, store);
    const { get } = await signIn(store.console);
    for (const path of [CAMPAIGNS, `${ROOT}/activity`]) {
      const words = wordsOf(await get(path));
      expect(words).toContain("No campaign had its category 1 ");
      expect(words).not.toMatch(/running/i);
    }
  });

  it("refuses an emptied field that it would have kept", async () => {
    const store = await newStore(admin);
    const { submit } = await signIn(store.console);
    const typed = { name: "All", price_cents: "0.55", monthly_budget_cents: "", min_quality: "40" };
    const answer = await submit(`${CAMPAIGNS}/${store.campaign.id}`, "updateCampaign", typed);
    expect(errorsIn(answer)).toEqual(["Must not be empty"]);
  });
});

describe("a push", () => {
  it.each([
    ["wrong_signature", "signature is wrong", (reference) => acknowledge(reference, "00".repeat(32))],
    ["wrong_clock", "server's clock", (...both) => acknowledge(...both, { occurred_at: fromNow(HOUR_MS) })],
    [
      "wrong_reference",
      "reference is not",
      (given, secret) => acknowledge({ ...given, revision: 9 }, secret),
    ],
  ])("that fails by %s says so", async (cause, words, answer) => {
    const store = await newStore(admin);
    await listen(store, "test", answer);
    const { submit, noticeAfter } = await signIn(store.console);
    const sent = await submit(`${WEBHOOKS}?environment=test`, "sendAccountTestDelivery", {});
    expect(await noticeAfter(sent)).toMatch(new RegExp(`^bad: The push failed.*${words}`));
    const [{ error, receipt_id }] = (
      await ok(store.console, "listAccountDeliveries", { environment: "test" })
    ).items;
    expect(error).toBe(`ack_${cause}`);

    const { payload } = await acknowledgment(store.test, receipt_id);
    const { receiver_secret } = await ok(store.test, "getReceiverConfig");
    const signed = await answer(payload.reference, receiver_secret).json();
    const { body } = await call(store.test, "acknowledgeDelivery", signed);
    expect(body).toMatchObject({ error: "ack_not_accepted", cause });
  });

  it("that is paid for is on the overview while it fails, and its retry says how it ended", async () => {
    const store = await newStore(admin);
    const webhook = await listen(store, "live", fail);
    await newDelivery(publisher, store);
    const { get, submit, noticeAfter } = await signIn(store.console);
    const overview = wordsOf(await get(ROOT));
    expect(overview).toMatch(/Pushes are failing for 1 .*HTTP 503/);
    expect(overview).not.toContain("Nothing blocks");

    const retry = async () => noticeAfter(await submit(WEBHOOKS, "retryDelivery", {}));
    expect(await retry()).toBe("bad: The push failed. Your server answered with HTTP 503.");
    webhook.answer = acknowledge;
    expect(await retry()).toBe("good: Your server acknowledged the delivery.");
    expect(wordsOf(await get(ROOT))).not.toContain("Pushes are failing");
  });
});

it.each([
  ["Deleted", ({ session_id }) => ok(publisher.live, "deleteSession", { session_id })],
  ["Expired", () => travel(DAY_MS)],
])("shows a pulled delivery as %s, and not as failed", async (badge, end) => {
  const store = await newStore(admin);
  const delivery = await newDelivery(publisher, store);
  await ok(store.live, "getIntentContext", { receipt_id: delivery.receipt_id });
  await end(delivery);
  const words = wordsOf(await (await signIn(store.console)).get(WEBHOOKS));
  expect(words).toContain(` ${badge} `);
  expect(words).not.toMatch(/failed|Retry/);
});

it("tells each key by its last characters", async () => {
  const store = await newStore(admin);
  const words = wordsOf(await (await signIn(store.console)).get(`${ROOT}/keys`));
  expect([...words.matchAll(/Ends in +(\w+)/g)].map(([, ending]) => ending)).toEqual(
    [store.live, store.test].map(({ api_key }) => api_key.slice(-4)),
  );
});

it("shows a publisher where its earnings stand", async () => {
  const [earner, store] = [
    await newPublisher(admin),
    await newStore(admin, { campaign: { price_cents: 100 } }),
  ];
  for (let count = 0; count < 3; count++) await newDelivery(earner, store);
  const settle = ({ id }, kind, amount_cents) =>
    ok(admin, "recordSettlement", { id, kind, amount_cents, reference: crypto.randomUUID() });
  await settle(store, "collection", 100);
  await settle(earner, "payout", 20);
  expect(wordsOf(await (await signIn(earner.console)).get(`${ROOT}/statement`))).toContain(
    "Earned in all $2.10 Owed by stores $1.40 Payable to you $0.50 Paid to you $0.20",
  );
});
