import { problemKind } from "../../core/problems/problem.ts";

export const CONTACT_REQUEST_NOT_PENDING = problemKind(
  "contact_request_not_pending",
  409,
  "Request no longer pending",
  {
    advice:
      "The request was already opened, declined or withdrawn, as `request_status` says. Nothing was charged.",
  },
);

export const CONTACT_LIMIT_REACHED = problemKind("contact_limit_reached", 429, "Too many contact requests", {
  advice: "A buyer may send 50 in 24 hours. Retry-After says when there is room again.",
});

export const OFFER_UNAVAILABLE = problemKind("offer_unavailable", 409, "Offer not available", {
  advice:
    "The offer is not public now: it is held for a buyer, or was paused, sold or left to expire. Nothing was charged.",
});

export const BUYER_UNAVAILABLE = problemKind("buyer_unavailable", 409, "Buyer not available", {
  advice: "The buyer cannot take part in a conversation now. Nothing was charged.",
});
