import { problemKind } from "../../core/problems/problem.ts";

export const INVESTIGATION_CLOSED = problemKind("investigation_closed", 409, "Investigation closed", {
  advice: "A closed investigation takes no more evidence or findings. An operator can open another.",
});

export const FINDING_NOT_CURRENT = problemKind("finding_not_current", 409, "Finding no longer stands", {
  advice:
    "It was superseded or withdrawn, which is for good. Act on its replacement, or record a new finding.",
});
