import { problemKind } from "../../core/problems/problem.ts";

export const ACCOUNT_ERASED = problemKind("account_erased", 409, "Account erased", {
  advice: "This participant was erased, which cannot be undone.",
});
