import { and, eq, ne } from "drizzle-orm";
import { z } from "zod";
import type { Write } from "../../core/database/batch.ts";
import { command } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { participant } from "../../identity/access.ts";
import type { NumberedDraft } from "../import/batches.ts";
import { anyRow, applyBatch, type RowResult } from "../stock/batch.ts";
import { advance, finish, type Pull, tell } from "./runs.ts";
import type { Report } from "./schemas.ts";
import { feedPages, feedRuns, feeds } from "./tables.ts";

const MAX_PROBLEM_ROWS = 100;

function withRows(report: Report, drafts: readonly NumberedDraft[], results: RowResult[]): Report {
  const next = { ...report, problems: [...report.problems] };
  for (const { line, sku, offer, problems: own, also = [] } of drafts) {
    const { outcome = "rejected", public_id = null, problems: more = [] } = (offer && results.shift()) ?? {};
    next[outcome]++;
    next.merged += also.length;
    const problems = [...own, ...more];
    const isAlike = (other: { outcome: string }): boolean =>
      (other.outcome === "rejected") === (outcome === "rejected");
    if (problems.length > 0 && next.problems.filter(isAlike).length < MAX_PROBLEM_ROWS)
      next.problems.push({ line, sku, public_id, outcome, problems });
  }
  return next;
}

function succeed(pull: Pull): Write[] {
  const { db, feed, run } = pull;
  const { rejected } = run.report;
  return [
    ...finish(pull, "succeeded", run.report),
    db
      .update(feeds)
      .set({ validators: run.validators, synced_at: run.created_at })
      .where(eq(feeds.id, feed.id)),
    ...(rejected > 0 ? [tell(pull, "feed.rows_rejected", { count: rejected })] : []),
  ];
}

async function applyPage(pull: Pull): Promise<Write[]> {
  const { db, now, feed, run } = pull;
  const [page, others] = await Promise.all([
    db
      .select()
      .from(feedPages)
      .where(eq(feedPages.feed_id, feed.id))
      .orderBy(feedPages.number)
      .limit(1)
      .get(),
    db
      .select({ id: feeds.id })
      .from(feeds)
      .where(and(eq(feeds.seller_id, feed.seller_id), ne(feeds.id, feed.id))),
  ]);
  if (!page) return succeed(pull);
  const { content } = page;
  const rows =
    "drafts" in content
      ? content.drafts.flatMap(({ offer }) => offer ?? [])
      : content.unlisted.map((sku) => ({ sku, available: false }));
  const { results, writes } = await applyBatch(
    pull,
    feed.seller_id,
    rows.map((row) => anyRow.parse(row)),
    {
      publish: true,
      feed: { id: feed.id, others: others.map(({ id }) => id), isUnlisting: "unlisted" in content },
    },
  );
  const report =
    "drafts" in content
      ? withRows(run.report, content.drafts, results)
      : {
          ...run.report,
          unlisted: run.report.unlisted + results.filter(({ outcome }) => outcome === "updated").length,
        };
  return [
    ...advance(pull, { report, due_at: now }),
    ...writes,
    db.delete(feedPages).where(and(eq(feedPages.feed_id, feed.id), eq(feedPages.number, page.number))),
  ];
}

/** For cron alone. A page is deleted with its batch, so a crash loses and repeats nothing. */
export const pullFeed = command({
  id: "pullFeed",
  method: "POST",
  path: "/feeds/{run_id}/pull",
  tag: "Feeds",
  summary: "Apply the next page of a feed's run",
  description: "",
  access: { ...participant("offers:write"), actors: ["job"] },
  input: z.strictObject({ run_id: z.string() }),
  example: { run_id: "" },
  output: z.object({}),
  async run({ db, now }, { run_id }) {
    const { feed, run } = found(
      await db
        .select({ feed: feeds, run: feedRuns })
        .from(feedRuns)
        .innerJoin(feeds, eq(feeds.id, feedRuns.feed_id))
        .where(eq(feedRuns.id, run_id))
        .get(),
    );
    const writes = run.status === "applying" ? await applyPage({ db, now, feed, run }) : [];
    return { result: {}, resource: feed.id, reason: run_id, writes };
  },
});
