import { z } from "zod";
import type { Write } from "../../core/database/batch.ts";
import { Problem } from "../../core/problems/problem.ts";
import { validate } from "../../core/validate.ts";
import { offerId } from "../offers/fields.ts";
import { findBySku, hasSku, type Moment, readRules } from "../offers/find.ts";
import { newDraft } from "../offers/lifecycle.ts";
import { type Offer, offers } from "../offers/tables.ts";
import { applyRow, type BatchRow, batchRow } from "./batch-row.ts";
import { type Revision, revise, saveOffers } from "./save.ts";

/** Keeps the answer, which is stored for replay, within one D1 row. */
const MAX_PROBLEMS_PER_ROW = 5;

export const rowResult = z.object({
  sku: z.string().nullable(),
  public_id: offerId.nullable(),
  outcome: z.enum(["created", "updated", "unchanged", "rejected"]),
  problems: z
    .array(z.object({ code: z.string(), path: z.string(), message: z.string() }))
    .meta({ description: "Why the row was rejected, or why its offer is not public" }),
});

export type RowResult = z.infer<typeof rowResult>;

export const anyRow = z.union([
  batchRow,
  z
    .unknown()
    .meta({ description: "Anything else is rejected in its own result, and the other rows go on" })
    .transform((unfit) => ({
      unfit,
      sku: z.object({ sku: batchRow.shape.sku }).safeParse(unfit).data?.sku ?? null,
    })),
]);

function reasonsFor(refusal: unknown): RowResult["problems"] {
  if (!(refusal instanceof Problem)) throw refusal;
  const issues = refusal.members.issues ?? [{ path: "", message: refusal.message }];
  return issues.slice(0, MAX_PROBLEMS_PER_ROW).map((issue) => ({ code: refusal.code, ...issue }));
}

function note(code: string, message: string): RowResult["problems"] {
  return [{ code, path: "sku", message }];
}

function whyNotPublic(offer: Offer): RowResult["problems"] {
  if (offer.takedown_reason !== null) return note("offer_taken_down", "An operator took this offer down.");
  if (offer.status === "sold")
    return note("offer_sold", "The offer is sold. Publish it by hand to relist it.");
  if (offer.paused_by === "hand")
    return note("offer_paused", "The offer was paused by hand. Publish it by hand.");
  return [];
}

function whyFewer({ quantity }: BatchRow, offer: Offer): RowResult["problems"] {
  const message = `Deals have left ${offer.quantity} of the ${quantity} that you last stated, so that stands. State another number to change it.`;
  return quantity && quantity !== offer.quantity
    ? [{ code: "quantity_kept", path: "quantity", message }]
    : [];
}

interface Terms {
  readonly publish: boolean;
  /** The feed that the rows come from. It takes over each offer that it lists, unless one of the `others` has it. */
  readonly feed?: { readonly id: string; readonly others: readonly string[]; readonly isUnlisting: boolean };
}

/** Creates or updates a seller's offers by SKU. Results are in the rows' order. */
export async function applyBatch(
  context: Moment,
  sellerId: string,
  rows: readonly z.output<typeof anyRow>[],
  { publish, feed }: Terms,
): Promise<{ results: RowResult[]; writes: Write[] }> {
  const { db, now } = context;
  const skus = rows.flatMap(({ sku }) => sku ?? []);
  const [rules, standing, withdrawn] = await Promise.all([
    readRules(context),
    findBySku(context, sellerId, skus),
    db
      .select({ sku: offers.sku, public_id: offers.public_id })
      .from(offers)
      .where(hasSku(sellerId, skus, "withdrawn")),
  ]);
  const standingBySku = new Map(standing.map((offer) => [offer.sku, offer]));
  const withdrawnBySku = new Map(withdrawn.map(({ sku, public_id }) => [sku, public_id]));
  const revisions = new Map<string, Revision>();

  function resultOf(row: BatchRow): Omit<RowResult, "sku"> {
    const earlier = revisions.get(row.sku)?.after.public_id;
    if (earlier) {
      return {
        public_id: earlier,
        outcome: "rejected",
        problems: note("duplicate_sku", "An earlier row has this SKU."),
      };
    }
    const before = standingBySku.get(row.sku);
    const gone = before ? undefined : withdrawnBySku.get(row.sku);
    if (gone) {
      const problems = note(
        "offer_withdrawn",
        "The offer was withdrawn. Only POST /api/v1/my/offers reuses its SKU.",
      );
      return { public_id: gone, outcome: "unchanged", problems };
    }
    const public_id = before?.public_id ?? null;
    if (feed?.isUnlisting && before?.feed_id !== feed.id)
      return { public_id, outcome: "unchanged", problems: [] };
    if (feed?.others.includes(before?.feed_id ?? "")) {
      const problems = note(
        "offer_of_another_feed",
        `Your feed ${before?.feed_id} has an offer with this SKU.`,
      );
      return { public_id, outcome: "rejected", problems };
    }
    const applied = applyRow(before ?? newDraft(sellerId, now), row, publish, rules);
    const revision = revise(before, feed ? { ...applied, feed_id: feed.id } : applied, now);
    revisions.set(row.sku, revision);
    const { after, outcome } = revision;
    return {
      public_id: after.public_id,
      outcome,
      problems: [...(publish ? whyNotPublic(after) : []), ...whyFewer(row, after)],
    };
  }

  const results = rows.map((row): RowResult => {
    const { sku } = row;
    try {
      return { sku, ...resultOf("unfit" in row ? validate(batchRow, row.unfit) : row) };
    } catch (refusal) {
      const public_id = standingBySku.get(sku)?.public_id ?? null;
      return { sku, public_id, outcome: "rejected", problems: reasonsFor(refusal) };
    }
  });
  return { results, writes: saveOffers([...revisions.values()], rules) };
}
