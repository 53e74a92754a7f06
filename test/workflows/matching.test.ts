import { describe, expect, it } from "vitest";
import { newAdministrator, newBuyer, newSeller } from "../support/actors.ts";
import { SECOND_MS, travel } from "../support/clock.ts";
import { rows } from "../support/database.ts";
import { allPages, call, ok, race, runCron, verdict } from "../support/http.ts";
import { publish, publishMany, usd } from "../support/offers.ts";

const admin = await newAdministrator();
const seller = await newSeller(admin);

const zenith = (title, attributes, more) => ({
  brand: "Zenith",
  model: "El Primero",
  price: usd(5000),
  title,
  attributes,
  ...more,
});
const fact = (strength, value, attribute = "feature") => ({ attribute, value, strength });

describe("matching", async () => {
  await publishMany(seller, [
    zenith("Fits", { case_material: "steel", movement: "automatic", dial_color: "blue", diameter_mm: 42 }),
    zenith("Stainless steel, silent on the rest", {}),
    zenith("Titanium on a steel bracelet", { case_material: "titanium", bracelet_material: "steel" }),
    zenith("Silent on its material", {}),
    zenith("Battery", { case_material: "steel", movement: "quartz" }),
    zenith("Dear", { case_material: "steel" }, { price: usd(6000.01) }),
    zenith("Unpriced", { case_material: "steel" }, { price: null }),
    zenith("In euros", { case_material: "steel" }, { price: { amount: "100", currency: "EUR" } }),
    zenith("Zenith El Primero movement", { case_material: "steel" }, { brand: "Other" }),
    { category: "footwear", title: "Trail running shoe, wide", brand: "Nike" },
    { category: "footwear", title: "Road running shoes", brand: "Asics" },
  ]);
  const titlesFor = async (task) =>
    (await allPages(undefined, "matchOffers", { task: { summary: "Any", ...task }, limit: 1 })).map(
      ({ title }) => title,
    );

  it("finds only the offers that fit a message, those that state the fact first", async () => {
    const answer = await call(undefined, "matchOffers", {
      message: "steel Zenith El Primero under $6,000, not quartz",
    });
    const { items, total, interpreted, notices } = answer.body;
    expect(items.map(({ title }) => title)).toEqual(["Fits", "Stainless steel, silent on the rest"]);
    expect([total, interpreted.budget.max_cents, notices[0].code]).toEqual([2, 600_000, "other_currencies"]);
    expect(items[0].matched).toContainEqual(fact("required", "Zenith", "brand"));
  });

  it("orders by how many preferences are met, and says which are not", async () => {
    const facts = [
      fact("required", "steel"),
      fact("preferred", "blue"),
      fact("preferred", "42 mm", "size"),
      fact("preferred", "quartz"),
    ];
    const task = { category: "Watch", summary: "Any", facts };
    const titles = await titlesFor(task);
    expect([titles.slice(0, 2), titles.length, new Set(titles).size]).toEqual([["Fits", "Battery"], 7, 7]);
    const [best] = (await ok(undefined, "matchOffers", { task })).items;
    expect([best.matched, best.unmet]).toEqual([facts.slice(0, 3), facts.slice(3)]);
  });

  it("reads any category from the words of offers, and two brands as either", async () => {
    const brands = ["nike", "Asics"].map((brand) => fact("required", brand, "brand"));
    expect(await titlesFor({ category: "Running shoes", facts: brands })).toHaveLength(2);
    expect(
      await titlesFor({ category: "Running shoes", facts: [fact("required", "wide", "width")] }),
    ).toEqual(["Trail running shoe, wide"]);
    expect(
      await titlesFor({ category: "Running shoes", facts: [fact("excluded", "Nike", "brand")] }),
    ).toEqual(["Road running shoes"]);
  });

  it.each([
    [fact("required", "?"), "not_applied"],
    [fact("required", "good quality"), "not_applied"],
    [fact("preferred", "a very long wish that goes on for more than eight words"), "not_applied"],
  ])("says that %j was not applied, and that no offer meets it", async (given, code) => {
    const task = { category: "Running shoes", summary: "Any", facts: [given] };
    const { items, notices } = await ok(undefined, "matchOffers", { task });
    expect(notices.map((notice) => notice.code)).toContain(code);
    expect(items.map(({ matched, unmet }) => [matched, unmet])).toEqual(Array(2).fill([[], [given]]));
  });

  it("does not call a requirement met that came too late to be read", async () => {
    const late = fact("required", "waterproof");
    const facts = [...Array(8).fill(fact("required", "trail ".repeat(39).trim())), late];
    const { items, notices } = await ok(undefined, "matchOffers", {
      task: { category: "Shoe", summary: "Any", facts },
    });
    expect([items[0].unmet, notices[0].code]).toEqual([[late], "query_shortened"]);
  });

  it("says when a message names nothing to buy", async () => {
    expect(await ok(undefined, "matchOffers", { message: "Thanks!" })).toMatchObject({
      interpreted: null,
      items: [],
    });
  });
});

