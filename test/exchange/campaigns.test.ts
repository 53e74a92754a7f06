import { describe, expect, it } from "vitest";
import { kindNamed, NAMES } from "../../src/exchange/products/kinds.ts";
import { wordsOf } from "../../src/exchange/products/stems.ts";
import { newAdministrator } from "../support/actors.ts";
import { dumpText } from "../support/database.ts";
import { newPublisher, newStore, report } from "../support/exchange.ts";
import { ok } from "../support/http.ts";

const admin = await newAdministrator();
const publisher = await newPublisher(admin);
const shop = await newStore(admin, { campaign: { min_quality: 0 } });

const unlimited = { settings: { RATE_LIMITS: "off" } };

const setTerms = (store, terms) => ok(store.console, "updateCampaign", { id: store.campaign.id, ...terms });

async function isPaidFor(store, fields) {
  const session_id = crypto.randomUUID();
  const intent = { session_id, country: "US", ...fields };
  const { status } = await ok(publisher.live, "submitIntent", intent, unlimited);
  expect(status).toBe("accepted");
  return (await report(publisher, store, session_id, {}, unlimited)).body.status === "delivers_on_click";
}

describe("a campaign's category", () => {
  it.each([
    [
      "Rain jackets",
      ["a rain jacket", "raincoats for long walks", "yellow waterproof coat"],
      ["a jacket", "rain boots"],
    ],
    ["Footwear", ["hiking boots", "flip-flops", "wellies"], ["shoe rack", "boot bag"]],
    [
      "Sofas",
      ["leather couch", "sectional with chaise", "sofa cream"],
      ["sofa table", "sofa slipcover", "sofa grommets"],
    ],
    ["Boots, sandals; Slippers", ["sandal", "snow boots", "slipper"], ["socks"]],
    ["Desk & Floor Lamps", ["brass floor lamp", "desk lamps"], ["a desk", "table lamp"]],
    ["Patio Chairs & Tables", ["outdoor side table", "adirondack chair"], ["dining table", "office chair"]],
    ["Coffee Makers & Kettles", ["espresso machine", "kettle"], ["coffee beans"]],
    ["Dog Beds & Mats", ["dog mat", "bed for dogs"], ["yoga mat"]],
    ["Fencing & Accessories", ["fence", "fence cover"], ["phone case"]],
    ["Chandeliers", ["chandalier"], ["chancellor"]],
    ["Mirrors", ["medicine cabinet mirror"], []],
    ["Apparel > Outerwear", ["fleece vest"], ["jeans"]],
    ["Phone accessories", ["iphone 15 case", "charger for smartphone"], ["laptop sleeve", "a phone"]],
    ["Women's shoes", ["ladies running shoes", "sandals for women"], ["men's shoes", "women's hat"]],
    ["Pet supplies", ["cat litter", "dog sweater"], ["sweater"]],
    ["Kitchen Knives", ["chef's knife"], ["pocket knife", "knife sharpener"]],
    ["NIGHT STANDS", ["nightstand", "bedside table"], ["night light"]],
    ["Dressers", ["oak chest of drawers"], ["a dress"]],
    ["Sourdough starters", ["rye sourdough starter"], ["yogurt starter", "sourdough bread"]],
  ])("%s pays for %j and not for %j", async (category, wanted, others) => {
    await setTerms(shop, { categories: [category] });
    for (const text of [...wanted, ...others]) {
      const paid = [
        await isPaidFor(shop, { message: text }),
        await isPaidFor(shop, { task: { category: text, summary: text } }),
      ];
      expect(paid, text).toEqual([wanted.includes(text), wanted.includes(text)]);
    }
  });

  it("reads a task's summary and facts, but not what they refuse", async () => {
    await setTerms(shop, { categories: ["Rain jackets", "Leather bags"] });
    const paid = (category, summary, facts = []) => isPaidFor(shop, { task: { category, summary, facts } });
    const leather = (strength) => [{ attribute: "feature", value: "leather", strength }];
    expect(await paid("Jackets", "A light rain jacket for cycling")).toBe(true);
    expect(await paid("Shopping", "Looking for a raincoat")).toBe(true);
    expect(await paid("Jackets", "A warm one, not a rain jacket")).toBe(false);
    expect(await paid("Hangers", "To hang a rain jacket on")).toBe(false);
    expect(await paid("Backpack", "For work", leather("preferred"))).toBe(true);
    expect(await paid("Backpack", "Anything but leather", leather("excluded"))).toBe(false);
  });

  it("says what it was read as", async () => {
    const { understood } = await setTerms(shop, { categories: ["Vegan boots, zorbs"] });
    const boots = { kind: ["apparel and accessories", "shoes", "boots"], words: ["vegan"] };
    expect(understood).toEqual([
      { category: "Vegan boots, zorbs", products: [boots, { kind: [], words: ["zorbs"] }] },
    ]);
  });

  it("has no name for two kinds", () => {
    expect(
      NAMES.filter(({ text, kind }) => kindNamed(wordsOf(text)) !== kind).map(({ text }) => text),
    ).toEqual([]);
  });
});

it("a store tries a request, of which nothing is kept", async () => {
  const store = await newStore(admin, { campaign: { categories: ["Outerwear"], min_quality: 0 } });
  const add = (name, terms) =>
    ok(store.console, "createCampaign", {
      name,
      price_cents: 90,
      monthly_budget_cents: 900,
      min_quality: 0,
      ...terms,
    });
  await add("Boots", { categories: ["Boots"] });
  await add("Picky", { min_quality: 99 });
  await add("Spent", { monthly_budget_cents: 89 });
  await add("Resting", { status: "paused" });
  await add("Cheap", { price_cents: 1 });
  const tried = await ok(store.console, "tryCampaigns", { message: "a vermilion rain jacket" });
  expect(tried.kind.slice(-2)).toEqual(["jackets", "rain jackets"]);
  expect(Object.fromEntries(tried.campaigns.map(({ name, verdict }) => [name, verdict]))).toEqual({
    All: "pays",
    Boots: "category",
    Picky: "quality",
    Spent: "budget",
    Resting: "paused",
    Cheap: "outbid",
  });
  expect(await ok(store.console, "tryCampaigns", { message: "knee brace" })).toMatchObject({
    status: "suppressed",
  });
  expect(await dumpText()).not.toContain("vermilion");
});

it("a store's activity counts the requests that it missed, by reason", async () => {
  const store = await newStore(admin, { campaign: { categories: ["Boots"], min_quality: 99 } });
  for (const message of ["a kettle", "a toaster", "hiking boots"]) await isPaidFor(store, { message });
  await setTerms(store, { status: "paused" });
  await isPaidFor(store, { message: "snow boots" });
  const { missed } = await ok(store.live, "getActivity");
  expect(missed).toEqual({ billing: 0, budget: 1, category: 2, quality: 1 });
});
