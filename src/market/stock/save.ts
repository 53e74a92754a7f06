import { sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import { upsertMany } from "../../core/database/bulk.ts";
import { among } from "../../core/database/sql.ts";
import { canonicalJson } from "../../core/hashes.ts";
import type { Outcome } from "../../core/operation.ts";
import { invalidateCache } from "../../core/pipeline/edge-cache.ts";
import { inferAttributes } from "../categories/infer.ts";
import { endProposals, updateHolds } from "../deals/ending.ts";
import { proposals } from "../deals/tables.ts";
import { describeForSearch } from "../indexing/document.ts";
import { reindexing } from "../indexing/listing.ts";
import { formerPrices } from "../offers/former-prices.ts";
import type { Rules } from "../offers/lifecycle.ts";
import { type Offer, offers } from "../offers/tables.ts";
import { ownView } from "../offers/views.ts";
import { notingChanges } from "../wants/changes.ts";
import { tellSellers } from "./expire.ts";

export interface Revision {
  /** Undefined for a new offer. */
  readonly before: Offer | undefined;
  readonly after: Offer;
  readonly outcome: "created" | "updated" | "unchanged";
}

/** Only a real change moves the version, so sending the same thing twice writes nothing. */
export function revise(before: Offer | undefined, next: Offer, now: Instant): Revision {
  if (!before) return { before, after: next, outcome: "created" };
  if (canonicalJson(before) === canonicalJson(next)) return { before, after: before, outcome: "unchanged" };
  const former_prices = formerPrices(before, next);
  return {
    before,
    after: { ...next, former_prices, version: before.version + 1, updated_at: now },
    outcome: "updated",
  };
}

/** Whether a cached page could go on showing what must no longer be public. Any other change can wait for it to expire. */
function outdatesCache({ before, after }: Revision): boolean {
  if (before?.status !== "active") return Boolean(before?.taken_down_at) && after.status === "active";
  return (
    after.status !== "active" ||
    String(after.expires_at) < String(before.expires_at) ||
    after.sale_ends_at !== before.sale_ends_at ||
    after.quantity < before.quantity
  );
}

/** What the offer is, as opposed to its terms. Nobody is held to a price that they named for something else. */
const ESSENCE = [
  "category",
  "title",
  "brand",
  "model",
  "reference",
  "condition",
  "description",
  "attributes",
  "currency",
] as const;

function essenceOf(offer: Offer): string {
  return canonicalJson(ESSENCE.map((field) => offer[field]));
}

/** The one way that offers are stored, whether one or five hundred. */
export function saveOffers(revisions: readonly Revision[], { now, categories }: Rules): Write[] {
  const changed = revisions.filter(({ outcome }) => outcome !== "unchanged");
  if (changed.length === 0) return [];
  const versionsRead = changed.flatMap(({ before }) => (before ? [[before.public_id, before.version]] : []));
  const isUnchanged = sql`not exists (
    select 1 from json_each(${JSON.stringify(versionsRead)}) as seen
    cross join ${offers} on ${offers.public_id} = seen.value ->> 0 where ${offers.version} <> seen.value ->> 1)`;
  const rows = changed.map(({ after }) => {
    const { held_until: _held, ...stored } = after;
    return { ...stored, ...describeForSearch(after, categories.named(after.category)) };
  });
  const idsWhere = (differs: (before: Offer, after: Offer) => boolean): string[] =>
    changed.flatMap(({ before, after }) => (before && differs(before, after) ? after.public_id : []));
  const recounted = idsWhere((before, after) => before.quantity !== after.quantity);
  const altered = idsWhere((before, after) => essenceOf(before) !== essenceOf(after));
  const store = [
    ...upsertMany(offers, offers.public_id, rows),
    ...(recounted.length > 0 ? [updateHolds(among(offers.public_id, recounted))] : []),
  ];
  const which = among(
    offers.public_id,
    rows.map((row) => row.public_id),
  );
  // Cron tells of an expiry when it marks the offer. One that is marked here first would go untold.
  const lapsed = rows.filter(({ status }) => status === "expired").map((row) => row.public_id);
  const tell =
    lapsed.length > 0
      ? [
          tellSellers(
            "offer.expired",
            sql`${among(offers.public_id, lapsed)} and ${offers.status} = 'active'`,
            now,
          ),
        ]
      : [];
  return [
    guard(isUnchanged),
    categories.guardUnchanged(),
    ...tell,
    ...notingChanges(which, now, reindexing(which, store)),
    ...(altered.length > 0 ? endProposals(now, among(proposals.offer_id, altered), "ended") : []),
    ...(changed.some(outdatesCache) ? [invalidateCache] : []),
  ];
}

/** The outcome of a command that changes one offer. */
export function saveOffer(
  before: Offer | undefined,
  next: Offer,
  rules: Rules,
): Outcome<ReturnType<typeof ownView>> {
  const revision = revise(before, next, rules.now);
  const inferred_attributes = inferAttributes(revision.after, rules.categories.named(next.category));
  const result = ownView({ ...revision.after, inferred_attributes });
  return { result, resource: next.public_id, writes: saveOffers([revision], rules) };
}
