import { describe, expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow, travel } from "../support/clock.ts";
import { ok, runCron } from "../support/http.ts";
import { publishMany, usd } from "../support/offers.ts";
import { visit } from "./page.ts";

const admin = await newAdministrator();
const seller = await newSeller(admin);

const flags = Array.from({ length: 30 }, (_, number) => `feature_${number}`);
await ok(admin, "setCurrencyRates", { base: "USD", date: fromNow(0).slice(0, 10), rates: { EUR: "0.5" } });
await ok(admin, "setCategory", {
  slug: "bicycles",
  name: "Bikes and cycles",
  aliases: ["bike"],
  attributes: {
    frame_size: { type: "number", unit: "cm" },
    frame_material: { type: "choice", aliases: { alu: "aluminum" } },
    electric: { type: "boolean" },
    ...Object.fromEntries(flags.map((name) => [name, { type: "boolean" }])),
  },
});
const pilot = (title, price, attributes) => ({ title, brand: "Harbour", price, attributes });
const bicycle = (title, attributes) => ({ category: "bicycles", brand: "Fennroad", title, attributes });
await publishMany(seller, [
  pilot("Pilot One", usd(900), { case_material: "steel", year: 2020, movement: "quartz" }),
  pilot("Pilot Two", usd(9000), { case_material: "rose_gold", year: 2010, movement: "automatic" }),
  pilot("Pilot Three", { amount: "800", currency: "EUR" }, { case_material: "steel", year: 2015 }),
  bicycle("Roadster", { frame_size: 54, frame_material: "alu", electric: true, feature_29: true }),
  bicycle("Tourer", { frame_size: 58, frame_material: "steel", electric: false }),
]);
await runCron();

const browse = (search, options) => visit(`/offers?${new URLSearchParams(search)}`, options);
const titlesOn = async (page) => (await page.texts('[aria-label="Offers"] a')).sort();
const chipsOn = async (page) => (await page.texts(".chip")).map((text) => text.replace(" ×", "")).sort();
const notesOn = (page) => page.texts(".aside-note");

describe("chips", () => {
  it("show what was understood, and each removes only its own filter", async () => {
    const page = await browse({ q: "steel pilot, 2018 or newer, not quartz, under 1000 euros" });
    const chips = await chipsOn(page);
    expect(chips).toEqual([
      "Case material: Steel",
      "Price up to: €1,000",
      "Without: quartz",
      "Words: pilot",
      "Year from: 2018",
    ]);
    for (const chip of chips) {
      const left = (await chipsOn(await page.follow(`Remove ${chip}`))).filter(
        (each) => !/^Show prices/.test(each),
      );
      expect(left).toEqual(chips.filter((other) => other !== chip));
    }
    expect(await titlesOn(await page.follow("Remove Without: quartz"))).toEqual(["Pilot One"]);
  });

  it("make one of a word that stands for several values", async () => {
    const page = await browse({ q: "gold pilot" });
    expect(await chipsOn(page)).toEqual(["Case material: Gold", "Words: pilot"]);
    expect(await titlesOn(await page.follow("Remove Case material: Gold"))).toHaveLength(3);
  });

  it("name groups of countries, preferences and each excluded word", async () => {
    const page = await browse("country=EU&country=EEA&prefer=with papers&exclude=one two");
    expect(await chipsOn(await page.follow("Remove Without: one"))).toEqual([
      "Country: European Economic Area",
      "Country: European Union",
      "Preferably: with papers",
      "Without: two",
    ]);
  });

  it("can give way to the exact words", async () => {
    const page = await (await browse({ q: "pilot under 1000" })).follow("Use my exact words");
    expect(await chipsOn(page)).toEqual(["Exact words", "Words: pilot under 1000"]);
    expect(await page.all('.search-box [name="literal"]')).toEqual([]);
  });
});

describe("filters", () => {
  it("follow the definition of the chosen category, however many attributes it has", async () => {
    const page = await (await browse("")).follow("Bikes and cycles 2");
    expect(await page.texts("legend")).toEqual(["Price", "Frame size (cm)"]);
    expect(await page.texts(".facet h2")).toEqual(["Frame material", "Electric", "Feature 29"]);
    expect(await titlesOn(await page.follow("Aluminum 1"))).toEqual(["Roadster"]);
    const large = await browse("category=bike&attr.frame_size.min=56");
    expect(await titlesOn(large)).toEqual(["Tourer"]);
    expect(await chipsOn(large)).toEqual(["Category: Bikes and cycles", "Frame size from: 56 cm"]);
  });

  it("follow the category that every match is in, and no category when they differ", async () => {
    expect(await (await browse({ q: "pilot" })).texts(".facet h2")).toContain("Case material");
    expect(await (await browse("")).texts("legend")).toEqual(["Price"]);
  });

  it("hold a bound under either of its names, once", async () => {
    const page = await browse("category=watches&attr.year.min=2012");
    const fields = (await page.all(".ranges input")).filter(({ value }) => value === "2012");
    expect(fields).toMatchObject([{ type: "number", "aria-label": "Year from" }]);
  });

  it("keep a budget's currency when offers are narrowed to another", async () => {
    const page = await (await browse({ q: "pilot under 2000" })).follow("EUR 1");
    expect(await chipsOn(page)).toContain("Price up to: $2,000");
    expect(await page.texts(".price")).toEqual(["€800 about $1,600"]);
  });
});

