import { describe, expect, it } from "vitest";
import { UnreadableFile } from "../../src/market/import/formats/file.ts";
import { parseChoice } from "../../src/market/import/rows/columns.ts";
import { draftsOf, listed } from "./import-support.ts";

const withColumn = (header, first, second) => [
  `SKU;Title;Price;${header}`,
  `A;Pen;10;${first}`,
  `B;Ink;20;${second}`,
];
const flagsIn = ({ message }) => [...message.matchAll(/--map "(.*?)"/g)].map(([, flag]) => parseChoice(flag));

describe("a column that Souk does not know", () => {
  it.each([
    ["Web price", "10.00", "18", "Ink, 18.00"],
    ["Promo price ($)", "", "15", "Ink, 15.00"],
    ["Rabatt", "0", "10", "Ink, 18.00"],
    ["Sconto", "", "50%", "Ink, 10.00"],
    ["Aufpreis", "", "2", "Ink, 22.00"],
    ["qtyOnHand", "4", "0", "Ink, 20.00, off"],
    ["Unidades en almacén", "4", "0", "Ink, 20.00, off"],
    ["Im Shop sichtbar", "ja", "nein", "Ink, 20.00, off"],
    ["En ligne", "1", "0", "Ink, 20.00, off"],
    ["Listing status", "live", "K2", "Ink, 20.00, off"],
    ["Sold?", "", "x", "Ink, 20.00, off"],
    ["Venduto", "no", "sì", "Ink, 20.00, off"],
    ["Remarks", "nice", "SOLD", "Ink, 20.00, off"],
    ["Видимость", "visible", "hidden", "Ink, 20.00, off"],
    ["Date sold", "", "2026-05-01", "Ink, 20.00, off"],
    ["Offline", "0", "1", "Ink, 20.00, off"],
    ["QOH", "3", "0", "Ink, 20.00, off"],
    ["Pcs", "3", "0", "Ink, 20.00, off"],
    ["Actieprijs", "", "15.00", "Ink, 15.00"],
    ["Reduced to", "", "15.00", "Ink, 15.00"],
    ["price_cents", "1000", "1999", "Ink, 19.99"],
    ["", "", "sold", "Ink, 20.00, off"],
  ])("stops the import for %j, with flags that work", async (header, first, second, mapped) => {
    const lines = withColumn(header, first, second);
    const error = await draftsOf(lines).catch((cause) => cause);
    expect(error).toBeInstanceOf(UnreadableFile);
    const flags = flagsIn(error);
    expect((await listed(lines, { map: [flags[0]] }))[1]).toBe(mapped);
    expect(await listed(lines, { map: [flags.at(-1)] })).toEqual(["Pen, 10.00", "Ink, 20.00"]);
  });

  it.each([
    ["Web price", "", ""],
    ["Web price", "10.00", "20.0"],
    ["Discount", "0", "0.00"],
    ["Cost price", "4", "9"],
    ["Compare at price", "14", "29"],
    ["Einkaufspreis", "4", "9"],
    ["Prix d'achat", "4", "9"],
    ["Shipping price", "4", "9"],
    ["Show online", "yes", "yes"],
    ["Warehouse stock", "3", "12"],
    ["Low stock level", "0", "0"],
    ["Tax status", "taxable", "none"],
    ["Archived", "no", "no"],
    ["Display", "Analog", "Digital"],
    ["Clasp", "Hidden", "Fold"],
    ["Weight", "0", "2"],
    ["Thread count", "0", "200"],
  ])("lets %s pass with %j and %j", async (...column) => {
    expect(await listed(withColumn(...column))).toEqual(["Pen, 10.00", "Ink, 20.00"]);
  });

  it("is judged by its values alone in a file whose language is unknown", async () => {
    const map = ["Nazwa=title", "Cena=price"].map(parseChoice);
    const lines = ["Nazwa;Cena;Ilość;Okazja;Kolor", "Pen;10;3;;żółty", "Ink;20;0;15,00;biały"];
    const flags = flagsIn(await draftsOf(lines, { map }).catch((cause) => cause));
    expect([...new Set(flags.map(({ header }) => header))]).toEqual(["Ilość", "Okazja"]);
  });

  it("may be an attribute in XML, under any root", async () => {
    const item =
      '<product available="false"><id>A</id><title>Mug</title><price currency="EUR">20</price></product>';
    const [{ offer }] = await draftsOf(["<shop>", item, "</shop>"]);
    expect(offer).toMatchObject({ available: false, price: { amount: "20.00", currency: "EUR" } });
  });

  it("may say that an amount is in cents", async () => {
    const price = { amount: 1999, divisor: 100, currency_code: "EUR" };
    const [{ offer }] = await draftsOf([JSON.stringify([{ sku: "A", name: "Mug", price }])]);
    expect(offer.price).toEqual({ amount: "19.99", currency: "EUR" });
  });

  it("does not take a sale price that a switch may have turned off", async () => {
    const lines = withColumn("Sale price;On sale", "1;no", "15;yes");
    const [flag] = flagsIn(await draftsOf(lines).catch((cause) => cause));
    expect(await listed(lines, { map: [flag] })).toEqual(["Pen, 10.00", "Ink, 15.00"]);
  });

  it("names every such column at once, and adds up the stores", async () => {
    const lines = withColumn("Stock north;Stock south", "0;2", "0;0");
    const map = flagsIn(await draftsOf(lines).catch((cause) => cause)).filter(
      ({ field }) => field !== "ignore",
    );
    expect(await listed(lines, { map })).toEqual(["Pen, 10.00", "Ink, 20.00, off"]);
  });

  it("asks which of two like headers to read only when they differ", async () => {
    const lines = withColumn("PRICE", "10", "25");
    const [, second] = flagsIn(await draftsOf(lines).catch((cause) => cause));
    expect(await listed(lines, { map: [second] })).toEqual(["Pen, 10.00", "Ink, 25.00"]);
  });
});

