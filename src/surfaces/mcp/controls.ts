import { z } from "zod";
import type { Operation } from "../../core/operation.ts";
import type { Call } from "../../core/pipeline/call.ts";
import { honoursIfMatch, idempotencyOf } from "../../core/traits.ts";
import { validate } from "../../core/validate.ts";
import { entityTag } from "../../core/versions.ts";

// What HTTP says in headers, a model says in arguments.

const controls = z
  .object({
    idempotency_key: z
      .string()
      .meta({ description: "A new random value for each action, and the same one for each retry of it" }),
    dry_run: z.boolean().meta({ description: "Shows what would happen, and stores nothing" }),
    if_version: z.int().meta({ description: "Refuses the change unless `version` is still this" }),
  })
  .partial();

export function controlsOf(operation: Operation): Record<string, z.ZodType> {
  if (operation.kind === "query") return {};
  const { idempotency_key, dry_run, if_version } = controls.shape;
  const idempotency = idempotencyOf(operation);
  return {
    ...(idempotency === "optional" && { idempotency_key }),
    ...(idempotency === "required" && { idempotency_key: idempotency_key.unwrap() }),
    dry_run,
    ...(honoursIfMatch(operation) && { if_version }),
  };
}

interface Separated extends Pick<Call, "idempotencyKey" | "dryRun" | "ifMatch"> {
  readonly rest: Record<string, unknown>;
}

/** A control that the operation does not take stays in `rest`, to be refused by name. */
export function separateControls(operation: Operation, given: Record<string, unknown>): Separated {
  const taken = controlsOf(operation);
  const { control = [], other = [] } = Object.groupBy(Object.entries(given), ([name]) =>
    Object.hasOwn(taken, name) ? "control" : "other",
  );
  const { idempotency_key, dry_run, if_version } = validate(controls, Object.fromEntries(control));
  return {
    idempotencyKey: idempotency_key,
    dryRun: dry_run,
    ifMatch: if_version === undefined ? undefined : entityTag(if_version),
    rest: Object.fromEntries(other),
  };
}
