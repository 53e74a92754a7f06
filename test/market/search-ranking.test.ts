import { describe, expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { allPages, call, ok, verdict } from "../support/http.ts";
import { idsOf, publishMany, usd } from "../support/offers.ts";

const seller = await newSeller(await newAdministrator());

const list = (titles, fields) =>
  publishMany(
    seller,
    titles.map((title) => ({ category: "goods", brand: null, title, ...fields })),
  );
const search = (input) => ok(undefined, "searchOffers", input);
const titlesOf = (items) => items.map(({ title }) => title);

describe("equal things match, and unequal ones do not", async () => {
  const GROUPS = [
    ["Card 16 GB", "Stick 16GB"],
    ["Drill 12-Volt", "Lamp 12v"],
    ["Ladder 8 ft.", "Pole 8ft", "Rod 8'"],
    ["Pipe 1-1/2 in.", 'Valve 1.5"', "Hose 1½ inch"],
    ["Fire Place grate", "Fireplace screen"],
    ["Müsli bowl", "Muesli jar"],
    ["Bit 5.5 mm", "Bohrer 5,5mm"],
    ["Bit 55 mm"],
    ["Phone R31+"],
    ["Phone R31"],
  ];
  await list(GROUPS.flat());

  it.each([
    ["16 gb", 0],
    ["16GB", 0],
    ["12v", 1],
    ["12 volts", 1],
    ["8ft", 2],
    ["8 feet", 2],
    ["1 1/2 inch", 3],
    ["fire place", 4],
    ["fireplace", 4],
    ["müsli", 5],
    ["muesli", 5],
    ["5.5 mm", 6],
    ["55 mm", 7],
    ["r31+", 8],
    ["r31", 9],
  ])("%s", async (q, group) => {
    expect(titlesOf((await search({ q })).items).sort()).toEqual(GROUPS[group].toSorted());
  });
});

describe("a name outside watches stays text", async () => {
  await list(["Fleece hoodie"], { brand: "Under Armour" });
  await list([
    "No. 5 eau de parfum",
    "Steel kitchen sink",
    "No Parking sign",
    "Parking sign",
    "$50 gift card",
  ]);

  it.each([
    ["under armour hoodie", "Fleece hoodie"],
    ["No. 5 parfum", "No. 5 eau de parfum"],
    ["steel sink", "Steel kitchen sink"],
    ["no parking sign", "No Parking sign"],
    ["$50 gift card", "$50 gift card"],
  ])("%s", async (q, title) => {
    const { items, understood } = await search({ q });
    expect([titlesOf(items), understood]).toEqual([[title], { q }]);
  });
});

describe("the order of relevance", () => {
  it("puts the thing before an accessory for it, however many are newer", async () => {
    await list(["Kettle grill", ...Array(60).fill("Cover for kettle grill")]);
    expect((await search({ q: "kettle grill" })).items[0].title).toBe("Kettle grill");
    expect((await search({ q: "grill cover" })).items[0].title).toBe("Cover for kettle grill");
  });

  it("puts words together and in order before words apart", async () => {
    await list(["Oak garden bench", ...Array(60).fill("Garden stool and oak piano bench")]);
    expect((await search({ q: "garden bench" })).items[0].title).toBe("Oak garden bench");
  });

  it("reaches each match once, whatever the page size and whatever is listed meanwhile", async () => {
    const titles = ["Copper lantern", "Lantern hook, copper", "Strap for copper lantern"];
    const ids = await list(Array.from({ length: 130 }, (_, n) => titles[n % 3]));
    const whole = await allPages(undefined, "searchOffers", { q: "copper lantern", limit: 100 });
    const first = await search({ q: "copper lantern", limit: 7 });
    await list(["Copper lantern"]);
    const rest = await allPages(undefined, "searchOffers", {
      q: "copper lantern",
      limit: 7,
      cursor: first.next_cursor,
    });
    expect(idsOf(whole).sort()).toEqual(ids.toSorted());
    expect(idsOf([...first.items, ...rest])).toEqual(idsOf(whole));
  });

  it("refuses the cursor of another search", async () => {
    const { next_cursor: cursor } = await search({ q: "copper lantern", limit: 2 });
    expect(verdict(await call(undefined, "searchOffers", { q: "grill", cursor }))).toBe(
      "400 invalid_request",
    );
  });
});

describe("near matches", async () => {
  await list(["Walnut writing desk", "Walnut bookcase", ...Array(30).fill("Pine desk")], { price: usd(100) });
  await list(["Walnut corner desk"], { price: usd(900) });

  it("fill the first page, the rarer words first, and say what they lack", async () => {
    const { items, total, near_matches, next_cursor } = await search({ q: "walnut desk", limit: 5 });
    expect([items.length, total, next_cursor]).toEqual([2, 2, null]);
    expect(near_matches.map(({ title, missing }) => [title, missing])).toEqual([
      ["Walnut bookcase", ["desk"]],
      ...Array(2).fill(["Pine desk", ["walnut"]]),
    ]);
  });

  it("obey every filter", async () => {
    const { items, near_matches } = await search({ q: "walnut corner desk under 500, not pine" });
    expect([items, titlesOf(near_matches)]).toEqual([[], ["Walnut writing desk", "Walnut bookcase"]]);
  });

  it.each([{ limit: 2 }, { sort: "newest" }, { sort: "price_asc" }])("are left out with %j", async (more) => {
    expect((await search({ q: "walnut desk", ...more })).near_matches).toEqual([]);
  });
});
