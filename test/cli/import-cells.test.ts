import { describe, expect, it } from "vitest";
import { readCountry } from "../../src/market/import/cells/country.ts";
import { readExpiry } from "../../src/market/import/cells/expiry.ts";
import { readPrice } from "../../src/market/import/cells/price.ts";
import { stableSku } from "../../src/market/import/cells/sku.ts";
import { readCondition, readImages, readNumber } from "../../src/market/import/cells/words.ts";
import { layOut, parseChoice } from "../../src/market/import/rows/columns.ts";

const unreadable = (cause) => ({ unreadable: expect.stringContaining(cause) });

describe("prices", () => {
  it.each([
    ["$5,134", "USD", "5134.00", "USD"],
    ["$1,234,567", "CAD", "1234567.00", "CAD"],
    ["5,134", "USD", "5134.00", "USD"],
    ["19.9", "USD", "19.90", "USD"],
    ["12,50", "EUR", "12.50", "EUR"],
    ["1.234,50 €", "USD", "1234.50", "EUR"],
    ["1\u202f234,50 eur", undefined, "1234.50", "EUR"],
    ["1.234 €", undefined, "1234.00", "EUR"],
    ["€1,234", undefined, "1234.00", "EUR"],
    ["₹1,23,754", undefined, "123754.00", "INR"],
    ["CHF 12'500.–", undefined, "12500.00", "CHF"],
    ["1200 JPY", "USD", "1200", "JPY"],
    ["¥1,200", "JPY", "1200", "JPY"],
    ["₹3,754", undefined, "3754.00", "INR"],
    ["₹1,23,456", undefined, "123456.00", "INR"],
    ["Rs. 3,754", "INR", "3754.00", "INR"],
    ["Fr. 12’500.-", "CHF", "12500.00", "CHF"],
    ["19.99 USD", "EUR", "19.99", "USD"],
    ["US $1,299.00", undefined, "1299.00", "USD"],
    ["USD$5", undefined, "5.00", "USD"],
    ...[..." \u00a0\u2007\u2009\u202f"].map((space) => [`12${space}500,00`, "EUR", "12500.00", "EUR"]),
    ["1.25E+04", "USD", "12500.00", "USD"],
    ["1,2345e3", "EUR", "1234.50", "EUR"],
    ["1.234E+00", "KWD", "1.234", "KWD"],
    ["19.990000000000002", "USD", "19.99", "USD"],
    ["$.99", "USD", "0.99", "USD"],
  ])("reads %s with the default %s", (cell, defaultCurrency, amount, currency) => {
    expect(readPrice(cell, { defaultCurrency })).toEqual({ value: { amount, currency } });
  });

  it.each([
    ["$1.234", "USD", "could be 1234"],
    ["1,234", "EUR", "could be 1234"],
    ["1,234", "KWD", "could be 1234"],
    ["$500", "EUR", "does not fit"],
    ["$500", undefined, "--currency"],
    ["1.23457E+12", "IDR", "rounded by a spreadsheet"],
    ["1.234E+00", "USD", "more decimals"],
    ["¥1,200", undefined, "--currency"],
    ["Rs. 500", undefined, "--currency"],
    ["#DIV/0!", "USD", "spreadsheet's error"],
    ["5k", "USD", "does not fit"],
    ["from $500", "USD", "does not fit"],
    ["-5", "USD", "negative"],
    ["1.2345", "USD", "more decimals"],
    ["1,23,4", "USD", "not a price"],
    ["500-600", "USD", "not a price"],
    ["", "USD", "not a price"],
  ])("refuses %j with the default %s", (cell, defaultCurrency, cause) => {
    expect(readPrice(cell, { defaultCurrency })).toEqual(unreadable(cause));
  });

  it("lets the rest of the file settle a lone mark", () => {
    expect(readPrice("1.234", { defaultCurrency: "EUR", decimalMark: "," }).value.amount).toBe("1234.00");
    expect(readPrice("1,234", { defaultCurrency: "USD", decimalMark: "," })).toEqual(unreadable("could be"));
  });

  it("refuses a sign that contradicts the row's currency", () => {
    expect(readPrice("€500", { statedCurrencies: ["USD"] })).toEqual(unreadable("does not fit"));
  });
});

