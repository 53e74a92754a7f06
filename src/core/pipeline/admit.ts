import type { Caller } from "../access.ts";
import { currentInstant, type Instant } from "../clock.ts";
import { openPlanner, type Planner } from "../database/reader.ts";
import { DEFAULT_PER_MINUTE, type Operation } from "../operation.ts";
import { Problem } from "../problems/problem.ts";
import { idempotencyOf } from "../traits.ts";
import { validate } from "../validate.ts";
import { authenticate, authorize } from "./authorize.ts";
import type { Call, Runtime } from "./call.ts";
import { limitRate } from "./rate-limit.ts";
import { type ReplayRecord, ReplaySlot } from "./replay.ts";

export interface Admission {
  readonly db: Planner;
  readonly now: Instant;
  readonly caller: Caller | undefined;
  readonly input: Record<string, unknown>;
  readonly slot: ReplaySlot | undefined;
  readonly record: ReplayRecord | undefined;
}

/** Authenticate, rate limit, authorize and validate, in at most one round trip. */
export async function admit(
  operation: Operation,
  call: Call,
  runtime: Runtime,
  { isRetry }: { isRetry: boolean },
): Promise<Admission> {
  const db = openPlanner(runtime.connection);
  const now = currentInstant();
  const idempotency = idempotencyOf(operation);
  const identification = call.authorization ? runtime.identify(db, call.authorization, now) : undefined;
  const slot =
    identification && call.idempotencyKey !== undefined && idempotency !== "not_applicable"
      ? new ReplaySlot(db, now, runtime.config.hashSecret, identification.owner, call.idempotencyKey)
      : undefined;
  const [identified, record] = await Promise.all([identification?.caller, slot?.read()]);

  const grant = operation.access === "public" ? undefined : operation.access;
  const caller = grant && authenticate(grant, identified);
  if (!isRetry) {
    // On a public operation a good key still buys the caller an allowance of its own.
    const who = identified && !(identified instanceof Problem) ? identified.principalId : call.address;
    await limitRate(runtime, operation.perMinute ?? DEFAULT_PER_MINUTE, `${operation.id} ${who}`);
  }
  if (grant && caller) authorize(grant, caller, runtime.config.origin);

  if (idempotency === "required" && !slot) throw new Problem("idempotency_key_required");
  slot?.checkKey();
  return { db, now, caller, input: validate(operation.input, call.readInput()), slot, record };
}
