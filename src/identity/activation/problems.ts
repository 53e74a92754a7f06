import { problemKind } from "../../core/problems/problem.ts";

export const NOT_ACTIVATED = problemKind("not_activated", 409, "Invitation not activated", {
  advice:
    "Nobody has redeemed this invitation yet. Approve it without `recovery` or `renewal`, and redeem it.",
});

export const ALREADY_ACTIVATED = problemKind("already_activated", 409, "Invitation already activated", {
  advice: "To issue a new key, approve with `recovery: true` (lost or leaked) or `renewal: true` (expiring).",
});
