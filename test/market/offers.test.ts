import { describe, expect, it } from "vitest";
import { activate, newAdministrator, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow, travel } from "../support/clock.ts";
import { beforeCommit } from "../support/database.ts";
import { call, ok, race, runCron, verdict } from "../support/http.ts";
import { idsOf, publish, usd, watch } from "../support/offers.ts";

const admin = await newAdministrator();
const seller = await newSeller(admin);

const isPublic = async (public_id) => (await call(undefined, "getOffer", { public_id })).status === 200;

/** Moves the clock, and gives the seller a key that is good then. */
function later(who, days) {
  travel(days * DAY_MS);
  return activate(admin, who.invitation, { recovery: true });
}

describe("an offer", () => {
  it("is a private draft until it has what publishing needs", async () => {
    const { public_id, status } = await ok(seller, "createOffer", {
      category: "watches",
      sku: "private-code",
    });
    expect([status, await isPublic(public_id)]).toEqual(["draft", false]);
    const refused = await call(seller, "publishOffer", { public_id });
    expect([verdict(refused), refused.body.missing]).toEqual([
      "422 offer_not_ready",
      ["title", "country", "brand"],
    ]);

    await ok(seller, "updateOffer", { public_id, ...watch() });
    const { published_at, expires_at } = await ok(seller, "publishOffer", { public_id });
    expect(Date.parse(expires_at) - Date.parse(published_at)).toBe(90 * DAY_MS);
    const { text } = await call(undefined, "getOffer", { public_id });
    expect(text).toContain("A plain watch");
    expect(text).not.toMatch(/private-code|participant_|seller_id|"version"/);
    expect(verdict(await call(seller, "updateOffer", { public_id, title: null }))).toBe(
      "422 offer_not_ready",
    );
  });

  it.each([
    [19.99, "usd", "19.99"],
    ["5406", "USD", "5406.00"],
    ["1200", "JPY", "1200"],
    ["1.005", "KWD", "1.005"],
    ["9999999999.99", "USD", "9999999999.99"],
    [0, "EUR", "0.00"],
  ])("keeps the price %s %s as %s", async (amount, currency, stored) => {
    const { public_id } = await publish(seller, { price: { amount, currency } });
    const { price } = await ok(undefined, "getOffer", { public_id });
    expect(price).toEqual({ amount: stored, currency: currency.toUpperCase() });
  });

  it.each([
    ["price.amount", { price: usd("1.005") }],
    ["price.amount", { price: usd("1,000") }],
    ["price.amount", { price: usd("10000000000") }],
    ["price.amount", { price: { amount: "1.5", currency: "JPY" } }],
    ["price.currency", { price: { amount: "1", currency: "ABC" } }],
    ["location.country", { location: { country: "UK" } }],
    ["title", { title: "x".repeat(301) }],
    ["title", { title: "cut\0short" }],
    ["images.0", { images: ["http://shop.example/a.jpg"] }],
    ["images", { images: Array(13).fill("https://shop.example/a.jpg") }],
    ["images.0", { images: ["https:picture"] }],
    ["attributes.Year", { attributes: { Year: 2018 } }],
    ["attributes.year", { category: "watch-es", attributes: { year: "recent" } }],
    ["attributes.year", { attributes: { year: "recent" } }],
    ["attributes", { attributes: Object.fromEntries(Array.from({ length: 51 }, (_, n) => [`a${n}`, n])) }],
    ["expires_at", { expires_at: "2020-01-01T00:00:00Z" }],
  ])("refuses a bad %s", async (path, fields) => {
    const { body } = await call(seller, "createOffer", watch(fields));
    expect(body.issues.map((issue) => issue.path)).toEqual([path]);
  });

  it("keeps what a patch leaves out, and clears what it sets to null", async () => {
    const attributes = { case_material: "Rose Gold", year: 2020, strap: 'Blue "sport"' };
    const { public_id } = await publish(seller, {
      model: "M",
      attributes,
      location: { country: "CH", region: "Jura" },
    });
    const patch = {
      price: null,
      attributes: { year: null, box: true },
      location: { locality: "Porrentruy" },
    };
    await ok(seller, "updateOffer", { public_id, ...patch });
    const offer = await ok(seller, "getMyOffer", { public_id });
    expect(offer).toMatchObject({ model: "M", price: null, version: 2 });
    expect(offer.attributes).toEqual({ case_material: "rose_gold", strap: 'Blue "sport"', box: true });
    expect(offer.location).toEqual({ country: "CH", region: "Jura", locality: "Porrentruy" });
    expect((await ok(seller, "updateOffer", { public_id, ...patch })).version).toBe(2);
  });

  it("is public only while active, and withdrawal is for good", async () => {
    const { public_id } = await publish(seller, { sku: "cycle" });
    const seen = [];
    for (const step of ["pauseOffer", "publishOffer", "markOfferSold", "publishOffer", "withdrawOffer"]) {
      seen.push(`${(await ok(seller, step, { public_id })).status} ${await isPublic(public_id)}`);
    }
    expect(seen).toEqual(["paused false", "active true", "sold false", "active true", "withdrawn false"]);
    expect(verdict(await call(seller, "publishOffer", { public_id }))).toBe("409 invalid_offer_state");

    const again = await publish(seller, { sku: "cycle" });
    expect(idsOf((await ok(seller, "listMyOffers", { sku: "cycle" })).items)).toEqual([
      again.public_id,
      public_id,
    ]);
    expect(idsOf((await ok(seller, "listMyOffers", { sku: "cycle", status: "withdrawn" })).items)).toEqual([
      public_id,
    ]);
  });

  it("has a SKU that one of its seller's racing creations gets", async () => {
    const { tally } = await race(10, () => call(seller, "createOffer", { sku: "one" }));
    expect(tally).toEqual({ 201: 1, "409 sku_taken": 9 });
    const other = await newSeller(admin);
    expect((await ok(other, "listMyOffers", { sku: "one" })).items).toEqual([]);
    expect(verdict(await call(other, "createOffer", { sku: "one" }))).toBe("201");
  });

  it("stays down once taken down, and its seller sees why", async () => {
    const { public_id } = await publish(seller);
    await ok(admin, "takeDownOffer", { public_id, reason: "Counterfeit" });
    expect((await ok(seller, "getMyOffer", { public_id })).takedown).toEqual({ reason: "Counterfeit" });
    expect(verdict(await call(seller, "publishOffer", { public_id }))).toBe("409 offer_taken_down");
    expect(await isPublic(public_id)).toBe(false);
  });

  it("expires on its date, the same before cron runs as after", async () => {
    const owner = await newSeller(admin);
    const { public_id } = await publish(owner, { expires_at: fromNow(DAY_MS) });
    travel(DAY_MS);
    for (const step of [() => {}, runCron]) {
      await step();
      expect(await isPublic(public_id)).toBe(false);
      expect((await ok(owner, "listMyOffers", { status: "expired" })).items).toMatchObject([
        { status: "expired" },
      ]);
    }
    expect((await ok(owner, "publishOffer", { public_id })).expires_at).toBe(fromNow(90 * DAY_MS));
  });
});

