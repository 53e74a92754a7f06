import type { Souk } from "../../client/index.ts";
import { Categories } from "../../market/categories/registry.ts";
import { keyOf } from "../../market/text/fold.ts";
import { Failure } from "../failure.ts";
import { progress } from "../output.ts";
import { inBatches, type NumberedDraft } from "./batches.ts";
import type { Layout, NamedAttribute } from "./columns.ts";
import type { Table } from "./formats/table.ts";
import { type Defaults, draftOffer, type FileContext, type RowProblem } from "./offer.ts";
import { type DecimalMark, decimalMarkShownBy } from "./price.ts";
import { quoted } from "./reading.ts";
import { type Report, type RowReport, showLayout, summarize } from "./report.ts";
import { send } from "./send.ts";
import { openSource, type SourceOptions } from "./source.ts";
import { pauseUnlisted } from "./sync.ts";

export interface ImportOptions extends Defaults, SourceOptions {
  readonly publish?: boolean;
  readonly sync?: boolean;
  readonly dryRun?: boolean;
}

async function fetchCategories(api: Souk): Promise<Categories> {
  const { items } = await api.call("listCategories", {});
  return new Categories(items.map((category) => ({ ...category, key: keyOf(category.slug) })));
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

export async function importOffers(path: string, api: Souk, options: ImportOptions): Promise<Report> {
  const categories = await fetchCategories(api);
  const { table, layout } = await openSource(path, options, attributesFor(options.category, categories));
  showLayout(layout, table.header.line);
  const { total, decimalMark } = await survey(table, layout);
  if (total === 0) throw new Failure(`${path} has no rows under its header.`);

  const rows: RowReport[] = [];
  const batches = inBatches(draftRows(table, { layout, defaults: options, decimalMark, categories }));
  // The next batch is read while the server works on this one. One at a time keeps the file's order.
  for (let batch = await batches.next(); !batch.done; ) {
    const [sent, next] = await Promise.all([send(batch.value, api, options), batches.next()]);
    rows.push(...sent);
    progress(`${rows.length} of ${total} rows`);
    batch = next;
  }
  const report = summarize(rows, layout);
  return options.sync ? { ...report, sync: await pauseUnlisted(report, api, options.dryRun) } : report;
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
