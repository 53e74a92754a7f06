import { problemKind } from "../../core/problems/problem.ts";

export const RECEIVER_APP_REQUIRED = problemKind("receiver_app_required", 403, "A store's key is required", {
  advice: "Only a receiver app can do this. Call with a store's key.",
});
