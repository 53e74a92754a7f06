import type { Souk } from "../../client/index.ts";
import { Categories } from "../../market/categories/registry.ts";
import type { StockFile } from "../../market/import/formats/file.ts";
import type { WorkbookReader } from "../../market/import/formats/open.ts";
import { type ReadOptions, readStock } from "../../market/import/read.ts";
import type { StoredOffer } from "../../market/import/rows/skus.ts";
import { keyOf } from "../../market/text/fold.ts";
import { Failure } from "../failure.ts";
import { progress } from "../output.ts";
import { type Report, type RowReport, showLayout, summarize } from "./report.ts";
import { type SendOptions, send } from "./send.ts";
import { pauseUnlisted } from "./sync.ts";

export interface ImportOptions extends ReadOptions, SendOptions {}

async function fetchCategories(api: Souk): Promise<Categories> {
  const { items } = await api.call("listCategories", {});
  return new Categories(items.map((category) => ({ ...category, key: keyOf(category.slug) })));
}

const openWorkbook: WorkbookReader = async (file, score) =>
  (await import("../../market/import/formats/xlsx.ts")).openXlsx(file, score);

async function* offersOf(api: Souk): AsyncGenerator<StoredOffer> {
  for await (const offer of api.items("listMyOffers", { limit: 100 })) {
    if (offer.status !== "withdrawn") yield offer;
  }
}

export async function importOffers(file: StockFile, api: Souk, options: ImportOptions): Promise<Report> {
  const storedOffers = (): AsyncIterable<StoredOffer> => offersOf(api);
  const stock = await readStock(file, { ...options, openWorkbook, storedOffers }, await fetchCategories(api));
  const { layout, total } = stock;
  showLayout(layout, stock.headerLine);
  if (total === 0) throw new Failure(`${file.name} has no rows under its header.`);

  const rows: RowReport[] = [];
  const batches = stock.batches();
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
