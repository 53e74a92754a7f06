import type { Query } from "../../core/operation.ts";
import { MAX_STALE_SECONDS } from "../../core/pipeline/edge-cache.ts";
import { nextDeadline } from "./visibility.ts";

/** For answers that list offers. Nobody can recall a copy from another's cache, so only the edge keeps one for long. */
export function cachedFor(seconds: number): NonNullable<Query["cache"]> {
  return { seconds: MAX_STALE_SECONDS, atEdge: { seconds, deadline: nextDeadline } };
}
