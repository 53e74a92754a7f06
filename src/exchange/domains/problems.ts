import { problemKind } from "../../core/problems/problem.ts";

export const DOMAIN_TAKEN = problemKind("domain_taken", 409, "Domain has another owner", {
  advice:
    "Another store has verified this domain, or one above or below it. An operator can remove that claim.",
});
