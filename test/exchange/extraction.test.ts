import { describe, expect, it } from "vitest";
import { extractBuiltIn } from "../../src/exchange/extraction/built-in.ts";
import { task } from "../../src/exchange/intents/task.ts";
import { newAdministrator } from "../support/actors.ts";
import { newApp } from "../support/exchange.ts";
import { ok } from "../support/http.ts";

function extract(message, more = {}) {
  const found = extractBuiltIn({ message, country: "US", ...more });
  return found && task.parse(found);
}

const MARKS = { required: "", preferred: "~", excluded: "-" };

function factsOf({ facts }) {
  return facts.map(({ attribute, value, strength }) => `${MARKS[strength]}${attribute}:${value}`).sort();
}

describe("budgets", () => {
  it.each([
    ["600$", "USD", null, 60_000],
    ["under 12,000 nok", "NOK", null, 1_200_000],
    ["under 12 000 kr", "SEK", null, 1_200_000, "SE"],
    ["under 900 kr", "DKK", null, 90_000, "DK"],
    ["for $80", "CAD", null, 8000, "CA"],
    ["for US$80", "USD", null, 8000, "CA"],
    ["five hundred dollars or less", "USD", null, 50_000],
    ["for two thousand five hundred and fifty euros", "EUR", null, 255_000],
    ["between 200 and 300 euros", "EUR", 20_000, 30_000],
    ["$100-$150", "USD", 10_000, 15_000],
    ["1-2k usd", "USD", 100_000, 200_000],
    ["and price lower than 40.00 dollars", "USD", null, 4000],
    ["around 1.5k", "USD", null, 150_000],
    ["for €1.299,99", "EUR", null, 129_999],
    ["for $19.99.", "USD", null, 1999],
    ["under ¥30,000", "JPY", null, 30_000],
    ["under 50 pounds", "GBP", null, 5000, "GB"],
    [". My budget is 700", "EUR", null, 70_000, "DE"],
    ["no more than $90", "USD", null, 9000],
    ["but I don't want to spend more than 200 on it", "USD", null, 20_000],
    ["over $500 but under $900", "USD", 50_000, 90_000],
    ["for $500 or more", "USD", 50_000, null],
  ])("reads a laptop %s", (words, currency, min_cents, max_cents, country = "US") => {
    const { category, budget } = extract(`I need a laptop ${words}`, { country });
    expect({ category, budget }).toEqual({ category: "Laptop", budget: { currency, min_cents, max_cents } });
  });

  it.each([
    "shoes in size 10",
    "a 4k tv under 55 inches",
    "an 18k gold ring",
    "a Rolex 126610LN",
    "nike air max 90",
    "a watch from 2018",
    "toys for kids under 5",
    "a 5 pound bag of rice",
    "a laptop under 3 pounds",
    "a tent for up to 4 people",
    "a kettle with $20 off",
  ])("finds none in %s", (words) => {
    expect(extract(`I need ${words}`).budget).toBeUndefined();
  });
});

describe("products and facts", () => {
  it.each([
    [
      "steel Zenith El Primero under $6,000, not quartz",
      "Watch",
      ["-feature:quartz", "brand:Zenith", "feature:El Primero", "feature:steel"],
    ],
    [
      "Wide men’s running shoes, size 10.5, ideally with cushioning",
      "Running shoes",
      ["department:men", "size:10.5", "use_case:running", "width:wide", "~feature:cushioning"],
    ],
    [
      "Can you find a pair of True Religion jeans on sale at Nordstrom?",
      "Jeans",
      ["brand:True Religion", "deal:on sale", "merchant:Nordstrom"],
    ],
    ["I want a television, but I don't like Sony or LG", "Television", ["-brand:LG", "-brand:Sony"]],
    ["do you sell a gluten free sourdough starter", "Sourdough starter", ["feature:gluten free"]],
    ["I need a wide desk. Oak would be nice", "Desk", ["feature:wide", "~feature:oak"]],
    ["iPhone 15", "Phone", ["brand:Apple", "feature:iPhone 15"]],
    ["iphone 15 case", "Case", ["feature:iPhone 15"]],
    ["drain stoppers", "Drain stoppers", []],
    ["flamingo", "Flamingo", []],
    ["walnut chest of drawers", "Chest of drawers", ["feature:walnut"]],
    ["napkins set of 6", "Napkins", ["feature:set of 6"]],
  ])("reads %s", (message, category, facts) => {
    const found = extract(message);
    expect([found.category, factsOf(found)]).toEqual([category, facts]);
  });

  it.each([
    "",
    "?",
    "Hello!",
    "thanks, that's great",
    "What is the capital of Peru?",
    "I need help",
    "I want to go home",
    "I'm looking for Ada Okafor",
  ])("sees no shopping in %j", (message) => expect(extract(message)).toBeUndefined());

  it.each([
    "My name is Tendai Moyo and I need a scarf for my wife Rudo",
    "get Tendai a scarf",
    "i need a scarf for tendai moyo",
    "I want a scarf to go skiing with tendai",
    "find Tendai's scarf",
    "i need a sarah moyo scarf",
  ])("keeps no name from %s", (message) => {
    const found = extract(message);
    expect(found.category).toBe("Scarf");
    expect(JSON.stringify(found)).not.toMatch(/tendai|moyo|rudo|sarah/i);
  });

  it("keeps the newest 24 facts of a very long message", () => {
    const sizes = Array.from({ length: 300 }, (_, index) => `size ${index + 1}`);
    const { facts } = extract(`I need boots ${sizes.join(", ")}`);
    expect([facts.length, facts.at(-1).value]).toEqual([24, "300"]);
  });
});

