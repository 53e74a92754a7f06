import { describe, expect, it } from "vitest";
import { newAdministrator, newBuyer, newSeller } from "../support/actors.ts";
import { BICYCLES, countsOf, titlesFound } from "../support/categories.ts";
import { call, ok, race, send, verdict } from "../support/http.ts";
import { publish, publishMany, watch } from "../support/offers.ts";
import { ask, quote } from "../support/trade.ts";

const admin = await newAdministrator();
const seller = await newSeller(admin);
const define = (definition) => ok(admin, "setCategory", definition);
const bicycle = (title, attributes) => ({ category: "bicycles", title, attributes });

async function faultsOf(...request) {
  const answer = await call(...request);
  expect(verdict(answer)).toBe("400 invalid_request");
  return answer.body.issues.map(({ path }) => path);
}

await define(BICYCLES);

describe("a definition", () => {
  it("is read with no key, by its slug or an alias", async () => {
    const { items } = await ok(undefined, "listCategories");
    expect(items.at(-1).slug).toBe("watches");
    expect(items[0]).toMatchObject({ ...BICYCLES, is_reindexing: false });
    expect(await ok(undefined, "getCategory", { slug: "Bikes" })).toEqual(items[0]);
    expect(verdict(await call(undefined, "getCategory", { slug: "kites" }))).toBe("404 not_found");
  });

  it("of watches is one that an operator could have sent, and sending it changes nothing", async () => {
    const stored = await ok(undefined, "getCategory", { slug: "watches" });
    const { version, updated_at, learned_values, is_reindexing, ...definition } = stored;
    expect(await define(definition)).toEqual(stored);
  });

  it("is replaced by only one of those who read the same version", async () => {
    const { version } = await define({ slug: "kayaks", name: "Kayaks" });
    const headers = { "If-Match": `"${version}"` };
    const { tally } = await race(3, (n) =>
      call(admin, "setCategory", { slug: "kayaks", name: `Kayaks ${n}` }, { headers }),
    );
    expect(tally).toEqual({ 200: 1, "412 version_conflict": 2 });
  });

  it("gives an alias to only one of two categories that claim it at once", async () => {
    const { tally } = await race(2, (n) =>
      call(admin, "setCategory", { slug: `boats${n}`, name: "Boats", aliases: ["dinghy"] }),
    );
    expect(tally).toEqual({ 200: 1, "400 invalid_request": 1 });
  });

  it.each([
    [{ slug: "bike" }, "slug"],
    [{ aliases: ["rug", "Watch"] }, "aliases.1"],
    [{ synonyms: { "one two three": "rug" } }, "synonyms.one two three"],
    [{ attributes: { price: { type: "number" } } }, "attributes.price"],
    [{ attributes: { pile: { type: "number", min: 5, max: 1 } } }, "attributes.pile.min"],
    [{ attributes: { pile: { type: "text" } } }, "attributes.pile.type"],
    [{ attributes: { a_b: { type: "boolean" }, ab: { type: "boolean" } } }, "attributes"],
  ])("with %j is refused", async (fields, path) => {
    expect(await faultsOf(admin, "setCategory", { slug: "rugs", name: "Rugs", ...fields })).toEqual([path]);
  });

  it("may name an attribute as JavaScript names a member of every object", async () => {
    await define({ slug: "racers", name: "Racers", attributes: { constructor: { type: "choice" } } });
    await publish(seller, { category: "racers", title: "Old racer", attributes: { constructor: "Lotus" } });
    await publish(seller, { category: "racers", title: "Plain racer" });
    expect(await titlesFound({ q: "racer", "attr.constructor": "lotus" })).toEqual(["Old racer"]);
  });
});

describe("an offer of a defined category", () => {
  it("is stored under the slug, with each choice in one spelling", async () => {
    const offer = await publish(seller, {
      category: "Bike",
      attributes: { frame_material: "ALU", bell: "Yes" },
    });
    expect([offer.category, offer.attributes]).toEqual([
      "bicycles",
      { frame_material: "aluminum", bell: "Yes" },
    ]);
    await ok(seller, "withdrawOffer", { public_id: offer.public_id });
  });

  it("is refused with each value that does not fit, and each name that is misspelled", async () => {
    const offer = watch(bicycle("Odd", { frame_size: "large", electric: 1, "Frame Material": "steel" }));
    expect(await faultsOf(seller, "createOffer", offer)).toEqual([
      "attributes.frame_size",
      "attributes.electric",
      "attributes.Frame Material",
    ]);
  });

  it("is published only with what the definition requires", async () => {
    await define({ slug: "pianos", name: "Pianos", requires: ["model"] });
    const answer = await call(seller, "createOffer", { ...watch({ category: "pianos" }), publish: true });
    expect([verdict(answer), answer.body.missing]).toEqual(["422 offer_not_ready", ["model"]]);
  });

  it("costs the category's price to open, whichever of its names the offer or the policy has", async () => {
    const early = await publish(seller, { category: "auto" });
    await ok(admin, "setPricing", { default_credits: 1, by_category: { auto: 5, cars: 40, lorry: 70 } });
    await define({ slug: "cars", name: "Cars", aliases: ["auto"] });
    await define({ slug: "trucks", name: "Trucks", aliases: ["lorry"] });
    const buyer = await newBuyer(admin);
    const creditsFor = async (offer) => (await quote(seller, await ask(buyer, offer))).opening_credits;
    expect(await creditsFor(early)).toBe(40);
    expect(await creditsFor(await publish(seller, { category: "lorry" }))).toBe(70);
  });
});