describe("a plain sheet", () => {
  it("lets any of its columns say that an item is not for sale", async () => {
    const rows = ["0,y,y,y", "2,n,y,y", "2,y,n,y", "2,y,y,n", "10+,1.0,1E+00,y"].map(
      (cells, at) => `${at},Map,5,${cells},https://a.example/m.png`,
    );
    const drafts = await draftsOf([
      "SKU,Name,Price,Inventory,Visible,Published,Is Available,Img Url",
      ...rows,
    ]);
    expect(drafts.map(({ offer }) => offer.available)).toEqual([false, false, false, false, true]);
    expect(drafts[0].offer.images).toEqual(["https://a.example/m.png"]);
  });

  it.each([
    ["Artikelnummer;Bezeichnung;Preis;Bestand;Hersteller;Zustand", "Gebraucht"],
    ["Code article;Désignation;Prix;Quantité;Marque;État", "Occasion"],
    ["Código;Nombre;Precio;Existencias;Marca;Estado", "Usado"],
    ["Codice;Nome;Prezzo;Giacenza;Marca;Condizione", "Usato"],
  ])("reads %s", async (header, condition) => {
    const [{ offer }] = await draftsOf([header, `7;Wok;12,50;0;Kiln;${condition}`]);
    expect(offer).toMatchObject({
      sku: "7",
      title: "Wok",
      price: { amount: "12.50" },
      available: false,
      brand: "Kiln",
      condition: "used",
    });
  });

  it.each([
    ["Stock", "ask"],
    ["Visible", "maybe"],
    ["Availability", "?"],
    ["Estado", "pausado"],
  ])("does not offer a row whose %s is %j", async (header, cell) => {
    const [{ offer, problems }] = await draftsOf(withColumn(header, cell, ""));
    expect([offer.available, problems[0].code]).toEqual([false, "unreadable_cell"]);
  });

  it("does not offer an item at zero unless it is called free", async () => {
    const lines = [
      "SKU,Title,Price",
      "A,Ring,0.00 USD",
      "B,Leaflet,Free",
      "C,Pin,US $3.10/ea",
      "D,Peg,$2 each",
      "E,Rope,$2/m",
    ];
    expect(await listed(lines)).toEqual([
      "Ring, undefined, off",
      "Leaflet, 0.00",
      "Pin, 3.10",
      "Peg, 2.00",
      "unreadable_price",
    ]);
    expect((await draftsOf(lines))[0].problems).toMatchObject([{ code: "zero_price" }]);
  });

  it("reads eBay's conditions, a rough year, a feed's time and a title with tags", async () => {
    const drafts = await draftsOf([
      "SKU,Title,Price,Condition,Year,Expires",
      "A,<i>Tank</i> <rare>,5,New without box,c. 1960,2040-02-03T10:30+0200",
      "B,Diver,5,For parts or not working,1970,",
      "C,Pilot,5,Pre-owned - Fair,,",
    ]);
    expect(drafts.map(({ offer }) => offer)).toMatchObject([
      {
        title: "Tank <rare>",
        condition: "new",
        attributes: { year_approximate: true },
        expires_at: "2040-02-03T08:30:00.000Z",
      },
      { condition: "incomplete", attributes: { year_approximate: null } },
      { condition: "fair" },
    ]);
  });
});

it("pauses what is sold out though its price is blank, and does not guess at a discount of 0.2", async () => {
  const lines = [
    "SKU,Title,Price,Stock,Discount percent",
    "A,Pen,,0,",
    "B,Ink,,1,",
    "C,Nib,100,∞,0.2",
    "D,Cap,100,∞,0.2%",
  ];
  expect(await listed(lines)).toEqual([
    "Pen, undefined, off",
    "unreadable_price",
    "unreadable_price",
    "Cap, 99.80",
  ]);
});

it.each([
  ["3", 3],
  ["12.0", 12],
  ["10+", 10],
  ["1 200", 1200],
  ["1,200.00", 1200],
  ["100.0000", 100],
  ["1,200", 1, "ambiguous_quantity"],
  ["In stock", undefined],
  ["0", undefined],
  ["-2", undefined],
])("takes the stock cell %s as a quantity of %s", async (cell, quantity, warning) => {
  const [{ offer, problems }] = await draftsOf(["SKU,Title,Price,Stock", `A,Pen,10,"${cell}"`]);
  expect([offer.quantity, problems[0]?.code]).toEqual([quantity, warning]);
});
