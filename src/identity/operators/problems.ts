import { problemKind } from "../../core/problems/problem.ts";

export const LAST_ADMINISTRATOR = problemKind("last_administrator", 409, "Last administrator", {
  advice: "First give another operator every permission and a key with every scope.",
});
