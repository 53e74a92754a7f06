import { and, desc, isNotNull } from "drizzle-orm";
import { z } from "zod";
import { instant } from "../../core/fields.ts";
import { query } from "../../core/operation.ts";
import { mapPage, olderThan, pageFields, pageOf, toPage } from "../../core/paging.ts";
import { operator } from "../../identity/access.ts";
import { participantId } from "../../identity/participants/schemas.ts";
import { nameOf } from "../../identity/principals.ts";
import { offerId } from "./fields.ts";
import { offers } from "./tables.ts";

const takedown = z
  .object({
    public_id: offerId,
    seller_id: participantId,
    seller_name: z.string(),
    title: z.string().nullable(),
    reason: z.string(),
    taken_down_at: instant,
  })
  .meta({ id: "Takedown" });

export const listTakedowns = query({
  id: "listTakedowns",
  method: "GET",
  path: "/api/v1/platform/takedowns",
  tag: "Moderation",
  summary: "List the offers that are taken down",
  description: "The latest takedown first. The audit log has those that were undone.",
  access: operator("offers:takedown"),
  input: z.strictObject(pageFields),
  example: {},
  output: pageOf(takedown),
  async run({ db }, { cursor, limit }) {
    const { seq, public_id, seller_id, title, takedown_reason, taken_down_at } = offers;
    const rows = await db
      .select({
        seq,
        public_id,
        seller_id,
        seller_name: nameOf(seller_id),
        title,
        takedown_reason,
        taken_down_at,
      })
      .from(offers)
      .where(and(isNotNull(taken_down_at), olderThan(cursor, taken_down_at, seq)))
      .orderBy(desc(taken_down_at), desc(seq))
      .limit(limit + 1);
    return mapPage(
      toPage(rows, limit, (row) => [row.taken_down_at, row.seq]),
      (row) => ({ ...row, reason: String(row.takedown_reason), taken_down_at: String(row.taken_down_at) }),
    );
  },
});
