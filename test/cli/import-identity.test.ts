import { describe, expect, it } from "vitest";
import { stableSku } from "../../src/market/import/cells/sku.ts";
import { parseChoice } from "../../src/market/import/rows/columns.ts";
import { draftsOf } from "./import-support.ts";

/** A seller who imports one file after another, each giving its rows' SKUs. */
function seller(header, stored = []) {
  const offers = new Map(stored.map((offer) => [offer.sku, offer]));
  return async (...rows) => {
    const drafts = await draftsOf([header, ...rows], { storedOffers: () => offers.values() });
    for (const { sku, offer } of drafts) if (offer) offers.set(sku, offer);
    return drafts.map(({ sku, offer, problems }) => (offer ? sku : problems[0].code));
  };
}

const HEADER = "Title,Price,Description,Image";
const ring = (price, description, photo = description) =>
  `Ring,${price},${description},https://a.example/${photo}.jpg`;
const [JADE, OPAL, RUBY] = [ring(10, "jade"), ring(20, "opal"), ring(30, "ruby")];
const PARTS = ["Ring", "", "", "", "", "", ""];

describe("rows with no SKU", () => {
  it("keep the SKU made from their title through edits", async () => {
    const day = seller(HEADER);
    for (const row of [JADE, ring(12, "green", "jade"), ring(12, "green", "new")])
      expect(await day(row)).toEqual([stableSku(PARTS)]);
  });

  it("keep their SKUs as look-alikes come, move, change and go", async () => {
    const day = seller(HEADER);
    const [jade] = await day(JADE);
    const [opal, stillJade] = await day(OPAL, JADE);
    expect(stillJade).toBe(jade);
    expect(await day(ring(11, "jade"), ring(20, "fiery", "opal"))).toEqual([jade, opal]);
    expect(await day(OPAL)).toEqual([opal]);
    expect([jade, opal]).not.toContain((await day(RUBY))[0]);
  });

  it("do not take over an item with another photo and description", async () => {
    const day = seller(HEADER);
    expect(await day(JADE)).not.toEqual(await day(OPAL));
  });

  it.each(["", "https://a.example/no-image.png"])(
    "with the photo %j, go by description and price",
    async (photo) => {
      const day = seller(HEADER);
      const first = await day(`Ring,10,jade,${photo}`);
      expect(await day(`Ring,10.00,green jade,${photo}`)).toEqual(first);
      expect(await day(`Ring,12,green jade,${photo}`)).toEqual(first);
      expect(await day(`Ring,900,ruby,${photo}`)).not.toEqual(first);
    },
  );

  it("are not matched by a photo that several share", async () => {
    const day = seller(HEADER);
    const before = await day(ring(10, "jade", "logo"), ring(20, "opal", "logo"));
    const [opal, ruby] = await day(ring(20, "opal", "logo"), ring(10, "ruby", "logo"));
    expect(opal).toBe(before[1]);
    expect(before).not.toContain(ruby);
  });

  it("are told apart by price if by nothing else, and a copy is rejected", async () => {
    const day = seller("Title,Price");
    const [, dear] = await day("Ring,5", "Ring,6");
    expect(await day("Ring,6", "Ring,6")).toEqual([dear, "duplicate_sku"]);
  });

  it("find stored offers that were numbered by position", async () => {
    const second = stableSku([...PARTS, "2"]);
    const day = seller(HEADER, [
      { sku: stableSku(PARTS), title: "Ring", description: "jade" },
      { sku: second, title: "Ring", description: "opal" },
    ]);
    expect(await day(OPAL)).toEqual([second]);
  });

  it("find a stored offer whose SKU was made without a translated column", async () => {
    const lines = ["Titel,Preis,Marke", "Ring,5,Kiln"];
    const [{ offer }] = await draftsOf(lines, { map: [parseChoice("Marke=ignore")] });
    expect(await seller(lines[0], [offer])(lines[1])).toEqual([offer.sku]);
  });
});

it("lists each of the Shopify variants that share a SKU, and never swaps them", async () => {
  const day = seller("Handle,Title,Option1 Value,Variant SKU,Variant Price");
  expect(await day("mug,Mug,Red,M,5")).toEqual(["M"]);
  const [blue, red] = await day("mug,Mug,Blue,M,5", "mug,,Red,M,6");
  expect([blue, red]).toEqual([expect.stringMatching(/^M~/), "M"]);
  expect(await day("mug,Mug,Blue,M,7")).toEqual([blue]);
});

describe("categories", () => {
  const categories = [{ slug: "bike-locks", key: "bikelocks", aliases: ["padlock"], attributes: {} }];
  const categoriesOf = async (header, cells) => {
    const rows = cells.map((cell, at) => `${at},Item,5,simple,"${cell}"`);
    return (await draftsOf([header, ...rows], { categories })).map(({ offer }) => offer.category);
  };

  it("are the market's, by slug or alias, singular or plural", async () => {
    const cells = ["Bike Lock", "Gear > Padlocks", "Sale, Padlock"];
    expect(await categoriesOf("SKU,Name,Regular price,Type,Categories", cells)).toEqual(
      cells.map(() => "bike-locks"),
    );
  });

  it("join a singular to the file's plural where the market has neither", async () => {
    expect(await categoriesOf("SKU,Name,Price,Kind,Category", ["Bell", "Bells", "Tea"])).toEqual([
      "bells",
      "bells",
      "tea",
    ]);
  });
});
