import type { z } from "zod";
import type { ProblemDocument } from "../core/problem-document.ts";
import type { operations } from "../surfaces/operations.ts";

// The one file that sees the Worker, and only its types. The package has these two written out in its place.

export type Declared = {
  [Each in (typeof operations)[number] as Each["id"]]: {
    input: z.input<Each["input"]>;
    output: z.output<Each["output"]>;
  };
};

export type Problem = ProblemDocument;
