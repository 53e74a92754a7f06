import type { ToolAnnotations } from "@modelcontextprotocol/server";
import type { Operation } from "../../core/operation.ts";
import { idempotencyOf, statusesOf } from "../../core/traits.ts";

/** Hosts skip their confirmation on these, so a command is presumed destructive and unsafe to repeat. */
export function hintsOf(operation: Operation): ToolAnnotations {
  const openWorldHint = operation.openWorld ?? operation.access === "public";
  if (operation.kind === "query") {
    return {
      readOnlyHint: !operation.bookkeeping,
      destructiveHint: false,
      idempotentHint: true,
      openWorldHint,
    };
  }
  return {
    readOnlyHint: false,
    destructiveHint: operation.destructive ?? statusesOf(operation)[0] !== 201,
    idempotentHint: idempotencyOf(operation) === "required" || ["PUT", "DELETE"].includes(operation.method),
    openWorldHint,
  };
}
