import { problemKind } from "../../core/problems/problem.ts";

export const MANDATE_REQUIRED = problemKind(
  "mandate_required",
  403,
  "Mandate required",
  "This key has no such mandate in force. Ask your owner for at least the one in `ask_owner_for`.",
);

export const MANDATE_EXCEEDED = problemKind(
  "mandate_exceeded",
  403,
  "Mandate exceeded",
  "This opening would pass a limit of the mandate. Ask your owner for at least the one in `ask_owner_for`.",
);
