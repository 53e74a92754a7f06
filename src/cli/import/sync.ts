import type { Souk } from "../../client/index.ts";
import { BATCH_LIMITS } from "../../market/offers/fields.ts";
import { progress } from "../output.ts";
import type { Report, SyncReport, Unlisted } from "./report.ts";

function reasonToRefuse({ rejected, rows }: Report): string | null {
  if (rows.length === 0) return "the file lists no offers.";
  if (rejected === 0) return null;
  return "a rejected row may be an offer that you still sell. Fix or remove those rows, and import again.";
}

/** Pauses by batch, not by hand, so that a later file which lists the offer brings it back. */
export async function pauseUnlisted(report: Report, api: Souk, dryRun?: boolean): Promise<SyncReport> {
  const sync: SyncReport = { refused: reasonToRefuse(report), paused: [], failed: [], without_sku: [] };
  if (sync.refused) return sync;

  progress("Looking for offers that the file no longer lists");
  const listed = new Set(report.rows.map(({ public_id }) => public_id));
  const unlisted: Unlisted[] = [];
  for await (const { sku, public_id } of api.items("listMyOffers", { status: "active", limit: 100 })) {
    if (listed.has(public_id)) continue;
    if (sku === null) sync.without_sku.push(public_id);
    else unlisted.push({ sku, public_id });
  }

  for (let start = 0; start < unlisted.length; start += BATCH_LIMITS.rows) {
    const batch = unlisted.slice(start, start + BATCH_LIMITS.rows);
    const offers = batch.map(({ sku }) => ({ sku, available: false }));
    const { results = [] } = await api.call("upsertOffers", { offers }, { dryRun });
    for (const [index, offer] of batch.entries()) {
      const { outcome = "rejected", problems = [] } = results[index] ?? {};
      if (outcome === "rejected") sync.failed.push({ ...offer, problems });
      else sync.paused.push(offer);
    }
  }
  return sync;
}
