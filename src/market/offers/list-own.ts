import { and, eq, inArray, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { query } from "../../core/operation.ts";
import { mapPage, pageFields, pageOf, readPage } from "../../core/paging.ts";
import { orOwner, participant } from "../../identity/access.ts";
import { STATUSES, sku } from "./fields.ts";
import { hasSku } from "./find.ts";
import { asOf } from "./lifecycle.ts";
import { type Offer, offers } from "./tables.ts";
import { offerColumns, ownOffer, ownView } from "./views.ts";
import { isOverdue } from "./visibility.ts";

function hasStatus(status: Offer["status"], now: Instant): SQL {
  if (status === "expired") return sql`(${offers.status} = 'expired' or ${isOverdue(now)})`;
  return status === "active"
    ? sql`${offers.status} = 'active' and ${offers.expires_at} > ${now}`
    : eq(offers.status, status);
}

export const listMyOffers = query({
  id: "listMyOffers",
  method: "GET",
  path: "/api/v1/my/offers",
  tag: "Offers",
  summary: "List my offers",
  description: "In every state, the latest made first.",
  access: orOwner(participant("offers:read")),
  input: z.strictObject({ status: z.enum(STATUSES).optional(), sku: sku.optional(), ...pageFields }),
  example: { status: "active" },
  output: pageOf(ownOffer),
  async run({ db, now, caller }, input) {
    const withSku = (code: string, kind: "standing" | "withdrawn") =>
      db
        .select({ seq: offers.seq })
        .from(offers)
        .where(hasSku(caller.principalId, [code], kind));
    const where = and(
      input.sku
        ? inArray(offers.seq, withSku(input.sku, "standing").unionAll(withSku(input.sku, "withdrawn")))
        : eq(offers.seller_id, caller.principalId),
      input.status && hasStatus(input.status, now),
    );
    const select = db.select({ ...offerColumns, seq: offers.seq }).from(offers);
    return mapPage(await readPage({ select, seq: offers.seq, where }, input), (row) =>
      ownView(asOf(row, now)),
    );
  },
});
