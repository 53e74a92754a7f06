import { describe, expect, it } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { BICYCLES, beforePass, countsOf, defineOnly, titlesFound } from "../support/categories.ts";
import { beforeCommit, rows } from "../support/database.ts";
import { call, ok, runCron } from "../support/http.ts";
import { publish, publishMany, watch } from "../support/offers.ts";
import { newWant } from "../support/wants.ts";

const admin = await newAdministrator();
const seller = await newSeller(admin);
const define = (definition, options) => ok(admin, "setCategory", definition, options);
const search = (input) => ok(undefined, "searchOffers", input);
const codesOf = ({ notices }) => notices.map(({ code }) => code);

/** A category with one number, `length`. */
function measured(slug, length = {}, more = {}) {
  return { slug, name: slug, attributes: { length: { type: "number", unit: "cm", ...length } }, ...more };
}

it("applies a definition to 1,100 listed offers, while search answers between the steps", async () => {
  const materials = ["Steel", "ALU", "aluminum", "carbon"];
  const listed = Array.from({ length: 1100 }, (_, n) => ({
    category: n % 2 ? "bike" : "bicycles",
    title: n % 100 === 0 ? "Electric tourer" : "Tourer",
    attributes: { "Frame size": `${50 + (n % 10)} cm`, frame_material: materials[n % 4] },
  }));
  const [first] = await publishMany(seller, [
    ...listed,
    { category: "bicycles", title: "Carbon racer 61cm" },
  ]);
  const before = await ok(seller, "getMyOffer", { public_id: first });

  const steps = [];
  async function look() {
    const byWord = await search({ q: "tourer", facets: "brand" });
    const byFilter = await search({ "attr.frame_material": "alu" });
    const { is_reindexing } = await ok(undefined, "getCategory", { slug: "bicycles" });
    steps.push([byWord.total, byFilter.total, codesOf(byFilter).includes("reindexing"), is_reindexing]);
  }
  await define(BICYCLES, beforePass(look, 3));
  await look();
  expect(steps).toEqual([
    [1100, 0, true, true],
    [1100, 250, true, true],
    [1100, 500, true, true],
    [1100, 550, false, false],
  ]);

  const { facets, total } = await search({ category: "bikes", facets: "attr.frame_material,category" });
  expect([total, countsOf(facets.category)]).toEqual([1101, { bicycles: 1101 }]);
  // The last is read from its title, by a value that other sellers state.
  expect(countsOf(facets["attr.frame_material"])).toEqual({ aluminum: 550, carbon: 276, steel: 275 });
  expect((await search({ "attr.frame_size.min": 58 })).total).toBe(221);
  expect((await search({ "attr.electric": true })).total).toBe(11);
  const after = await ok(seller, "getMyOffer", { public_id: first });
  expect(after).toEqual({ ...before, inferred_attributes: { electric: true } });
});

it("keeps a value that no longer fits, without indexing it, and lets its offer be changed", async () => {
  const ski = (title, length) => ({ category: "skis", title, attributes: { length } });
  const [, long] = await publishMany(seller, [
    ski("Fits", 170),
    ski("Too long, 180cm", 900),
    ski("Worded", "long"),
  ]);
  await define(measured("skis", { max: 250 }));
  const filter = { category: "skis", "attr.length.min": 0 };
  expect(await titlesFound(filter)).toEqual(["Fits"]);
  const changed = await ok(seller, "updateOffer", { public_id: long, description: "Waxed" });
  expect([changed.attributes, changed.inferred_attributes]).toEqual([{ length: 900 }, {}]);

  await define(measured("skis"));
  expect(await titlesFound(filter)).toEqual(["Fits", "Too long, 180cm"]);
});

it("gives offers back to their own category when its name is no longer an alias", async () => {
  await publish(seller, { category: "canoe", title: "Canoe" });
  await define(measured("kayaks", {}, { aliases: ["canoe"] }));
  expect(await titlesFound({ category: "kayaks" })).toEqual(["Canoe"]);
  await define(measured("kayaks"));
  expect([await titlesFound({ category: "kayaks" }), await titlesFound({ category: "canoe" })]).toEqual([
    [],
    ["Canoe"],
  ]);
});

it("covers offers that are not listed at the time", async () => {
  const other = await newSeller(admin);
  await publish(other, { category: "oars", title: "Oar 200cm" });
  await ok(admin, "setParticipantStatus", { id: other.participant_id, status: "suspended", reason: "Test" });
  await define(measured("oars"));
  await ok(admin, "setParticipantStatus", { id: other.participant_id, status: "active", reason: "Test" });
  expect(await titlesFound({ category: "oars", "attr.length": 200 })).toEqual(["Oar 200cm"]);
});

