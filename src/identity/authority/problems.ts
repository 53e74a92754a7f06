import { problemKind } from "../../core/problems/problem.ts";

export const MANDATE_REQUIRED = problemKind("mandate_required", 403, "Mandate required", {
  advice: "This key has no such mandate in force. Ask your owner for at least the one in `ask_owner_for`.",
});

export const MANDATE_EXCEEDED = problemKind("mandate_exceeded", 403, "Mandate exceeded", {
  advice:
    "This opening would exceed a limit of the mandate. Ask your owner for at least the one in `ask_owner_for`.",
});

export const KEY_NOT_ELIGIBLE = problemKind("key_not_eligible", 409, "Key cannot take this grant", {
  advice: "Name a live key that activation issued. A mandate needs a seller's.",
});
