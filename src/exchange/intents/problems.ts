import { problemKind } from "../../core/problems/problem.ts";

export const EXTRACTOR_UNAVAILABLE = problemKind("extractor_unavailable", 503, "Extractor unavailable", {
  advice:
    "The message could not be read just now, and nothing was stored. Retry, or send a structured `task`.",
});