describe("a generated SKU", () => {
  it("ignores case, spacing and Unicode form", () => {
    expect(stableSku(["Café table", "42 mm"])).toMatch(/^auto-[0-9a-f]{16}$/);
    expect(stableSku([" CAFE\u0301\u00a0 TABLE", "４２mm"])).toBe(stableSku(["Café table", "42 mm"]));
  });

  it("tells apart what differs in a mark, or in where its parts end", () => {
    expect(stableSku(["1.5 m"])).not.toBe(stableSku(["15 m"]));
    expect(stableSku(["ab", "c"])).not.toBe(stableSku(["a", "bc"]));
  });
});

describe("other cells", () => {
  it.each([
    ["38,5 mm", 38.5],
    ["42 x 26 mm", 42],
    ["ca. 40mm mm", 40],
    ["4.2 cm", 42],
  ])("reads the length %s", (cell, value) => expect(readNumber(cell, "mm")).toEqual({ value }));

  it.each(["38-40 mm", "1960s", "Ref. 5711, 40 mm", "1.234"])("finds no one number in %s", (cell) => {
    expect(readNumber(cell, "mm")).toHaveProperty("unreadable");
  });

  it("reads countries by code or name", () => {
    const names = ["UK", "u.s.a.", "DEU", "Schweiz", "hong kong", "NA"];
    expect(names.map((name) => readCountry(name).value)).toEqual(["GB", "US", "DE", "CH", "HK", "NA"]);
    expect(readCountry("Congo")).toEqual(unreadable("could be"));
  });

  it("does not round a condition to a near one", () => {
    expect(readCondition("Pre-Owned")).toEqual({ value: "used" });
    expect(readCondition("Like new")).toEqual(unreadable("very_good"));
  });

  it("splits images without cutting an address", () => {
    const urls = ["https://a.example/w_1,h_2/a.jpg", "https://a.example/b.jpg"];
    for (const separator of [",", ", ", " | "]) expect(readImages(urls.join(separator)).value).toEqual(urls);
  });

  it("reads only dates that are one day", () => {
    for (const day of [
      "2027-02-21",
      "2027/2/21",
      "21.02.2027",
      "2/21/2027",
      "21 Feb 2027",
      "February 21, 2027",
    ]) {
      expect(readExpiry(day).value).toBe("2027-02-21T23:59:59.999Z");
    }
    expect(readExpiry("2027-02-30")).toEqual(unreadable("not a date"));
    expect(readExpiry("01/02/2027")).toEqual(unreadable("two days"));
  });
});

describe("columns", () => {
  it("prefers the surer name and leaves out the rest", () => {
    const { columns, leftOut } = layOut(
      ["ID", " Stock # ", "Name", "PRODUCT_TITLE", "Price (EUR)", "Cost"],
      [],
    );
    expect(columns.map(({ index, field }) => `${index} ${field}`)).toEqual([
      "0 id",
      "1 sku",
      "3 title",
      "4 price",
    ]);
    expect(leftOut).toEqual(["Name", "Cost"]);
  });

  it("follows --map over the usual names", () => {
    const { leftOut } = layOut(["SKU", "Title", "Price", "Web"], [parseChoice("web=price")]);
    expect(leftOut).toEqual(["Price"]);
  });

  it("names --map when a column is missing, doubled or mistyped", () => {
    expect(() => layOut(["SKU", "Title", "Cost"], [])).toThrow("--map COLUMN=price");
    expect(() => layOut(["SKU", "Title", "Price USD", "Price EUR"], [])).toThrow("--map");
    expect(() => parseChoice("Web=prise")).toThrow("--map takes");
  });
});
