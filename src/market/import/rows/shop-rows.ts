import { oneLine } from "../cells/reading.ts";
import { outweighs, VISIBILITY_FIELDS } from "../cells/stock.ts";
import type { Table, TableRow } from "../formats/table.ts";
import { type Cell, type Item, OPTIONS, type Shop } from "../shops/shop.ts";
import { groupRows, type Member } from "./groups.ts";
import type { Layout, OfferRow } from "./layout.ts";
import { type CellReader, cellReader } from "./row-cells.ts";

const DESCRIBES_ITEM = /^(?:description|brand|model|reference|category|condition|currency|attributes\..*)$/;
/** More than an offer can have, so that the seller is still told of the rest. */
const MAX_IMAGE_CELLS = 50;

const NO_PRODUCT = {
  code: "row_without_product",
  path: "",
  message: "The row is no item itself, and the items that it belongs to are not in the file. Remove it.",
};

/** A product with the rows that name it. */
interface Family {
  readonly product: TableRow;
  readonly variants: TableRow[];
  readonly imageRows: TableRow[];
  readonly images: string[];
}

interface Context {
  readonly shop: Shop;
  readonly headers: readonly string[];
  readonly fields: ReadonlySet<string>;
  readonly inherited: readonly string[];
  readonly cellsOf: CellReader;
}

/** A reader of one row for each offer, as the shop's description says. Every row of the file is in one of them. */
export async function offerRows(file: Table, layout: Layout): Promise<() => AsyncIterable<OfferRow>> {
  const { shop, columns, width } = layout;
  if (!shop) return file.rows;
  const table = { header: file.header, rows: () => withoutComments(file.rows(), shop) };
  const fields = new Set(columns.map(({ field }) => field));
  const inherited = [...fields].filter(
    (field) => DESCRIBES_ITEM.test(field) || shop.variants?.inherits?.includes(field),
  );
  const context = { shop, headers: file.header.cells, fields, inherited, cellsOf: cellReader(columns) };
  const groups = shop.variants ? await groupRows(table, layout, shop.variants) : () => eachAlone(table);
  return async function* () {
    for await (const group of groups()) {
      const [first] = group;
      if (first && first.row.cells.length !== width) yield first.row;
      else yield* offersIn(group, context);
    }
  };
}

async function* withoutComments(rows: AsyncIterable<TableRow>, { comment }: Shop): AsyncGenerator<TableRow> {
  for await (const row of rows) if (!comment?.test(row.cells[0] ?? "")) yield row;
}

async function* eachAlone(table: Table): AsyncGenerator<Member[]> {
  for await (const row of table.rows()) yield [{ row, role: "first variant", keys: [] }];
}

/** The family of each row that has one. The first product to have a key keeps it. */
function familiesIn(group: readonly Member[], { shop, cellsOf }: Context): Map<TableRow, Family> {
  const byKey = new Map<string, Family>();
  const families = new Map<TableRow, Family>();
  const named = (keys: readonly string[]): Family | undefined =>
    keys.map((key) => byKey.get(key)).find(Boolean);
  for (const { row, role, keys } of group) {
    if (role !== "product" && (role !== "first variant" || named(keys))) continue;
    const family = { product: row, variants: [], imageRows: [], images: [] };
    families.set(row, family);
    for (const key of keys) byKey.set(key, byKey.get(key) ?? family);
  }
  for (const { row, role, keys } of group) {
    const family = role === "single" || role === "detail" ? undefined : (families.get(row) ?? named(keys));
    if (!family) continue;
    families.set(row, family);
    if (role === "image") family.imageRows.push(row);
    else if (role !== "product") family.variants.push(row);
    const isShared = role === "image" || row === family.product || shop.variants?.sharesImages;
    const images = isShared && family.images.length < MAX_IMAGE_CELLS && cellsOf(row)("images");
    if (images) family.images.push(images);
  }
  return families;
}

function* offersIn(group: readonly Member[], context: Context): Generator<OfferRow> {
  const families = familiesIn(group, context);
  const detailRows = group
    .filter(({ row, role }) => role === "detail" || (role === "image" && !families.has(row)))
    .map(({ row }) => row);
  const details = detailRows.map(context.cellsOf);
  const isOffer = ({ row, role }: Member): boolean => {
    if (role !== "product") return role !== "image" && role !== "detail";
    const expected = context.shop.variants?.countOf?.(context.cellsOf(row)) ?? 1;
    return (families.get(row)?.variants.length ?? 0) < expected;
  };
  const offers = new Set(group.filter(isOffer).map(({ row }) => row));
  for (const row of offers) {
    const family = families.get(row);
    const also = detailRows.splice(0);
    if (family && row === (family.variants[0] ?? row)) {
      also.push(...family.imageRows, ...(offers.has(family.product) ? [] : [family.product]));
    }
    yield { ...row, ...describe(row, family, details, context), also };
  }
  for (const row of detailRows) yield { ...row, refusal: NO_PRODUCT };
}

function describe(
  row: TableRow,
  family: Family | undefined,
  details: readonly Cell[],
  context: Context,
): Pick<OfferRow, "derived" | "key" | "refusal" | "remarks"> {
  const { shop, headers, fields, inherited, cellsOf } = context;
  const own = cellsOf(row);
  const product = family && family.product !== row ? cellsOf(family.product) : own;
  const derived: Record<string, string | undefined> =
    own === product ? {} : fromProduct(own, product, inherited);
  const ownImages = shop.variants?.sharesImages && family ? "" : own("images");
  derived.images = [own("variant_image"), ownImages, ...(family?.images ?? [])].join(" ").trim() || undefined;
  const variants = family?.variants.length ?? 0;
  // A product's list of colors or sizes is not true of any one variant.
  for (const field of variants > 1 ? inherited : []) {
    if (field.startsWith("attributes.") && (derived[field] ?? own(field)).includes(";")) derived[field] = "";
  }
  const item: Item = {
    own,
    product,
    cell: (field) => derived[field] ?? own(field),
    variants,
    details,
    headers,
    hasColumn: (field) => fields.has(field),
  };
  const options = shop.optionsOf?.(item) ?? (variants > 0 ? OPTIONS.map(own) : []);
  const isNamed = shop.variants?.hasOwnTitle && own("title") && own("title") !== product("title");
  derived.title = isNamed ? own("title") : titleWith(product("title"), options);
  const stated = Object.entries(shop.derive?.(item, options) ?? {}).filter(([, text]) => text !== undefined);
  return {
    derived: { ...derived, ...Object.fromEntries(stated) },
    key: product("handle") && [product("handle"), ...options].join("\n"),
    refusal: shop.refusalOf?.(item) || undefined,
    remarks: [shop.remarkOn?.(item) || []].flat(),
  };
}

/** A variant takes what it leaves blank, and is hidden with its product. */
function fromProduct(own: Cell, product: Cell, inherited: readonly string[]): Record<string, string> {
  const taken = [
    ...inherited.filter((field) => !own(field)),
    ...VISIBILITY_FIELDS.filter((field) => outweighs(field, product(field), own(field))),
  ];
  return Object.fromEntries(taken.map((field) => [field, product(field)]));
}

function titleWith(title: string, options: readonly string[]): string {
  const named = options.map(oneLine).filter(Boolean);
  return title && named.length > 0 ? `${title} - ${named.join(" / ")}` : title;
}
