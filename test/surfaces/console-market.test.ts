import { env } from "cloudflare:workers";
import { describe, expect, it } from "vitest";
import { newAdministrator, newOperator } from "../support/actors.ts";
import { DAY_MS, fromNow } from "../support/clock.ts";
import { ok, runCron } from "../support/http.ts";
import { signIn } from "./console-session.ts";

const admin = await newAdministrator();

const CATEGORIES = "/console/categories";
const RATES = "/console/currency-rates";

const errorIn = ({ text }) => /<p class="error">(.*?)<\/p>/.exec(text)?.[1];

describe("the categories page", () => {
  const typed = {
    name: "Bicycles",
    aliases: "bike\r\nbikes",
    synonyms: "mtb = mountain bike",
    attributes: '{"frame_size": {"type": "number", "unit": "cm"}}',
  };

  it("defines a category, and changes it", async () => {
    const { submit, get } = await signIn(await newOperator(admin, ["categories:write"]));
    const made = await submit(CATEGORIES, "setCategory", { slug: "vélos", ...typed });
    const path = made.headers.get("Location");
    expect((await get(path)).text).toContain("From 0 cm");
    const defined = await ok(undefined, "getCategory", { slug: "vélos" });
    expect(defined).toMatchObject({ aliases: ["bike", "bikes"], synonyms: { mtb: "mountain bike" } });
    expect(defined).not.toHaveProperty("brands");

    await submit(path, "setCategory", { ...typed, attributes: "", brands: "Fennroad", requires: "brand" });
    const { attributes, brands, requires } = await ok(undefined, "getCategory", { slug: "vélos" });
    expect([attributes, brands, requires]).toEqual([{}, ["Fennroad"], ["brand"]]);
  });

  it("shows reindexing while it lasts", async () => {
    const { get } = await signIn(admin);
    await env.DB.exec(
      `insert into reindex_queue (scope, category_keys, after_offer, after_want) values ('watches', '["watches"]', 0, 0)`,
    );
    expect((await get(CATEGORIES)).text).toContain(">Reindexing<");
    expect((await get(`${CATEGORIES}/watches`)).text).toContain("being reindexed");
    await runCron();
    expect((await get(CATEGORIES)).text + (await get(`${CATEGORIES}/watches`)).text).not.toMatch(
      />Reindexing<|being reindexed/,
    );
  });

  it("does not replace a definition from the form for a new one", async () => {
    const { submit } = await signIn(admin);
    const answer = await submit(CATEGORIES, "setCategory", { slug: "watches", name: "Clocks" });
    expect(answer.text).toContain("This exists already");
    expect((await ok(undefined, "getCategory", { slug: "watches" })).name).toBe("Watches");
  });

  it.each([
    [{ attributes: "{size: 1}" }, /^Must be JSON.*position 1/],
    [{ attributes: '{"size": {"type": "number", "min": 9, "max": 1}}' }, /^size\.min: Must not be above max/],
    [{ synonyms: "mtb" }, /^Must be lines/],
    [{ aliases: "watch" }, /already means the category watches/],
  ])("says where %o is wrong, and keeps it", async (fields, error) => {
    const { submit } = await signIn(admin);
    const answer = await submit(CATEGORIES, "setCategory", { slug: "kites", name: "Kites", ...fields });
    expect(errorIn(answer)).toMatch(error);
    expect(answer.text).toContain(`${Object.values(fields)[0].replaceAll('"', "&quot;")}</textarea>`);
  });
});

describe("the currency rates page", () => {
  it("sets rates, and marks those that are too old", async () => {
    const { submit, get } = await signIn(await newOperator(admin, ["currency_rates:write"]));
    expect((await get(RATES)).text).toContain("There are no rates");
    const set = (date, rates) =>
      submit(RATES, "setCurrencyRates", { base: "eur", date: date.slice(0, 10), rates });
    await set(fromNow(-9 * DAY_MS), "USD = 1.1");
    expect((await get(RATES)).text).toContain("Too old to use");
    await set(fromNow(0), "USD = 1.1617\r\nCHF=0.9152");
    expect((await get(RATES)).text).toContain("USD = 1.1617\nCHF = 0.9152</textarea>");
    expect(await ok(undefined, "getCurrencyRates")).toMatchObject({ base: "EUR", is_stale: false });
    expect(errorIn(await set(fromNow(0), "USD = 1,2"))).toMatch(/^USD: Must be a decimal/);
    expect(errorIn(await set(fromNow(5 * DAY_MS), "USD = 1.2"))).toBe("Must not be in the future");
  });
});

it("gives an operator without the permissions neither link nor form", async () => {
  const { get } = await signIn(await newOperator(admin, ["audit:read"]));
  expect((await get("/console")).text).not.toMatch(/categories|currency-rates/);
  for (const path of [CATEGORIES, `${CATEGORIES}/watches`, RATES]) {
    const { status, text } = await get(path);
    expect([status, text.includes("_operation")], path).toEqual([200, false]);
  }
});