describe("in a race", () => {
  it("a save follows a definition that lands just before it", async () => {
    const offer = { ...watch({ category: "ropes", title: "Rope 90cm" }), publish: true };
    const saved = await ok(
      seller,
      "createOffer",
      offer,
      beforeCommit(() => define(measured("ropes"))),
    );
    expect(saved.inferred_attributes).toEqual({ length: 90 });
    expect(await titlesFound({ category: "ropes", "attr.length": 90 })).toEqual(["Rope 90cm"]);
  });

  it("a pass does not undo a save or a withdrawal that lands just before it", async () => {
    const pole = (title) => ({ category: "poles", title });
    const [changed, gone] = await publishMany(seller, [pole("Pole 1cm"), pole("Pole 2cm"), pole("Pole 3cm")]);
    async function interfere() {
      await ok(seller, "updateOffer", { public_id: changed, title: "Pole 9cm" });
      await ok(seller, "withdrawOffer", { public_id: gone });
    }
    await define(measured("poles"), beforePass(interfere));
    expect(await titlesFound({ category: "poles", "attr.length.max": 5 })).toEqual(["Pole 3cm"]);
    expect(await titlesFound({ category: "poles", "attr.length.min": 5 })).toEqual(["Pole 9cm"]);
    expect((await search({ category: "poles" })).total).toBe(2);
  });

  it.each([
    ["writes", "tents", /^update "reindex_queue"/],
    ["reads its offers", "tarps", /max\("seq"\)/],
  ])("a definition that lands just before a pass %s is applied to all", async (_when, slug, write) => {
    await publishMany(seller, [
      { category: slug, title: "Own 20cm" },
      { category: `other-${slug}`, title: "Aliased 30cm" },
    ]);
    await defineOnly(admin, measured(slug));
    const later = measured(slug, { decimals: 0 }, { aliases: [`other-${slug}`] });
    await runCron(beforeCommit(() => defineOnly(admin, later), { write }).settings);
    await runCron();
    expect(await titlesFound({ category: slug, "attr.length": [20, 30] })).toEqual([
      "Aliased 30cm",
      "Own 20cm",
    ]);
  });

  it("runs of cron that overlap count each offer once", async () => {
    await publishMany(seller, Array(600).fill({ category: "pegs", title: "Peg 5cm" }));
    await defineOnly(admin, measured("pegs"));
    await Promise.all([runCron(), runCron(), runCron()]);
    await runCron();
    const totals = [await search({ category: "pegs" }), await search({ category: "pegs", "attr.length": 5 })];
    expect(totals.map(({ total }) => total)).toEqual([600, 600]);
    expect(await rows("select * from reindex_queue")).toEqual([]);
  });
});

describe("a want", () => {
  const list = async (category, length) =>
    (await publish(seller, { category, attributes: { length } })).public_id;

  it("is read again by a new definition, which itself fires nothing", async () => {
    const { want, fired, read } = await newWant(admin, { q: "under 80cm", category: "sleds" });
    await list("sleds", 70);
    await fired();
    await define(measured("sleds"));
    expect(want.understood).not.toHaveProperty(["attr.length.max"]);
    expect((await read()).understood).toEqual({ category: ["sleds"], "attr.length.max": 80 });
    expect(await fired()).toEqual([]);
    const [short] = [await list("sleds", 60), await list("sleds", 90)];
    expect(await fired()).toEqual([short]);
  });

  it("says that it cannot fire while its filter is undefined, and works when that returns", async () => {
    await define(measured("rods"));
    const { fired, read } = await newWant(admin, { category: "rods", "attr.length.min": 100 });
    await define({ slug: "rods", name: "Rods" });
    await list("rods", 150);
    expect([await fired(), codesOf(await read())]).toEqual([[], ["not_applied"]]);
    await define(measured("rods"));
    const long = await list("rods", 150);
    expect([await fired(), codesOf(await read())]).toEqual([[long], []]);
  });

  it("misses no offer that is listed before it has been read again", async () => {
    await define(measured("nets"));
    const { fired } = await newWant(admin, { category: "nets", "attr.length": 100 });
    await defineOnly(admin, measured("nets", { decimals: 0 }));
    const net = await list("nets", 100);
    expect(await fired(beforePass(() => Promise.reject(new Error("D1 is busy"))).settings)).toEqual([]);
    expect(await fired()).toEqual([net]);
  });

  it("misses no offer of a round that was under way", async () => {
    await define(measured("mats"));
    const { fired } = await newWant(admin, { category: "mats", "attr.length": 100 });
    const mat = await list("mats", 100);
    const interrupted = beforeCommit(() => Promise.reject(new Error("D1 is busy")), {
      write: /^delete from "want_candidates"/,
    });
    expect(await fired(interrupted.settings)).toEqual([]);
    await define(measured("mats", { decimals: 0 }));
    expect(await fired()).toEqual([mat]);
    await runCron();
    expect(await rows("select * from reindex_queue")).toEqual([]);
  });

  it("that is made as a definition lands follows it", async () => {
    const input = { name: "Late", search: { q: "under 80cm", category: "bats" } };
    const { body } = await call(
      seller,
      "createWant",
      input,
      beforeCommit(() => define(measured("bats"))),
    );
    expect(body.understood).toEqual({ category: ["bats"], "attr.length.max": 80 });
  });

  it("means the same after a definition that has nothing to do with it", async () => {
    await publish(seller, {
      brand: "Panerai",
      model: "Luminor 1950",
      title: "Panerai Luminor 1950 fire place",
    });
    const texts = [
      "panerai luminor 1950 or newer",
      "fireplace",
      "PAM 111 not gold",
      "paneri under 5k",
      "sub date, full set",
    ];
    for (const q of texts) await newWant(admin, { q });
    const compiled = () =>
      rows("select search, expression, price from wants order by seq desc limit ?", texts.length);
    const before = await compiled();
    await define(measured("hoses"));
    expect(await compiled()).toEqual(before);
  });
});