describe("a conversation", () => {
  it("gives a store in words a budget that is too large for its field, and says so", async () => {
    const publisher = (await newApp(await newAdministrator(), "publisher")).test;
    const session = { session_id: crypto.randomUUID() };
    async function say(message) {
      const { ignored } = await ok(publisher, "submitIntent", { ...session, country: "VN", message });
      const handoff = await ok(publisher, "reportHandoff", {
        ...session,
        destination_url: "https://a.example/",
      });
      const { summary, budget } = handoff.receiver_preview.shopping_context;
      return [summary, budget.max_cents, ignored?.length];
    }
    await say("a motorbike under 90 million VND");
    expect(await say("under 200 million VND")).toEqual(["Motorbike, budget up to 200000000 VND.", null, 1]);
    expect(await say("under 80 million")).toEqual(["Motorbike, up to 80000000 VND.", 80_000_000, undefined]);
  });

  it("refines a task over turns, and starts afresh for another product", async () => {
    const publisher = (await newApp(await newAdministrator(), "publisher")).test;
    const session_id = `session-${crypto.randomUUID()}`;
    const submit = (message) => ok(publisher, "submitIntent", { session_id, country: "US", message });
    async function say(message) {
      expect((await submit(message)).status).toBe("accepted");
      const destination_url = `https://store.example/${crypto.randomUUID()}`;
      return (await ok(publisher, "reportHandoff", { session_id, destination_url })).receiver_preview
        .shopping_context;
    }

    const { task_id } = await say("I'm after Nike sneakers in size 9");
    expect((await say("under $150")).budget).toMatchObject({ currency: "USD", max_cents: 15_000 });
    await say("not Nike");
    expect((await submit("thanks!")).status).toBe("no_shopping_intent");
    const refined = await say("actually size 10");
    expect(factsOf(refined)).toEqual(["-brand:Nike", "size:10"]);
    expect(refined).toMatchObject({ task_id, summary: "Sneakers, not by Nike, size 10, up to 150 USD." });
    expect(await say("no budget")).toMatchObject({ task_id, budget: { status: "cleared" } });

    const other = await say("I also need a kettle");
    expect(other).toMatchObject({ summary: "Kettle.", facts: [], budget: { status: "not_specified" } });
    expect(other.task_id).not.toBe(task_id);
  });

  it.each([
    ["make it red", "Running shoes", ["brand:Nike", "feature:red"]],
    ["what about Adidas?", "Running shoes", ["brand:Adidas", "feature:blue"]],
    ["Adidas is fine too", "Running shoes", ["brand:Adidas", "brand:Nike", "feature:blue"]],
    ["the shoes must be waterproof", "Running shoes", ["brand:Nike", "feature:blue", "feature:waterproof"]],
    ["show me dress shoes", "Dress shoes", []],
  ])("follows blue Nike running shoes with %s", (message, category, facts) => {
    const current = { ...extract("blue Nike shoes"), category: "Running shoes" };
    const found = extract(message, { current });
    expect([found.category, factsOf(found)]).toEqual([category, facts]);
  });
});
