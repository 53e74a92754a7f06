import { fold } from "../cells/reading.ts";
import { stableSku } from "../cells/sku.ts";
import type { Table, TableRow } from "../formats/table.ts";
import { type CellReader, cellReader, inherited, type Layout, type Shop, titleWith } from "./shop.ts";

const OPTIONS = ["option1", "option2", "option3"];

export const shopify: Shop = {
  wrote: (headers) =>
    headers.some((name) => name === "handle" || name === "urlhandle") &&
    headers.some((name) => ["variantprice", "option1value", "urlhandle"].includes(name)),
  names: {
    handle: "handle, url handle",
    sku: "variant sku",
    price: "variant price",
    description: "body html",
    brand: "vendor",
    category: "product category, type, google shopping google product category",
    reference: "google shopping mpn",
    condition: "google shopping condition",
    "attributes.gender": "google shopping gender",
    images: "image src, product image url",
    variant_image: "variant image, variant image url",
    published: "published on online store",
    tracker: "variant inventory tracker, inventory tracker",
    quantity: "variant inventory qty",
    backorders: "variant inventory policy, inventory policy, continue selling when out of stock",
    option1_name: "option1 name",
    ...Object.fromEntries(OPTIONS.map((option) => [option, `${option} value`])),
  },
  async prepare(table: Table, layout: Layout): Promise<Table["rows"]> {
    const products = await gather(table, layout);
    return () => offers(table, layout, products);
  },
};

interface Product {
  /** The row with the title, kept from the first reading only if a variant comes before it. */
  lateMain?: TableRow;
  hasMain?: boolean;
  lastLine: number;
  readonly images: string[];
  variants: number;
}

/** A handle that was retyped in another case or Unicode form is the same product's. */
function handleOf(cell: CellReader, row: TableRow): string {
  return cell(row, "handle").normalize("NFKC").toLowerCase();
}

function isVariant(cell: CellReader, row: TableRow): boolean {
  return ["price", "sku", "option1"].some((field) => cell(row, field));
}

/** A sorted sheet scatters a product's rows, so products are gathered first. */
async function gather(table: Table, layout: Layout): Promise<Map<string, Product>> {
  const cell = cellReader(layout);
  const products = new Map<string, Product>();
  for await (const row of table.rows()) {
    const handle = handleOf(cell, row);
    if (!handle || row.cells.length !== layout.width) continue;
    const product = products.get(handle) ?? { images: [], variants: 0, lastLine: 0 };
    products.set(handle, product);
    product.lastLine = row.line;
    if (cell(row, "title") && !product.hasMain) {
      product.hasMain = true;
      if (product.variants > 0) product.lateMain = row;
    }
    if (isVariant(cell, row)) product.variants++;
    if (cell(row, "images")) product.images.push(cell(row, "images"));
  }
  return products;
}

async function* offers(
  table: Table,
  layout: Layout,
  products: ReadonlyMap<string, Product>,
): AsyncGenerator<TableRow> {
  const cell = cellReader(layout);
  const knowsTracking = layout.columns.some(({ field }) => field === "tracker");
  // The row with the title alone describes a product. It is large, so it is held only until the product's last row.
  const mains = new Map<string, TableRow>();
  for await (const row of table.rows()) {
    const handle = handleOf(cell, row);
    const {
      lateMain,
      images = [cell(row, "images")],
      variants = 0,
      lastLine = 0,
    } = products.get(handle) ?? {};
    const main = lateMain ?? mains.get(handle) ?? row;
    if (row.line >= lastLine) mains.delete(handle);
    else if (row.cells.length === layout.width && cell(main, "title")) mains.set(handle, main);
    if (row.cells.length === layout.width && variants > 0 && !isVariant(cell, row)) continue;
    const options = OPTIONS.map((option) => cell(row, option));
    // A product with no options has one all the same, named "Title".
    const isPlain = variants <= 1 && fold(cell(main, "option1_name")) === "title";
    const shown = isPlain ? [] : options.filter((option) => fold(option) !== "defaulttitle");
    const derived = {
      ...inherited(cell, row, main),
      // Shopify puts an apostrophe before digits, to keep them text in a spreadsheet.
      sku: cell(row, "sku").replace(/^'(?=\d)/, "") || (handle && stableSku([handle, ...options])),
      title: titleWith(cell(main, "title"), shown),
      images: [cell(row, "variant_image"), ...images].join(" ").trim() || undefined,
      published: cell(main, "published"),
      status: cell(main, "status"),
      quantity: knowsTracking && !cell(row, "tracker") ? "" : undefined,
    };
    yield { ...row, derived };
  }
}
