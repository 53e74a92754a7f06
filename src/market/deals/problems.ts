import { problemKind } from "../../core/problems/problem.ts";

export const PROPOSAL_NOT_OPEN = problemKind("proposal_not_open", 409, "Proposal no longer open", {
  advice:
    "It was answered, replaced or withdrawn, or has run out. Read the conversation's proposals, and make a new one if you wish.",
});

export const WRONG_SIDE = problemKind("wrong_side", 403, "That is for the other side", {
  advice:
    "The other side accepts or declines a proposal, and its author withdraws it. The seller completes a deal, and the buyer confirms it.",
});

export const DEAL_LIMIT_EXCEEDED = problemKind("deal_limit_exceeded", 403, "Beyond your owner's limit", {
  advice:
    "Your owner's limit does not allow this price, or it cannot be compared with that limit. Try another, or send `ask_owner_for.request` to ask them for this one deal.",
});

export const DEAL_ALREADY_HELD = problemKind("deal_already_held", 409, "This conversation has a deal", {
  advice: "Complete or cancel the deal that is held before you make another.",
});

export const DEAL_NOT_HELD = problemKind("deal_not_held", 409, "Deal no longer held", {
  advice: "`deal_status` says how it ended. A hold that has lapsed takes a new proposal.",
});
