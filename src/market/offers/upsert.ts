import { z } from "zod";
import { command } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { validate } from "../../core/validate.ts";
import { participant } from "../../identity/grants.ts";
import { applyRow, type BatchRow, batchRow } from "./batch-row.ts";
import { EXAMPLE_OFFER, offerId } from "./fields.ts";
import { findBySku, hasSku, readRules } from "./find.ts";
import { newDraft } from "./lifecycle.ts";
import { type Revision, revise, saveOffers } from "./save.ts";
import { type Offer, offers } from "./tables.ts";

const MAX_ROWS = 500;
/** Keeps the answer, which is stored for replay, within one D1 row. */
const MAX_PROBLEMS_PER_ROW = 5;

const rowResult = z.object({
  sku: z.string().nullable(),
  public_id: offerId.nullable(),
  outcome: z.enum(["created", "updated", "unchanged", "rejected"]),
  problems: z
    .array(z.object({ code: z.string(), path: z.string(), message: z.string() }))
    .meta({ description: "Why the row was rejected, or why its offer is not public" }),
});

type RowResult = z.infer<typeof rowResult>;

const anyRow = z.union([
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

export const upsertOffers = command({
  id: "upsertOffers",
  method: "POST",
  path: "/api/v1/my/offers/batch",
  tag: "Offers",
  summary: "Create or update up to 500 offers by SKU",
  description:
    "Results are in input order, and a bad row does not stop the rest. With `publish`, drafts and expired offers are published, and offers within 30 days of expiry are renewed. A batch never relists an offer that was sold, taken down or paused by hand, nor remakes a withdrawn one.",
  access: participant("offers:write"),
  input: z.strictObject({ offers: z.array(anyRow).max(MAX_ROWS), publish: z.boolean().default(false) }),
  example: { offers: [EXAMPLE_OFFER], publish: true },
  output: z.object({ results: z.array(rowResult) }),
  maxBodyBytes: 1024 * 1024,
  openWorld: true,
  async run(context, { offers: rows, publish }) {
    const { db, now, caller } = context;
    const skus = rows.flatMap(({ sku }) => sku ?? []);
    const [rules, standing, withdrawn] = await Promise.all([
      readRules(context),
      findBySku(context, skus),
      db
        .select({ sku: offers.sku, public_id: offers.public_id })
        .from(offers)
        .where(hasSku(caller.principalId, skus, "withdrawn")),
    ]);
    const standingBySku = new Map(standing.map((offer) => [offer.sku, offer]));
    const withdrawnBySku = new Map(withdrawn.map(({ sku, public_id }) => [sku, public_id]));
    const revisions = new Map<string, Revision>();

    function settle(row: BatchRow): Omit<RowResult, "sku"> {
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
      const revision = revise(
        before,
        applyRow(before ?? newDraft(caller.principalId, now), row, publish, rules),
        now,
      );
      revisions.set(row.sku, revision);
      const { after, outcome } = revision;
      return { public_id: after.public_id, outcome, problems: publish ? whyNotPublic(after) : [] };
    }

    const results = rows.map((row): RowResult => {
      const { sku } = row;
      try {
        return { sku, ...settle("unfit" in row ? validate(batchRow, row.unfit) : row) };
      } catch (refusal) {
        const public_id = standingBySku.get(sku)?.public_id ?? null;
        return { sku, public_id, outcome: "rejected", problems: reasonsFor(refusal) };
      }
    });
    return {
      result: { results },
      resource: caller.principalId,
      writes: saveOffers([...revisions.values()], rules),
    };
  },
});
