import { problemKind } from "../core/problems/problem.ts";

export const REQUEST_NOT_PENDING = problemKind("request_not_pending", 409, "This request has ended", {
  advice: "It was already answered, or its time is over. Your assistant can ask again.",
});
