import { problemKind } from "../../core/problems/problem.ts";

export const ALREADY_PAID_OUT = problemKind("already_paid_out", 409, "Share already paid out", {
  advice: "The publisher in `publisher_id` has been paid from this collection. Reverse that payout first.",
});

export const SETTLEMENT_TOO_LARGE = problemKind("settlement_too_large", 422, "Settlement too large", {
  advice: "Record at most `max_cents`: what the store owes, or what is payable to the publisher.",
});
