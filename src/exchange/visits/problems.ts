import { problemKind } from "../../core/problems/problem.ts";

export const UNKNOWN_HANDOFF = problemKind("unknown_handoff", 404, "Unknown handoff", {
  advice: "No handoff with this id was reported for your store. Nothing was charged.",
});
