import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { after, DAY_MS, earlier, HOUR_MS } from "../../core/clock.ts";
import { instantInput, prose } from "../../core/fields.ts";
import { exampleId, newId } from "../../core/ids.ts";
import { amountView, priceInput } from "../../core/money.ts";
import { command } from "../../core/operation.ts";
import { invalid, Problem, problemKind } from "../../core/problems/problem.ts";
import { emit } from "../../events/emit.ts";
import { participant } from "../../identity/access.ts";
import { conversationId } from "../conversations/views.ts";
import { snapshotOf } from "../offers/snapshot.ts";
import { sideOf } from "../sides.ts";
import { CANNOT_DEAL, guardCanDeal, readBargaining } from "./bargaining.ts";
import { guardOwnLimit } from "./limits.ts";
import type { Proposal } from "./tables.ts";
import { isOpenProposal, proposals } from "./tables.ts";
import { PROPOSALS_PATH, proposalSchema, proposalView } from "./views.ts";

const LIFETIME_MS = 48 * HOUR_MS;
const MAX_HOLD_MS = 14 * DAY_MS;
const MAX_PROPOSALS = 200;

const PROPOSAL_LIMIT_REACHED = problemKind("proposal_limit_reached", 409, "Too many proposals", {
  advice: "A conversation may have 200.",
});

export const createProposal = command({
  id: "createProposal",
  method: "POST",
  path: PROPOSALS_PATH,
  tag: "Deals",
  summary: "Propose a price, or counter one",
  description:
    "Free. It replaces the conversation's open proposal, and lasts 48 hours. If the other side accepts, the item is held for the buyer. It binds nobody.",
  access: participant("deals:write"),
  input: z.strictObject({
    id: conversationId,
    price: priceInput.meta({ description: "In the offer's currency, if it has a price" }),
    hold_until: instantInput
      .optional()
      .meta({ description: "At most 14 days away. With none, 3 days from the acceptance." }),
    note: prose(500).optional(),
  }),
  example: { id: exampleId("conversation"), price: { amount: "950.00", currency: "USD" } },
  output: proposalSchema,
  statuses: [201],
  readBack: "/api/v1/conversations/{conversation_id}/proposals/{id}",
  problems: [...CANNOT_DEAL, PROPOSAL_LIMIT_REACHED],
  destructive: true,
  openWorld: true,
  async run(context, { id: conversation_id, price, hold_until = null, note = null }) {
    const { db, now, caller } = context;
    const bargaining = await readBargaining(context, conversation_id);
    const { conversation, offer, latest } = bargaining;
    const canStillDeal = guardCanDeal(bargaining, now);
    if (hold_until && (hold_until <= now || hold_until > after(now, MAX_HOLD_MS)))
      throw invalid({ path: "hold_until", message: "Must be within the next 14 days" });
    if (offer.currency && offer.currency !== price.currency)
      throw invalid({ path: "price.currency", message: `Must be the offer's currency, ${offer.currency}` });
    if (latest && latest.number >= MAX_PROPOSALS) throw new Problem(PROPOSAL_LIMIT_REACHED);
    const withinLimit = guardOwnLimit(context, price, bargaining);

    const { offer_id, buyer_id, seller_id } = conversation;
    const ends = after(now, LIFETIME_MS);
    const proposal: Proposal = {
      id: newId("proposal"),
      conversation_id,
      offer_id,
      buyer_id,
      seller_id,
      number: (latest?.number ?? 0) + 1,
      status: "open",
      sender: sideOf(caller),
      price,
      hold_until,
      note,
      offer: snapshotOf(offer),
      created_at: now,
      expires_at: earlier(ends, hold_until ?? ends),
    };

    const data = { conversation_id, proposal_id: proposal.id, by: proposal.sender, ...amountView(price) };
    return {
      result: proposalView(proposal, conversation, now),
      resource: proposal.id,
      writes: [
        canStillDeal,
        ...withinLimit,
        db
          .update(proposals)
          .set({ status: sql`iif(${proposals.expires_at} > ${now}, 'replaced', 'expired')` })
          .where(and(eq(proposals.id, latest?.id ?? ""), isOpenProposal)),
        db.insert(proposals).values(proposal),
        ...[buyer_id, seller_id].map((to) => emit(now, { type: "proposal.made", to, data })),
      ],
    };
  },
});
