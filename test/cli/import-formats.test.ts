import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { parseChoice } from "../../src/market/import/rows/columns.ts";
import { draftsAt as draftsOf } from "./import-support.ts";
import { temporaryFolder } from "./support.ts";

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

const fixture = (name) => join(import.meta.dirname, "fixtures/formats", name);
const generated = expect.stringMatching(/^auto-/);

function saved(content, name = "offers.csv") {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const brief = ({ sku, offer, problems }) =>
  offer
    ? [sku, offer.title, `${offer.price.amount} ${offer.price.currency}`, offer.available]
    : [sku, problems[0].code];

describe("shops and feeds", () => {
  it.each([
    [
      "shopify.csv",
      [
        ["0012", "Mug - Small", "12.00 USD", false],
        [generated, "Mug - Large", "15.00 USD", true],
        ["P-1", "Plate", "9.00 USD", true],
        ["J-1", "Jug", "30.00 USD", false],
      ],
    ],
    [
      "woocommerce.csv",
      [
        [generated, "Apron - Green", "18.00 USD", true],
        ["AP-2", "Apron - Grey", "22.00 USD", false],
        ["TW", "Towel", "6.00 USD", false],
      ],
    ],
    [
      "ebay.csv",
      [
        ["L-1", "Lamp", "40.50 EUR", true],
        ["C-1", "Clock", "80.00 EUR", true],
        ["V-1", "unreadable_price"],
        ["R-1", "Rug - Red", "60.00 EUR", true],
        ["R-2", "Rug - Blue", "65.00 EUR", false],
      ],
    ],
    ["google.xml", [["K-1", "Kayak & paddle", "350.00 GBP", true]]],
    ["google.tsv", [["O-1", "Oar", "30.00 GBP", false]]],
    [
      "openai.jsonl",
      [
        ["T-1", "Tent", "200.00 CAD", true],
        ["T-2", "Peg", "1.125 KWD", false],
      ],
    ],
  ])("reads %s", async (name, expected) => {
    expect((await draftsOf(fixture(name))).map(brief)).toEqual(expected);
  });

  it("gives a variant what its product says, and no other price", async () => {
    const [, { offer }] = await draftsOf(fixture("shopify.csv"));
    expect(offer).toMatchObject({
      brand: "Kiln",
      category: "cups",
      description: "Glazed\n\nTea & coffee",
      images: ["https://shop.example/1.jpg", "https://shop.example/2.jpg"],
    });
    expect(JSON.stringify(offer)).not.toMatch(/20\.00|3\.10/);
    const [variation] = await draftsOf(fixture("woocommerce.csv"));
    expect(variation.offer).toMatchObject({ category: "aprons", description: "Washed linen\nTwo pockets" });
  });

  it("finds a product whose row was sorted below its variant", async () => {
    const path = saved("Handle,Title,Option1 Value,Variant Price\nmug,,Large,15\nmug,Mug,Small,12\n");
    expect((await draftsOf(path)).map(({ offer }) => offer.title)).toEqual(["Mug - Large", "Mug - Small"]);
  });

  it("puts a feed's main image first", async () => {
    const [{ offer }] = await draftsOf(fixture("google.xml"));
    expect(offer.images).toEqual([1, 2, 3].map((number) => `https://shop.example/${number}.jpg`));
  });

  it("reads a translated export through --map", async () => {
    const path = saved("ID,Тип,Имя,Цена,Родитель,Цвет\n1,variable,Шарф,,,\n2,variation,Шарф,5,id:1,синий\n");
    const map = ["Тип=woocommerce_type", "Имя=title", "Цена=price", "Родитель=parent", "Цвет=option1"];
    const drafts = await draftsOf(path, { map: map.map(parseChoice) });
    expect(drafts.map(brief)).toEqual([[generated, "Шарф - синий", "5.00 USD", undefined]]);
  });
});

describe("files", () => {
  it("finds the sheet and the header in a workbook", async () => {
    const path = join(folder, "stock.xlsx");
    const stock = [["Spring list"], [], ["SKU", "Title", "Price", "Ref"], [7, "Pilot", 0.1 + 0.2, 311.304]];
    await writeWorkbook([
      { sheet: "Notes", data: [["Call first"]] },
      { sheet: "Stock", data: stock },
    ]).toFile(path);
    const [{ offer }] = await draftsOf(path);
    expect(offer).toMatchObject({ sku: "7", price: { amount: "0.30" }, reference: "311.304" });
  });

  it.each([
    ["windows-1252", Buffer.from("SKU,Title,Price\nA,Caf\xe9,5 \x80\n", "latin1")],
    ["utf-16le", Buffer.from("\ufeffSKU\tTitle\tPrice\nA\tCafé\t5 €\n", "utf16le")],
  ])("reads %s only when told to", async (encoding, bytes) => {
    await expect(draftsOf(saved(bytes))).rejects.toThrow("--encoding");
    expect((await draftsOf(saved(bytes), { encoding })).map(brief)).toEqual([
      ["A", "Café", "5.00 EUR", undefined],
    ]);
  });

  it.each([
    ["cut.xml", "<rss><channel>\n<item><title>A</title>", /line 2: the XML is broken/],
    ["cut.jsonl", '{"title":"A","price":1}\n{"title":', /line 2: each line/],
    ["text.xlsx", "SKU,Title,Price", /not an xlsx workbook/],
  ])("names what is wrong with %s", async (name, content, message) => {
    await expect(draftsOf(saved(content, name))).rejects.toThrow(message);
  });
});

describe("a dealer's sheet", () => {
  it("shortens what is too long, and says so", async () => {
    const images = Array.from({ length: 14 }, (_, index) => `https://shop.example/${index}.jpg`).join(" ");
    const path = saved(
      `SKU,Title,Price,Description,Images\nA,Pilot,5,${"é".repeat(6000)},/local.png ${images}\n`,
    );
    const [{ offer, problems }] = await draftsOf(path);
    expect([offer.description.length, offer.images.length]).toEqual([5000, 12]);
    expect(problems.map(({ code }) => code)).toEqual(["shortened", "shortened"]);
  });

  it("reads a status and a location", async () => {
    const path = saved(
      'SKU,Title,Price,Status,Location\nA,Pilot,5,Sold,"Spain, Vigo"\nB,Diver,5,Active,"Fresno, CA"\n',
    );
    expect((await draftsOf(path)).map(({ offer }) => [offer.available, offer.location])).toEqual([
      [false, { country: "ES", locality: "Vigo" }],
      [true, { country: undefined }],
    ]);
  });
});
