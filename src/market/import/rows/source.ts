import { fold, isPlaceholder } from "../cells/reading.ts";
import { stableSku } from "../cells/sku.ts";
import type { StockFile } from "../formats/file.ts";
import { openTable, type WorkbookReader } from "../formats/open.ts";
import type { Table, TableRow } from "../formats/table.ts";
import { type CellReader, cellReader, type Layout } from "../shops/shop.ts";
import { type Choice, countNamedFields, layOut, type NamedAttribute } from "./columns.ts";

export interface SourceOptions {
  readonly map?: readonly Choice[];
  readonly openWorkbook?: WorkbookReader;
}

/** What tells one item from another, and stays the same when its price or stock changes. */
const IDENTITY = [
  "title",
  "brand",
  "model",
  "reference",
  "attributes.year",
  "attributes.color",
  "attributes.size",
];

const TOTAL = /^(?:(?:sub|grand)?totals?|sum|summe|gesamt|totale)$/;
const NOT_AN_ITEM = {
  code: "total_row",
  path: "title",
  message: "The row looks like a total. Remove it, or give it a SKU if it is for sale.",
};

/** A file of any format, as one row for each offer. */
export async function openSource(
  source: StockFile,
  { map = [], openWorkbook }: SourceOptions,
  attributes: readonly NamedAttribute[] = [],
): Promise<{ table: Table; layout: Layout }> {
  const file = await openTable(source, (cells) => countNamedFields(cells, map), openWorkbook);
  const layout = layOut(file.header.cells, map, attributes);
  const offers = (await layout.shop?.prepare?.(file, layout)) ?? file.rows;
  const rows = (): AsyncIterable<TableRow> => withSkus(offers(), layout);
  return { table: { header: file.header, rows }, layout };
}

async function* withSkus(rows: AsyncIterable<TableRow>, layout: Layout): AsyncGenerator<TableRow> {
  const cell = cellReader(layout);
  const nameOf = skuMaker(cell);
  for await (const row of rows) {
    const isNamed = !isPlaceholder(row.derived?.sku ?? cell(row, "sku"));
    if (isNamed) yield row;
    else if (TOTAL.test(fold(cell(row, "title")))) yield { ...row, refusal: NOT_AN_ITEM };
    else yield { ...row, derived: { ...row.derived, sku: nameOf(row) } };
  }
}

/** Items that are described alike are numbered in the file's order. A row that is a copy of another shares its SKU. */
function skuMaker(cell: CellReader): (row: TableRow) => string {
  const counts = new Map<string, number>();
  const byContent = new Map<string, string>();
  return (row: TableRow): string => {
    const id = cell(row, "id");
    if (!isPlaceholder(id)) return stableSku([id]);
    const parts = IDENTITY.map((field) => row.derived?.[field] ?? cell(row, field));
    const first = stableSku(parts);
    const content = stableSku([first, row.cells.join("|")]);
    const known = byContent.get(content);
    if (known) return known;
    const count = (counts.get(first) ?? 0) + 1;
    const sku = count === 1 ? first : stableSku([...parts, String(count)]);
    counts.set(first, count);
    byContent.set(content, sku);
    return sku;
  };
}
