import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { fileAt } from "../../src/cli/import/file.ts";
import { inBatches } from "../../src/market/import/batches.ts";
import { openCsv } from "../../src/market/import/formats/csv.ts";
import { countNamedFields } from "../../src/market/import/rows/columns.ts";
import { draftsOf } from "./import-support.ts";
import { temporaryFolder } from "./support.ts";

const folder = temporaryFolder();
afterAll(() => rmSync(folder, { recursive: true }));

async function collect(iterable) {
  const all = [];
  for await (const item of iterable) all.push(item);
  return all;
}

async function rowsOf(content) {
  const path = join(folder, "offers.csv");
  writeFileSync(path, content);
  const table = await openCsv(fileAt(path), (cells) => countNamedFields(cells, []));
  return (await collect(table.rows())).map(({ line, cells }) => [line, ...cells]);
}

it.each([
  ["commas", "SKU,Title,Price\nA,Café,5\n", 2],
  ["semicolons and a byte-order mark", '\ufeff"SKU";Title;Price\r\nA;Café;5\r\n', 2],
  ["tabs", "SKU\tTitle\tPrice\rA\tCafé\t5", 2],
  ["a title and blank rows", "Stock, spring\n\nSKU;Title;Price\n;;\nA;Café;5\n\n", 5],
  ["spaces after commas", 'SKU, Title, Price\nA, "Café", 5\n', 2],
])("reads a file with %s", async (_name, content, line) => {
  expect(await rowsOf(content)).toEqual([[line, "A", "Café", "5"]]);
});

it("counts the lines inside cells, and keeps inch marks", async () => {
  expect(await rowsOf('SKU,Title,Price\r\nA,"""One""\r\ntwo",5\r\nB,12" record,6\r\n')).toEqual([
    [2, "A", '"One"\r\ntwo', "5"],
    [4, "B", '12" record', "6"],
  ]);
});

it.each([
  ["the end", 'SKU,Title,Price\nA,One,5\nB,"Two,6\nC,Three,7\n'],
  ["a later quote", 'SKU,Title,Price\nA,One,5\nB,"Two,6\nC,"Three",7\n'],
])("names the line of a quote that runs on to %s", async (_name, content) => {
  await expect(rowsOf(content)).rejects.toThrow(/line 3: a quote/);
});

it("refuses bytes that are not UTF-8", async () => {
  await expect(rowsOf(Buffer.from("SKU,Title,Price\nA,Café,5\n", "latin1"))).rejects.toThrow("not UTF-8");
});

it("splits batches by rows and by bytes", async () => {
  const sizes = async (count, title) => {
    const drafts = Array.from({ length: count }, (_, line) => ({ line, offer: { title }, problems: [] }));
    return (await collect(inBatches(drafts))).map((batch) => batch.length);
  };
  expect(await sizes(1001, "a")).toEqual([500, 500, 1]);
  expect(await sizes(100, "時".repeat(5000))).toEqual([69, 31]);
});

it("refuses more rows than its caller can hold", async () => {
  const lines = ["SKU,Title,Price", "A,One,5", "B,Two,6"];
  expect(await draftsOf(lines, { maxRows: 2 })).toHaveLength(2);
  await expect(draftsOf(lines, { maxRows: 1 })).rejects.toThrow("more than 1 rows");
});
