import type { Actor } from "../access.ts";
import { currentInstant } from "../clock.ts";
import type { PerMinute } from "../config.ts";
import { openPlanner, type Planner } from "../database/reader.ts";
import { DEFAULT_PER_MINUTE, type Operation, type QueryContext } from "../operation.ts";
import { Problem } from "../problems/problem.ts";
import { idempotencyOf } from "../traits.ts";
import { validate } from "../validate.ts";
import { authenticate, lackOf } from "./authorize.ts";
import type { Call, Runtime } from "./call.ts";
import { limitRate } from "./rate-limit.ts";
import { type ReplayRecord, ReplaySlot } from "./replay.ts";

export interface Admission {
  readonly context: QueryContext<Actor | undefined> & { readonly db: Planner };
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
  const { credential } = call;
  const identification =
    credential &&
    runtime.authenticators.find((each) => each.recognizes(credential))?.identify(db, credential, now);
  const slot =
    identification && call.idempotencyKey !== undefined && idempotency !== "not_applicable"
      ? new ReplaySlot(db, now, runtime.config.hashSecret, identification.owner, call.idempotencyKey)
      : undefined;
  const [identified, record] = await Promise.all([identification?.caller, slot?.read()]);

  const rule = operation.access === "public" ? undefined : operation.access;
  const caller = rule && authenticate(rule, identified, runtime.config);
  // On a public operation a good key still buys the caller an allowance of its own.
  const known = identified instanceof Problem ? undefined : identified;
  const who = known ? `${known.principalId} ${known.environment}` : call.address;
  const limit = async (perMinute: PerMinute | undefined): Promise<void> => {
    if (perMinute && !isRetry) await limitRate(runtime, perMinute, `${operation.id} ${who}`);
  };
  await limit(operation.perMinute ?? DEFAULT_PER_MINUTE);
  const lack = rule && caller && lackOf(rule, caller, runtime.config);
  if (lack) throw (await rule.whenLacking?.refuse({ db, now, config: runtime.config, caller }, lack)) ?? lack;

  operation.admission?.checkAvailable?.(runtime.config);
  if (idempotency === "required" && !slot) throw new Problem("idempotency_key_required");
  slot?.checkKey();
  const input = readInput(operation, call);
  await limit(operation.admission?.lowerRate?.(input));
  return {
    context: { db, now, caller, visitor: known, config: runtime.config, request: call },
    input,
    slot,
    record,
  };
}

function readInput({ input, sourceErrors }: Operation, call: Call): Record<string, unknown> {
  try {
    return validate(input, call.readInput());
  } catch (error) {
    throw sourceErrors?.invalid && error instanceof Problem
      ? new Problem(sourceErrors.invalid, error.members)
      : error;
  }
}
