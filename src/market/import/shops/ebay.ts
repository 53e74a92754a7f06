import { fold } from "../cells/reading.ts";
import { stableSku } from "../cells/sku.ts";
import type { Table, TableRow } from "../formats/table.ts";
import { type CellReader, cellReader, inherited, type Layout, type Shop, titleWith } from "./shop.ts";

/** Condition IDs, each range given by its last. */
const CONDITIONS: readonly (readonly [number, string])[] = [
  [1750, "new"],
  [2500, "refurbished"],
  [3010, "used"],
  [4000, "very_good"],
  [5000, "good"],
  [6000, "fair"],
  [7000, "incomplete"],
];

const AUCTION = {
  code: "unreadable_price",
  path: "price",
  message: "This is an auction with no Buy It Now price, and a bid is not a price.",
};

export const ebay: Shop = {
  wrote: (headers) => headers.some((name) => /^(?:actionsiteid|customlabel(?:sku)?$)/.test(name)),
  names: {
    action: "action",
    sku: "custom label sku, custom label",
    id: "item number, item id",
    price: "current price, start price",
    buy_it_now: "buy it now price, auction buy it now price",
    format: "format",
    category: "category name, ebay category 1 name",
    condition: "condition id",
    images: "item photo url, pic url",
    brand: "c brand, c marke",
    model: "c model, c modell",
    reference: "c reference number, c mpn, c herstellernummer",
    relationship: "relationship",
    options: "relationship details, variation details",
    ignore: "location",
  },
  prepare: async (table, layout) => () => offers(table, layout),
};

/** A template's first header holds its settings: `Action(SiteID=Germany|Country=DE|Currency=EUR)`. */
function setting(table: Table, name: string): string | undefined {
  return new RegExp(`[(|]${name}=(\\w+)`, "i").exec(table.header.cells.join())?.[1];
}

/** Variations follow their listing, with a Relationship in a template and the same item number in a report. */
function isVariationOf(cell: CellReader, row: TableRow, listing: TableRow): boolean {
  if (!cell(row, "options")) return false;
  const id = cell(row, "id");
  return !cell(row, "title") || (id !== "" && id === cell(listing, "id"));
}

async function* withListings(table: Table, cell: CellReader): AsyncGenerator<[TableRow, TableRow]> {
  let listing: TableRow | undefined;
  let isAlone = false;
  for await (const row of table.rows()) {
    if (row.cells[0]?.startsWith("#INFO") || /compatib/i.test(cell(row, "relationship"))) continue;
    if (listing && isVariationOf(cell, row, listing)) {
      isAlone = false;
      yield [row, listing];
      continue;
    }
    if (listing && isAlone) yield [listing, listing];
    listing = row;
    isAlone = true;
  }
  if (listing && isAlone) yield [listing, listing];
}

async function* offers(table: Table, layout: Layout): AsyncGenerator<TableRow> {
  const cell = cellReader(layout);
  const [currency, country] = [setting(table, "Currency"), setting(table, "Country")];
  for await (const [row, listing] of withListings(table, cell)) {
    const options =
      row === listing
        ? []
        : cell(row, "options")
            .split("|")
            .map((pair) => pair.slice(pair.indexOf("=") + 1));
    const product = inherited(cell, row, listing);
    const id = cell(listing, "id");
    const isAuction = /^(?:auction|auktion|chinese)$/.test(fold(cell(listing, "format")));
    const buyItNow = /[1-9]/.test(cell(row, "buy_it_now")) ? cell(row, "buy_it_now") : undefined;
    // A variation's pictures are written as `Red=https://…`.
    const ownImages = cell(row, "images").replace(/^[^=:]*=/, "");
    const derived = {
      ...product,
      sku: cell(row, "sku") || (id && stableSku([id, ...options])),
      title: titleWith(cell(listing, "title"), options),
      price: isAuction ? buyItNow : undefined,
      currency: product.currency ?? currency,
      country: cell(listing, "country") || country,
      condition: product.condition && conditionOf(product.condition),
      category: product.category?.replaceAll("/", ">"),
      images: `${ownImages} ${row === listing ? "" : cell(listing, "images")}`.trim() || undefined,
      published: /^(?:end|delete)/i.test(cell(listing, "action")) ? "no" : undefined,
    };
    yield { ...row, derived, refusal: isAuction && !buyItNow ? AUCTION : undefined };
  }
}

function conditionOf(text: string): string {
  const id = Number.parseInt(text, 10);
  return CONDITIONS.find(([last]) => id <= last)?.[1] ?? text;
}