describe("with no match", () => {
  it("near matches are apart, with the words that they lack", async () => {
    const page = await browse({ q: "pilot zeppelin under 1000" });
    expect(await titlesOn(page)).toEqual([]);
    expect(await page.texts('[aria-label="Near matches"] a')).toEqual(["Pilot One"]);
    expect(await page.texts(".lacks")).toEqual(["Lacks “zeppelin”"]);
  });

  it("only ways on that find something are offered", async () => {
    const page = await browse({ q: "gold pilot under 1000" });
    expect(await page.texts(".no-match li")).toEqual([
      "Search for “pilot” with no filters 3 offers",
      "Leave out “Price up to: $1,000” 1 offer",
      "Leave out “Case material: Gold” 1 offer",
      "Browse all offers",
    ]);
    expect(await titlesOn(await page.follow("Leave out “Price up to: $1,000”"))).toEqual(["Pilot Two"]);
  });
});

describe("notices", () => {
  it("say that a filter won over the words, and offer the reverse", async () => {
    const page = await browse({ q: "pilot under 1000", price_max: 10_000 });
    expect(await notesOn(page)).toEqual([
      "“under 1000” was not applied, since you had already set “Price up to”. Apply it instead",
      "Prices were compared in USD (US Dollar). You can choose another currency in the filters.",
    ]);
    expect(await titlesOn(await page.follow("Apply it instead"))).toEqual(["Pilot One"]);
  });

  it.each([
    ["q=!!!", "has no letter or digit"],
    ["q=harbuor", 'was read as "harbour"'],
    ["prefer=with papers&sort=price_asc", '"with papers" was not applied'],
    ["colour=red&utm_source=letter", "not applied: “colour=red”."],
    ["price_currency=JPY", "converts them to JPY"],
  ])("%s says: %s", async (search, words) => {
    expect((await notesOn(await browse(search))).join()).toContain(words);
  });

  it("lead to the offers that an old rate left out", async () => {
    travel(9 * DAY_MS);
    const page = await browse({ q: "pilot under 2000" });
    expect(await page.texts("option")).toEqual(["USD (US Dollar)"]);
    expect(await titlesOn(await page.follow("Show them"))).toEqual(["Pilot Three"]);
  });
});

describe("a search that cannot be run", () => {
  it.each([
    ["price_max=cheap", "Price up to: “cheap” is not an amount"],
    ["price_min=9&price_max=5", "Price from: 9 is above “Price up to”, which is 5"],
    ["year_min=2020&year_max=2010", "Year from: 2020 is above “Year up to”, which is 2010"],
    ["price_max=1&price_max=2", "Price up to: it was given more than once"],
    ["country=DE&country=Narnia", "Country: “Narnia” is not a country"],
    ["condition=shiny", "Condition: “shiny” is not a condition"],
    ["price_currency=bucks", "Show prices in: “bucks” is not a currency"],
    ["currency=USD&currency=EUR&price_max=5", "Priced in: choose one currency"],
    ["sort=sideways", "Order: “sideways” is not an order"],
    ["box=maybe", "Box: “maybe” does not say whether"],
    ["attr.frame_size.min=big", "Frame size from: “big” is not a number"],
    ["category=bicycles&dial_color=blue", "Dial color: this category has no such filter"],
    ["attr.wing_span=3", "Wing span: there is no such filter"],
    ["attr.a.b.c=3", "there is no such filter"],
    [`brand=${"x".repeat(301)}`, "is too long"],
  ])("%s says why, and leads on", async (search, words) => {
    const page = await browse(`q=pilot&${search}`);
    const [alert] = await page.texts('[role="alert"]');
    expect(page.status).toBe(400);
    expect(alert).toContain(words);
    expect(alert).not.toMatch(/_|attr\.|Must|Invalid|expected/);
    const next = await page.follow("Search without it");
    expect([next.status, (await next.all('[type="search"]'))[0].value]).toEqual([200, "pilot"]);
  });

  it("leads from a damaged cursor to the first page", async () => {
    const page = await (await browse("q=pilot&cursor=broken&page=3")).follow("Go to the first page");
    expect(await titlesOn(page)).toHaveLength(3);
  });

  it("asks a visitor who searches too often to wait", async () => {
    const limiter = { limit: async ({ key }) => ({ success: !key.startsWith("searchOffers") }) };
    const page = await browse("q=pilot", { settings: { PER_MINUTE_600: limiter, PER_MINUTE_120: limiter } });
    expect([page.status, page.words]).toEqual([429, expect.stringContaining("too many searches")]);
  });
});

it("pages forward and back through the same offers, in links of bounded length", async () => {
  await publishMany(
    seller,
    Array.from({ length: 24 * 40 }, (_, number) => ({ title: `Plain number ${number}` })),
  );
  const pages = [await browse({ q: "plain under 5k" })];
  while (await pages.at(-1).linkTo("Next")) pages.push(await pages.at(-1).follow("Next"));
  const titles = await Promise.all(pages.map(titlesOn));
  expect(new Set(titles.flat()).size).toBe(24 * 40);
  expect(Math.max(...pages.map(({ path }) => path.length))).toBeLessThanOrEqual(2000);
  async function goBackFrom(start) {
    let [page, place] = [pages[start], start];
    while (await page.linkTo("Previous")) {
      [page, place] = [await page.follow("Previous"), place - 1];
      expect(await titlesOn(page)).toEqual(titles[place]);
      expect(page.words).toContain(`Page ${place + 1} of 40`);
    }
    return { page, place };
  }
  expect((await goBackFrom(4)).place).toBe(0);
  const { page, place } = await goBackFrom(39);
  expect(place).toBeLessThan(30);
  expect(await titlesOn(await page.follow("First page"))).toEqual(titles[0]);
}, 120_000);
