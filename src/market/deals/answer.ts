import { and, eq, inArray, sql } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { after, DAY_MS, SECOND_MS } from "../../core/clock.ts";
import { guardOneChanged } from "../../core/database/batch.ts";
import { exampleId, newId } from "../../core/ids.ts";
import type { CommandContext, Outcome, QueryContext } from "../../core/operation.ts";
import { command } from "../../core/operation.ts";
import { invalidateCache } from "../../core/pipeline/edge-cache.ts";
import { found, Problem } from "../../core/problems/problem.ts";
import { emit } from "../../events/emit.ts";
import { orOwner, participant } from "../../identity/access.ts";
import { dealApprovals } from "../../owners/tables.ts";
import { conversationId } from "../conversations/views.ts";
import { reindexing } from "../indexing/listing.ts";
import { offers } from "../offers/tables.ts";
import { sideOf } from "../sides.ts";
import type { Bargaining } from "./bargaining.ts";
import { CANNOT_DEAL, guardCanDeal, readBargaining } from "./bargaining.ts";
import { endHolds, endProposals, updateHolds } from "./ending.ts";
import { guardLimit, guardOwnLimit } from "./limits.ts";
import { PROPOSAL_NOT_OPEN, WRONG_SIDE } from "./problems.ts";
import { readProposal } from "./read-proposals.ts";
import type { Deal, Proposal } from "./tables.ts";
import { deals, hasLapsed, isOpenProposal, proposals } from "./tables.ts";
import {
  DEALS_PATH,
  dealSchema,
  dealView,
  PROPOSALS_PATH,
  proposalId,
  proposalSchema,
  proposalStatus,
  proposalView,
} from "./views.ts";

const USUAL_HOLD_MS = 3 * DAY_MS;

const answering = {
  method: "POST",
  tag: "Deals",
  access: orOwner(participant("deals:write")),
  input: z.strictObject({ id: conversationId, proposal_id: proposalId }),
  example: { id: exampleId("conversation"), proposal_id: exampleId("proposal") },
  openWorld: true,
} as const;

/** The open proposal, if it is the named one and `isAuthor` says rightly whether the caller made it. */
async function findOpen(
  context: QueryContext,
  input: z.infer<typeof answering.input>,
  isAuthor: boolean,
): Promise<{ bargaining: Bargaining; proposal: Proposal }> {
  const [bargaining, named] = await Promise.all([
    readBargaining(context, input.id),
    readProposal(context.db, input),
  ]);
  if (!named && bargaining.request.id === input.proposal_id)
    throw new Problem(PROPOSAL_NOT_OPEN, {
      detail: "A contact request only suggests a price. Make it a proposal.",
    });
  const proposal = found(named);
  if (isAuthor !== (proposal.sender === sideOf(context.caller))) throw new Problem(WRONG_SIDE);
  const proposal_status = proposalStatus(proposal, bargaining.conversation, context.now);
  if (proposal_status !== "open") throw new Problem(PROPOSAL_NOT_OPEN, { proposal_status });
  return { bargaining, proposal };
}

/** The search index tells time in whole seconds. */
function toWholeSecond(time: Instant): Instant {
  return new Date(Math.ceil(Date.parse(time) / SECOND_MS) * SECOND_MS).toISOString();
}

export const acceptProposal = command({
  ...answering,
  id: "acceptProposal",
  path: `${PROPOSALS_PATH}/{proposal_id}/accept`,
  summary: "Accept the other side's proposal",
  description:
    "Makes a deal, which holds one of the item for the buyer. No money moves: the two sides settle that themselves.",
  output: dealSchema,
  statuses: [201],
  readBack: `${DEALS_PATH}/{id}`,
  problems: [PROPOSAL_NOT_OPEN, WRONG_SIDE, ...CANNOT_DEAL],
  destructive: true,
  async run(context, input) {
    const { db, now, caller } = context;
    const { bargaining, proposal } = await findOpen(context, input, false);
    const { id: proposal_id, conversation_id, offer_id, buyer_id, seller_id, price, offer } = proposal;
    const canStillDeal = guardCanDeal(bargaining, now);
    const withinOwnLimit = guardOwnLimit(context, price, bargaining);
    // Rates may have moved since it was made. The refusal must not say that a limit is why.
    const withinTheirLimit = guardLimit(proposal.sender, price, bargaining, now);
    if (!withinTheirLimit) throw new Problem(PROPOSAL_NOT_OPEN, { proposal_status: "ended" });

    const hold_until = toWholeSecond(proposal.hold_until ?? after(now, USUAL_HOLD_MS));
    const deal: Deal = {
      id: newId("deal"),
      proposal_id,
      conversation_id,
      offer_id,
      buyer_id,
      seller_id,
      status: "held",
      price,
      hold_until,
      offer,
      confirmed_at: null,
      ended_at: null,
      created_at: now,
    };
    const isThisOffer = eq(offers.public_id, offer_id);
    const data = {
      conversation_id,
      deal_id: deal.id,
      proposal_id,
      public_id: offer_id,
      hold_until,
      by: sideOf(caller),
    };
    return {
      result: dealView(deal, now),
      resource: deal.id,
      writes: [
        canStillDeal,
        ...withinOwnLimit,
        ...withinTheirLimit,
        db
          .update(proposals)
          .set({ status: "accepted" })
          .where(and(eq(proposals.id, proposal_id), isOpenProposal)),
        guardOneChanged(),
        ...(bargaining.hasLapsedHolds
          ? endHolds(now, sql`${deals.offer_id} = ${offer_id} and ${hasLapsed(now)}`, "lapsed")
          : []),
        db.insert(deals).values(deal),
        db
          .delete(dealApprovals)
          .where(
            and(
              inArray(dealApprovals.participant_id, [buyer_id, seller_id]),
              eq(dealApprovals.conversation_id, conversation_id),
            ),
          ),
        ...reindexing(isThisOffer, [updateHolds(isThisOffer)]),
        invalidateCache,
        ...[buyer_id, seller_id].map((to) => emit(now, { type: "deal.held", to, data })),
      ],
    };
  },
});

async function end(
  context: CommandContext,
  input: z.infer<typeof answering.input>,
  status: "declined" | "withdrawn",
): Promise<Outcome<z.infer<typeof proposalSchema>>> {
  const { bargaining, proposal } = await findOpen(context, input, status === "withdrawn");
  return {
    result: proposalView({ ...proposal, status }, bargaining.conversation, context.now),
    resource: proposal.id,
    writes: [
      ...endProposals(context.now, eq(proposals.id, proposal.id), status, sideOf(context.caller)),
      guardOneChanged(),
    ],
  };
}

const ending = { ...answering, output: proposalSchema, problems: [PROPOSAL_NOT_OPEN, WRONG_SIDE] };

export const declineProposal = command({
  ...ending,
  id: "declineProposal",
  path: `${PROPOSALS_PATH}/{proposal_id}/decline`,
  summary: "Decline the other side's proposal",
  description: "To counter it instead, make a proposal.",
  run: (context, input) => end(context, input, "declined"),
});

export const withdrawProposal = command({
  ...ending,
  id: "withdrawProposal",
  path: `${PROPOSALS_PATH}/{proposal_id}/withdraw`,
  summary: "Withdraw my proposal",
  description: "Possible until the other side accepts it.",
  run: (context, input) => end(context, input, "withdrawn"),
});
