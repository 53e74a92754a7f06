import { problemKind } from "../core/problems/problem.ts";

export const NOT_RETRYABLE = problemKind("not_retryable", 409, "Nothing to retry", {
  advice: "Only an item that has failed, or is waiting for another try, can be retried.",
});
