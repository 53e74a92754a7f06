import { problemKind } from "../../core/problems/problem.ts";

export const NOT_ACTIVATED = problemKind("not_activated", 409, "Invitation not activated", {
  advice:
    "Nobody has redeemed this invitation yet. Approve it without `recovery` or `renewal`, and redeem it.",
});
