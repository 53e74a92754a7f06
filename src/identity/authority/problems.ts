import { problemKind } from "../../core/problems/problem.ts";

export const MANDATE_REQUIRED = problemKind("mandate_required", 403, "Mandate required", {
  advice: "This key has no such mandate in force. Send `ask_owner_for.request` to ask your owner for one.",
});

export const MANDATE_EXCEEDED = problemKind("mandate_exceeded", 403, "Mandate exceeded", {
  advice:
    "This opening would exceed a limit of the mandate. Send `ask_owner_for.request` to ask your owner for one.",
});

export const KEY_NOT_ELIGIBLE = problemKind("key_not_eligible", 409, "Key cannot take this grant", {
  advice: "Name a live key that is not a narrower one. A mandate needs a seller's.",
});
