import type { ToolAnnotations } from "@modelcontextprotocol/server";
import type { Operation } from "../../core/operation.ts";
import { idempotencyOf, statusesOf } from "../../core/traits.ts";

/** Creations that also spend, allow spending, or undo or replace something, which a declaration cannot say. */
const DESTRUCTIVE_CREATIONS = new Set([
  "createMandate",
  "openConversation",
  "recordSettlement",
  "reportOutcome",
  "reverseGrant",
  "setPricing",
  "supersedeFinding",
  "vouchForDomain",
]);

/** Hosts skip their confirmation on these, so a command is presumed destructive and unsafe to repeat. */
export function hintsOf(operation: Operation): ToolAnnotations {
  if (operation.kind === "query") {
    return { readOnlyHint: !operation.bookkeeping, destructiveHint: false, idempotentHint: true };
  }
  return {
    readOnlyHint: false,
    destructiveHint: statusesOf(operation)[0] !== 201 || DESTRUCTIVE_CREATIONS.has(operation.id),
    idempotentHint: idempotencyOf(operation) === "required" || ["PUT", "DELETE"].includes(operation.method),
  };
}
