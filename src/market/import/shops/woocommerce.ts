import { readPublished } from "../cells/words.ts";
import type { Table, TableRow } from "../formats/table.ts";
import { type CellReader, cellReader, inherited, type Layout, type Shop, titleWith } from "./shop.ts";

const MAX_OPTIONS = 10;
const OPTIONS = Array.from({ length: MAX_OPTIONS }, (_, index) => `option${index + 1}`);
/** These have no price: their variations or members are the offers. */
const CONTAINER = /\b(?:variable|grouped)\b/i;

export const woocommerce: Shop = {
  wrote: (headers) =>
    headers.includes("woocommercetype") ||
    (headers.includes("regularprice") &&
      headers.some((name) => ["type", "parent", "published"].includes(name))),
  names: {
    woocommerce_type: "type",
    parent: "parent",
    ...Object.fromEntries(OPTIONS.map((option, index) => [option, `attribute ${index + 1} values`])),
  },
  async prepare(table: Table, layout: Layout): Promise<Table["rows"]> {
    const parents = await parentsIn(table, cellReader(layout));
    return () => offers(table, layout, parents);
  },
};

/** A variation names its parent by SKU or as `id:12`, and may come before it. */
async function parentsIn(table: Table, cell: CellReader): Promise<Map<string, TableRow>> {
  const parents = new Map<string, TableRow>();
  for await (const row of table.rows()) {
    if (!CONTAINER.test(cell(row, "woocommerce_type"))) continue;
    const sku = cell(row, "sku");
    if (sku) parents.set(sku, row);
    parents.set(`id:${cell(row, "id") || sku}`, row);
  }
  return parents;
}

async function* offers(
  table: Table,
  layout: Layout,
  parents: ReadonlyMap<string, TableRow>,
): AsyncGenerator<TableRow> {
  const cell = cellReader(layout);
  for await (const row of table.rows()) {
    if (row.cells.length === layout.width && CONTAINER.test(cell(row, "woocommerce_type"))) continue;
    const parent = parents.get(cell(row, "parent"));
    const product = inherited(cell, row, parent);
    const visibility = readPublished(cell(parent, "published"));
    const derived = {
      ...product,
      title: parent && titleOf(cell, row, parent),
      sku: parent && cell(row, "sku") === cell(parent, "sku") ? "" : undefined,
      // The export writes a line break as \n, and a comma inside a name as \,.
      description: product.description?.replace(/\\\\n|\\n/g, (mark) => (mark === "\\n" ? "\n" : "\\n")),
      category: product.category?.split(/(?<!\\),/)[0],
      images: parent && (`${cell(row, "images")} ${cell(parent, "images")}`.trim() || undefined),
      published: "value" in visibility && visibility.value === false ? "no" : undefined,
      quantity: cell(row, "quantity") === "parent" ? cell(parent, "quantity") : undefined,
    };
    yield { ...row, derived };
  }
}

/** A variation's name has its options only when they are few. */
function titleOf(cell: CellReader, row: TableRow, parent: TableRow): string {
  const own = cell(row, "title");
  if (own && own !== cell(parent, "title")) return own;
  return titleWith(
    cell(parent, "title"),
    OPTIONS.map((option) => cell(row, option)),
  );
}
