import type { Categories } from "../categories/registry.ts";
import { inBatches, type NumberedDraft } from "./batches.ts";
import { type DecimalMark, decimalMarkShownBy } from "./cells/price.ts";
import { quoted } from "./cells/reading.ts";
import type { StockFile } from "./formats/file.ts";
import type { RowProblem, Table } from "./formats/table.ts";
import type { NamedAttribute } from "./rows/columns.ts";
import type { Defaults } from "./rows/current-price.ts";
import { draftOffer, type FileContext } from "./rows/offer.ts";
import { openSource, type SourceOptions } from "./rows/source.ts";
import type { Layout } from "./shops/shop.ts";

export interface ReadOptions extends Defaults, SourceOptions {}

/** A file that has been read to its end once, and so is known to be sound. */
export interface Stock {
  readonly layout: Layout;
  readonly headerLine: number;
  readonly total: number;
  /** Its rows as offers, in groups that the batch route takes. */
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
  const { table, layout } = await openSource(file, options, attributesFor(options.category, categories));
  const { total, decimalMark } = await survey(table, layout);
  return {
    layout,
    headerLine: table.header.line,
    total,
    batches: () => inBatches(draftRows(table, { layout, defaults: options, decimalMark, categories })),
  };
}

/** Reads the whole file before anything is sent, so that a broken one changes nothing. */
async function survey(table: Table, layout: Layout): Promise<{ total: number; decimalMark?: DecimalMark }> {
  const prices = layout.columns.filter(({ field }) => field === "price");
  const marks = new Set<DecimalMark>();
  let total = 0;
  for await (const { cells } of table.rows()) {
    total++;
    if (cells.length !== layout.width) continue;
    for (const mark of prices.flatMap(({ index }) => decimalMarkShownBy(cells[index] ?? "") ?? [])) {
      marks.add(mark);
    }
  }
  return { total, decimalMark: marks.size === 1 ? [...marks][0] : undefined };
}

async function* draftRows(table: Table, context: FileContext): AsyncGenerator<NumberedDraft> {
  const firstLines = new Map<string, number>();
  for await (const row of table.rows()) {
    const { line } = row;
    const draft = draftOffer(row, context);
    const { sku } = draft;
    const firstLine = sku && firstLines.get(sku);
    if (sku && firstLine) {
      const message = `SKU ${quoted(sku)} is already on line ${firstLine}. Remove one row, or give each its own SKU.`;
      const repeated: RowProblem = { code: "duplicate_sku", path: "sku", message };
      yield { line, sku, problems: [repeated] };
      continue;
    }
    if (sku) firstLines.set(sku, line);
    yield { line, ...draft };
  }
}