describe("attribute filters", async () => {
  await publishMany(seller, [
    bicycle("City", { frame_size: 52, frame_material: "steel", electric: true }),
    bicycle("Mountain", { frame_size: 54.5, frame_material: "alu", electric: false }),
    bicycle("Road", { frame_size: 58, frame_material: "Aluminum" }),
    bicycle("Silent"),
  ]);

  it.each([
    [{ "attr.frame_material": "ALU" }, ["Mountain", "Road"]],
    [{ "attr.frame_material": ["steel", "carbon"] }, ["City"]],
    [{ "attr.frame_size.min": 54.5 }, ["Mountain", "Road"]],
    [{ "attr.frame_size.min": 52.01, "attr.frame_size.max": "570 mm" }, ["Mountain"]],
    [{ "attr.frame_size": [52, 58] }, ["City", "Road"]],
    [{ "attr.electric": false, category: "bikes" }, ["Mountain"]],
    [{ q: "mtb" }, ["Mountain"]],
    [{ q: "electric bike" }, ["City"]],
    [{ q: "alu bike, at least 56 cm" }, ["Road"]],
  ])("%j finds %j", async (search, titles) => {
    expect(await titlesFound(search)).toEqual(titles);
  });

  it.each([
    [{ "attr.frame_sise": 54 }, "attr.frame_sise"],
    [{ "attr.electric": true, category: "watches" }, "attr.electric"],
    [{ movement: "quartz", category: "bicycles" }, "movement"],
    [{ "attr.frame_size": "large" }, "attr.frame_size"],
    [{ "attr.frame_size.min": 60, "attr.frame_size.max": 50 }, "attr.frame_size.min"],
    [{ "attr.frame_material.min": 1 }, "attr.frame_material.min"],
    [{ "attr.electric": "maybe" }, "attr.electric"],
    [{ frame_size: 54 }, "frame_size"],
    [{ facets: "attr.frame_size" }, "facets"],
    [{ facets: "attr.wheels" }, "facets"],
  ])("%j is refused, and not answered with nothing", async (search, path) => {
    expect(await faultsOf(undefined, "searchOffers", search)).toEqual([path]);
  });

  it.each([{}, { price_min: 1 }])("are facets under %j, whose links find what they count", async (search) => {
    const names = "attr.frame_material,attr.electric";
    const { facets } = await ok(undefined, "searchOffers", { ...search, category: "bike", facets: names });
    expect(Object.values(facets).map(countsOf)).toEqual([
      { aluminum: 2, steel: 1 },
      { false: 1, true: 1 },
    ]);
    for (const { url, count } of Object.values(facets).flat())
      expect((await send("GET", url)).body.total).toBe(count);
  });

  it("reach below zero", async () => {
    const freezer = (title, lowest) => ({ category: "freezers", title, attributes: lowest && { lowest } });
    await publish(seller, freezer("Stored as text", "-18 C"));
    await define({
      slug: "freezers",
      name: "Freezers",
      attributes: { lowest: { type: "number", unit: "C", min: -90 } },
    });
    await publishMany(seller, [freezer("Deep", -40), freezer("Mild", 4), freezer("Down to -30 C")]);
    expect(await titlesFound({ "attr.lowest.max": -18 })).toEqual(["Deep", "Stored as text"]);
    expect(await titlesFound({ "attr.lowest.min": -17.5 })).toEqual(["Mild"]);
  });
});

describe("one attribute name in two categories", async () => {
  const connector = {
    gender: { type: "choice", aliases: { women: "socket", men: "plug" } },
    year: { type: "choice" },
  };
  await define({ slug: "connectors", name: "Connectors", attributes: connector });
  await define({ slug: "coats", name: "Coats", attributes: { gender: { type: "choice" } } });
  await publishMany(seller, [
    { title: "Watch", attributes: { gender: "Ladies", year: 2020 } },
    { title: "Coat", category: "coats", attributes: { gender: "women" } },
    { title: "Socket", category: "connectors", attributes: { gender: "women", year: "2020" } },
  ]);

  it.each([
    [{ gender: "ladies" }, ["Watch"]],
    [{ gender: "women" }, ["Watch"]],
    [{ gender: "women", category: "coats" }, ["Coat"]],
    [{ "attr.gender": "women" }, ["Coat", "Socket", "Watch"]],
    [{ "attr.gender": "socket" }, ["Socket"]],
    [{ "attr.year.min": 2019 }, ["Watch"]],
    [{ "attr.year": 2020 }, ["Socket", "Watch"]],
  ])("is read by each in its own way: %j finds %j", async (search, titles) => {
    expect(await titlesFound(search)).toEqual(titles);
  });

  it.each([{}, { price_min: 1 }])(
    "is counted for watches alone by its short name, under %j",
    async (search) => {
      const { facets } = await ok(undefined, "searchOffers", { ...search, facets: "gender,attr.gender" });
      expect(Object.values(facets).map(countsOf)).toEqual([{ women: 1 }, { women: 2, socket: 1 }]);
    },
  );
});