it("tells of an expiry that an edit meets before cron does, and relists on a later date", async () => {
  const owner = await newSeller(admin);
  const { public_id } = await publish(owner, { expires_at: fromNow(DAY_MS) });
  travel(2 * DAY_MS);
  expect((await ok(owner, "updateOffer", { public_id, title: "Edited" })).status).toBe("expired");
  await runCron();
  expect((await ok(owner, "listEvents")).items).toMatchObject([{ type: "offer.expired" }]);
  await ok(owner, "updateOffer", { public_id, expires_at: fromNow(DAY_MS) });
  expect(await isPublic(public_id)).toBe(true);
});

describe("a batch", () => {
  const upsert = async (as, offers, publish = true, options = {}) =>
    (await ok(as, "upsertOffers", { offers, publish }, options)).results;
  const outcomes = (results) =>
    results.map(({ outcome, problems }) => [outcome, problems[0]?.code].join(" ").trim());
  const statusOf = async (as, sku) => (await ok(as, "listMyOffers", { sku })).items[0].status;

  it("reports each row in order, and a bad row stops no other", async () => {
    const rows = [
      watch({ sku: "a" }),
      watch({ sku: "b", price: usd("x") }),
      7,
      watch({ sku: "a" }),
      { sku: "c" },
    ];
    const first = await upsert(seller, rows);
    expect(outcomes(first)).toEqual([
      "created",
      "rejected invalid_request",
      "rejected invalid_request",
      "rejected duplicate_sku",
      "rejected offer_not_ready",
    ]);
    expect(first[1]).toMatchObject({ sku: "b", public_id: null, problems: [{ path: "price.amount" }] });
    const second = await upsert(seller, [watch({ sku: "a" }), watch({ sku: "b" })]);
    expect(outcomes(second)).toEqual(["unchanged", "created"]);
    expect(await upsert(seller, [{ sku: "a", price: usd(9) }])).toEqual([
      { ...first[0], outcome: "updated" },
    ]);
    expect(verdict(await call(seller, "upsertOffers", { offers: Array(501).fill({}) }))).toBe(
      "400 invalid_request",
    );
  });

  it("stores 500 long rows whole", async () => {
    const description = "長い説明 ".repeat(130).trim();
    const results = await upsert(
      seller,
      Array.from({ length: 500 }, (_, n) => watch({ sku: `long-${n}`, description })),
    );
    expect(new Set(outcomes(results))).toEqual(new Set(["created"]));
    expect((await ok(undefined, "getOffer", { public_id: results[499].public_id })).description).toBe(
      description,
    );
    expect((await ok(undefined, "searchOffers", { q: "説明" })).total).toBe(500);
  });

  it("never undoes what was done by hand", async () => {
    const rows = ["sold", "down", "gone", "held"].map((sku) => watch({ sku, available: true }));
    const [sold, down, gone, held] = (await upsert(seller, rows)).map(({ public_id }) => ({ public_id }));
    await ok(seller, "markOfferSold", sold);
    await ok(admin, "takeDownOffer", { ...down, reason: "Test" });
    await ok(seller, "withdrawOffer", gone);
    await ok(seller, "pauseOffer", held);
    await upsert(
      seller,
      rows.map((row) => ({ ...row, available: false })),
    );
    expect(outcomes(await upsert(seller, rows))).toEqual(
      ["offer_sold", "offer_taken_down", "offer_withdrawn", "offer_paused"].map(
        (code) => `unchanged ${code}`,
      ),
    );
    for (const { public_id } of [sold, down, gone, held]) expect(await isPublic(public_id)).toBe(false);
  });

  it("does not relist an offer that is sold while the batch runs", async () => {
    const [{ public_id }] = await upsert(seller, [watch({ sku: "fast" })]);
    const sale = beforeCommit(() => ok(seller, "markOfferSold", { public_id }));
    await upsert(seller, [{ sku: "fast", price: usd(2) }], true, sale);
    expect(await ok(seller, "getMyOffer", { public_id })).toMatchObject({
      status: "sold",
      price: usd("2.00"),
    });
  });

  it("pauses an unavailable row, and undoes that when the row is available or published again", async () => {
    await upsert(seller, [watch({ sku: "stock" })]);
    for (const [row, publish] of [
      [{ available: true }, false],
      [{}, true],
    ]) {
      await upsert(seller, [{ sku: "stock", available: false }]);
      await upsert(seller, [{ sku: "stock", price: usd(3) }], false);
      expect(await statusOf(seller, "stock")).toBe("paused");
      await upsert(seller, [{ sku: "stock", ...row }], publish);
      expect(await statusOf(seller, "stock")).toBe("active");
    }
  });

  it("renews in the last 30 days and after expiry, but not past the seller's own date", async () => {
    let owner = await newSeller(admin);
    const rows = [watch({ sku: "rolling" }), watch({ sku: "dated", expires_at: fromNow(70 * DAY_MS) })];
    await upsert(owner, rows);
    for (const [days, outcome] of [
      [59, "unchanged"],
      [2, "updated"],
      [100, "updated"],
    ]) {
      owner = await later(owner, days);
      expect(outcomes(await upsert(owner, rows))).toEqual([outcome, "unchanged"]);
    }
    expect([await statusOf(owner, "rolling"), await statusOf(owner, "dated")]).toEqual(["active", "expired"]);
  });
});
