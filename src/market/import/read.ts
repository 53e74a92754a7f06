import type { Categories } from "../categories/registry.ts";
import { inBatches, type NumberedDraft } from "./batches.ts";
import { type DecimalMark, decimalMarkShownBy } from "./cells/price.ts";
import { quoted } from "./cells/reading.ts";
import type { StockFile } from "./formats/file.ts";
import { openTable, type WorkbookReader } from "./formats/open.ts";
import { type RowProblem, withAtMost } from "./formats/table.ts";
import { CategoryReader } from "./rows/category.ts";
import { type Choice, countNamedFields, layOut, type NamedAttribute, twinCheck } from "./rows/columns.ts";
import type { Defaults } from "./rows/current-price.ts";
import type { Layout, OfferRow } from "./rows/layout.ts";
import { draftOffer, type FileContext } from "./rows/offer.ts";
import { cellReader } from "./rows/row-cells.ts";
import { offerRows } from "./rows/shop-rows.ts";
import { Skus, type StoredOffers } from "./rows/skus.ts";
import { UnknownColumns } from "./rows/unknown-columns.ts";

export interface ReadOptions extends Defaults {
  readonly map?: readonly Choice[];
  readonly openWorkbook?: WorkbookReader;
  /** Bounds what is kept for each row. A file with more is refused. */
  readonly maxRows?: number;
  /**
   * Called at most once, and only for a file whose SKUs are missing or may repeat.
   * Without it, an item whose look-alikes come or go gets a new SKU.
   */
  readonly storedOffers?: StoredOffers;
}

/** A file that has been read to its end once, and so is known to be sound. */
export interface Stock {
  readonly layout: Layout;
  readonly headerLine: number;
  /** How many drafts it gives. With the lines in their `also`, they are all the rows of the file. */
  readonly total: number;
  /** Its rows as offers, in groups that the batch route takes. A product comes where its last row is. */
  batches(): AsyncGenerator<NumberedDraft[]>;
}

/** The attributes that a header may name: those of the file's category first, since rows may have their own. */
function attributesFor(category: string | undefined, categories: Categories): NamedAttribute[] {
  const own = categories.named(category);
  return [own ?? [], categories.all].flat().flatMap((each) =>
    Object.entries(each.attributes).map(([name, attribute]) => ({
      name,
      isOfFile: each === own,
      unit: attribute.type === "number" ? attribute.unit : undefined,
    })),
  );
}

/** The one way from a seller's file to offers, for the CLI and for feeds. */
export async function readStock(
  file: StockFile,
  options: ReadOptions,
  categories: Categories,
): Promise<Stock> {
  const { map = [], category, maxRows } = options;
  const table = await openTable(file, (cells) => countNamedFields(cells, map), options.openWorkbook);
  const resolved = category && new CategoryReader(categories).resolve(category);
  const layout = layOut(table.header.cells, map, attributesFor(resolved, categories));
  const rows = await offerRows(maxRows ? withAtMost(maxRows, table) : table, layout);
  const { total, skus, ...learned } = await survey(rows(), layout, options, categories);
  const defaults = { ...options, category: category && learned.categoryReader.resolve(category) };
  const context = { ...learned, layout, defaults, categories };
  await skus.settle(rows, (row) => draftOffer(row, context));
  return {
    layout,
    headerLine: table.header.line,
    total,
    batches: () => inBatches(draftRows(rows(), skus, context)),
  };
}

interface Survey extends Pick<FileContext, "decimalMark" | "categoryReader"> {
  readonly total: number;
  readonly skus: Skus;
}

/** Reads the whole file before anything is sent, so that one which is broken or unclear changes nothing. */
async function survey(
  rows: AsyncIterable<OfferRow>,
  layout: Layout,
  options: ReadOptions,
  categories: Categories,
): Promise<Survey> {
  const cellsOf = cellReader(layout.columns);
  const checkTwins = twinCheck(layout);
  const unknown = new UnknownColumns(layout, options.currency);
  const categoryReader = new CategoryReader(categories, layout.shop);
  const skus = new Skus(layout);
  const marks = new Set<DecimalMark>();
  let [total, hasStoredOffers] = [0, false];
  if (options.category) categoryReader.note(options.category);
  for await (const offerRow of rows) {
    total++;
    if (offerRow.cells.length !== layout.width) continue;
    for (const row of [offerRow, ...(offerRow.also ?? [])]) {
      const cell = cellsOf(row);
      checkTwins(row);
      unknown.note(row);
      if (cell("category")) categoryReader.note(cell("category"));
      const mark = marks.size < 2 && decimalMarkShownBy(cell("price"));
      if (mark) marks.add(mark);
    }
    if (!skus.isUncertain(offerRow)) continue;
    if (!hasStoredOffers) await skus.load(options.storedOffers);
    hasStoredOffers = true;
    skus.note(offerRow);
  }
  unknown.refuseIfAnyDecides();
  return { total, skus, categoryReader, decimalMark: marks.size === 1 ? [...marks][0] : undefined };
}

async function* draftRows(
  rows: AsyncIterable<OfferRow>,
  skus: Skus,
  context: FileContext,
): AsyncGenerator<NumberedDraft> {
  const firstLines = new Map<string, number>();
  let position = 0;
  for await (const row of rows) {
    const { line } = row;
    const also = row.also?.length ? row.also.map((each) => each.line).sort((a, b) => a - b) : undefined;
    const { sku, offer, problems } = draftOffer(skus.named(row, position++), context);
    const firstLine = sku && firstLines.get(sku);
    if (sku && firstLine) {
      const message = `SKU ${quoted(sku)} is already on line ${firstLine}. Remove one row, or give each its own SKU.`;
      const repeated: RowProblem = { code: "duplicate_sku", path: "sku", message };
      yield { line, also, sku, problems: [repeated] };
      continue;
    }
    if (sku) firstLines.set(sku, line);
    yield { line, also, sku, offer, problems };
  }
}
