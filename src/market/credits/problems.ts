import { problemKind } from "../../core/problems/problem.ts";

export const GRANT_LIMIT_EXCEEDED = problemKind("grant_limit_exceeded", 422, "Grant limit exceeded", {
  advice: "`limit` names the limit, and `available_at` says when there is room again, if there will be.",
});