describe("a want", () => {
  async function newWant(search) {
    const buyer = await newBuyer(admin);
    const want = await ok(buyer, "createWant", { name: "Wanted", search });
    let after = "0";
    async function fired() {
      await Promise.all([runCron(), runCron()]);
      const page = await ok(buyer, "listEvents", { after });
      after = page.next_cursor;
      expect(page.items.every(({ type, data }) => type === "want.matched" && data.want_id === want.id)).toBe(
        true,
      );
      return page.items.map(({ data }) => data.public_id);
    }
    return { buyer, want, fired };
  }

  it("fires once when an offer is listed or drops into the price, and not for what matched already", async () => {
    const steel = (price) => publish(seller, zenith("Steel", {}, { price: usd(price) }));
    const old = await steel(1);
    travel(SECOND_MS);
    const { fired } = await newWant({
      q: "steel el primero",
      brand: "Zenith",
      price_max: 6000,
      exclude: "quartz",
    });
    const [listed, dear] = [await steel(5999), await steel(7000)];
    await publish(seller, zenith("Steel", { movement: "quartz" }));
    await ok(seller, "pauseOffer", { public_id: (await steel(2)).public_id });
    expect(await fired()).toEqual([listed.public_id]);

    for (const { public_id } of [old, listed]) {
      await ok(seller, "updateOffer", { public_id, price: usd(500) });
      await ok(seller, "publishOffer", { public_id });
    }
    for (const price of [6500, 6000, 5900])
      await ok(seller, "updateOffer", { public_id: dear.public_id, price: usd(price) });
    expect(await fired()).toEqual([dear.public_id]);
    expect(await fired()).toEqual([]);
  });

  it.each([
    [{ q: "12.345/6" }, { reference: "123456" }],
    [{ q: "柱時計" }, { title: "古い柱時計" }],
    [{ year_max: 1900 }, { attributes: { year: 1890 } }],
    [{ country: ["IS", "FO"] }, { location: { country: "FO" } }],
  ])("of %j fires for %j, until it is deleted", async (search, fields) => {
    const { buyer, want, fired } = await newWant(search);
    const { public_id } = await publish(seller, fields);
    expect(await fired()).toEqual([public_id]);
    await ok(buyer, "deleteWant", { id: want.id });
    await publish(seller, fields);
    expect(await fired()).toEqual([]);
  });

  it("is one of at most 50, and needs words if it has a query", async () => {
    const buyer = await newBuyer(admin);
    expect(verdict(await call(buyer, "createWant", { name: "Odd", search: { q: "???" } }))).toBe(
      "400 invalid_request",
    );
    const { tally } = await race(53, () =>
      call(buyer, "createWant", { name: "Many", search: { q: "unobtainium" } }),
    );
    expect(tally).toEqual({ 201: 50, "409 want_limit_reached": 3 });
  });

  it("is tried against every change, when wants and offers both take several passes", async () => {
    const wantEach = async (buyer, start) =>
      race(50, (n) =>
        call(buyer, "createWant", {
          name: "Own",
          search: { brand: "Bulk", year_min: 1500 + start + n, year_max: 1500 + start + n },
        }),
      );
    for (let start = 0; start < 550; start += 50) await wantEach(await newBuyer(admin), start);
    await publishMany(
      seller,
      Array.from({ length: 600 }, (_, n) => ({ brand: "Bulk", attributes: { year: 1500 + n } })),
    );
    await runCron();
    const fired =
      "select count(*) as events, count(distinct wants.id) as wants from events join wants on wants.id = data ->> 'want_id' where name = 'Own'";
    expect(await rows(fired)).toEqual([{ events: 550, wants: 550 }]);
  });
});
