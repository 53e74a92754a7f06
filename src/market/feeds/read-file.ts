import { after, before, currentInstant, DAY_MS, SECOND_MS } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { PassContext } from "../../core/operation.ts";
import { isReachable } from "../../core/outbound.ts";
import { readCategories } from "../categories/registry.ts";
import { DOWNLOAD_TIMEOUT_MS, download } from "../import/download.ts";
import { EmptyFile, type StockFile, UnreadableFile } from "../import/formats/file.ts";
import { readStock, type Stock } from "../import/read.ts";
import { BATCH_LIMITS } from "../offers/fields.ts";
import { inFeedTerms, readOptionsOf } from "./options.ts";
import { advance, dropPages, fail, finish, type Pull, tell } from "./runs.ts";
import { EMPTY_REPORT, type Report } from "./schemas.ts";
import { activeSkus, storedOffers } from "./stored-offers.ts";
import { type FeedRun, feedPages, type PageContent } from "./tables.ts";
import { openUrl, withoutSecrets } from "./url.ts";

const MAX_ROWS = 100_000;
const MAX_ATTEMPTS = 3;
const MAX_SHARE_PAUSED = 0.3;
/** Renewed with each reading of the file and each page. */
const LEASE_MS = DOWNLOAD_TIMEOUT_MS + 10 * SECOND_MS;
/** The same file must still be applied now and then: offers expire unless renewed, and sales start. */
const MAX_UNREAD_MS = DAY_MS;

/** A run whose file is being read. It commits as it goes, and stops with a conflict once another has taken over. */
class Reading {
  pull: Pull;
  readonly #context: PassContext;
  #pages = 0;

  constructor(context: PassContext, pull: Pull) {
    this.#context = context;
    this.pull = pull;
  }

  async keepLease(changes: Partial<FeedRun> = {}, ...writes: Write[]): Promise<void> {
    const { run } = this.pull;
    const now = currentInstant();
    await this.#context.commit([
      ...advance(this.pull, { ...changes, due_at: after(now, LEASE_MS) }),
      ...writes,
    ]);
    this.pull = { ...this.pull, now, run: { ...run, ...changes, step: run.step + 1 } };
  }

  addPage(content: PageContent): Promise<void> {
    const { db, feed } = this.pull;
    return this.keepLease(
      {},
      db.insert(feedPages).values({ feed_id: feed.id, number: this.#pages++, content }),
    );
  }
}

/** Undefined for a blank file. A large one is read several times over, and each reading renews the lease. */
async function openStock(reading: Reading, file: StockFile): Promise<Stock | undefined> {
  const { db, feed } = reading.pull;
  async function* bytes(): AsyncGenerator<Uint8Array> {
    await reading.keepLease();
    yield* file.bytes();
  }
  const options = {
    ...(await readOptionsOf(feed.options)),
    maxRows: MAX_ROWS,
    storedOffers: () => storedOffers(reading.pull),
  };
  try {
    return await readStock({ ...file, bytes }, options, await readCategories(db));
  } catch (error) {
    if (error instanceof EmptyFile) return undefined;
    throw error;
  }
}

/** Stores the file's rows, and then the offers to pause. A rejected row leaves its offer as it is. */
async function stage(reading: Reading, file: StockFile): Promise<Report> {
  const stock = await openStock(reading, file);
  const unlisted = new Set(await activeSkus(reading.pull));
  const active = unlisted.size;
  let [rows, usable, soldOut] = [0, 0, 0];
  let firstFault: string | undefined;
  for await (const drafts of stock?.batches() ?? []) {
    for (const { line, sku, offer, problems, also = [] } of drafts) {
      rows += 1 + also.length;
      if (offer) usable++;
      else firstFault ??= `line ${line}: ${problems.at(-1)?.message}`;
      if (unlisted.delete(sku ?? "") && offer?.available === false) soldOut++;
    }
    await reading.addPage({ drafts });
  }
  if (firstFault && usable === 0) throw new UnreadableFile(`No row can be read. The first is ${firstFault}`);
  const skus = [...unlisted];
  while (skus.length > 0) await reading.addPage({ unlisted: skus.splice(0, BATCH_LIMITS.rows) });

  const pausing = unlisted.size + soldOut;
  const effect = `would pause ${pausing} of the feed's ${active} active offers`;
  const error =
    rows === 0
      ? { code: "empty", message: `The file lists nothing, and ${effect}.` }
      : pausing > active * MAX_SHARE_PAUSED
        ? { code: "too_many_paused", message: `The file ${effect}. Of its rows, ${usable} can be read.` }
        : null;
  const columns = stock?.layout.columns.map(({ header, field }) => ({ column: header, field })) ?? [];
  return { ...EMPTY_REPORT, rows, columns, left_out: [...(stock?.layout.leftOut ?? [])], error };
}

/** Fetches and checks the whole file before any offer changes. After a crash it starts again. */
export async function readFile(context: PassContext, pull: Pull): Promise<Write[]> {
  const { db, now, feed, run } = pull;
  if (run.attempts >= MAX_ATTEMPTS)
    return fail(pull, "interrupted", `Reading the file was cut short ${MAX_ATTEMPTS} times.`);
  const url = await openUrl(feed, context.config);
  if (!url) return fail(pull, "url_lost", "The market's secrets were replaced. Send the feed's `url` again.");

  const reading = new Reading(context, pull);
  await reading.keepLease({ status: "reading", attempts: run.attempts + 1 }, dropPages(db, feed.id));
  try {
    const { file, validators = null } = await download(url, {
      mayReach: (address) => isReachable(address, context.config),
      validators: (feed.synced_at ?? "") > before(now, MAX_UNREAD_MS) ? feed.validators : null,
      encoding: feed.options.encoding ?? undefined,
    });
    if (!file) return finish(reading.pull, "not_modified", EMPTY_REPORT);
    await reading.keepLease({ validators });
    const report = await stage(reading, file);
    if (!report.error) return advance(reading.pull, { status: "applying", report, due_at: reading.pull.now });
    return [
      ...advance(reading.pull, { status: "held", report, due_at: null }),
      tell(reading.pull, "feed.held", { code: report.error.code }),
    ];
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return fail(reading.pull, error.code, inFeedTerms(withoutSecrets(error.message, url)));
  }
}
