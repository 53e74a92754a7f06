import type { PerMinute } from "../config.ts";
import { Problem } from "../problems/problem.ts";
import type { Runtime } from "./call.ts";

/** The binding does not say when its window ends, so callers wait a whole one. */
const WINDOW_SECONDS = 60;

/** Approximate in production. A limit that protects money is a guard in D1 instead. */
export async function limitRate(runtime: Runtime, perMinute: PerMinute, key: string): Promise<void> {
  if (!runtime.config.limitsRates) return;
  const { success } = await runtime.bindings[`PER_MINUTE_${perMinute}`].limit({ key });
  if (!success) throw new Problem("rate_limited", { retry_after: WINDOW_SECONDS });
}
