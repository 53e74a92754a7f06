import { attentionProblems } from "./attention.ts";
import { commonProblems } from "./common.ts";
import { exchangeProblems } from "./exchange.ts";
import { identityProblems } from "./identity.ts";
import { investigationProblems } from "./investigations.ts";
import { marketProblems } from "./market.ts";

/** Every way that a call can fail, by its stable code. Answers, OpenAPI and the problem pages all read this. */
export const catalogue = {
  ...commonProblems,
  ...identityProblems,
  ...marketProblems,
  ...exchangeProblems,
  ...investigationProblems,
  ...attentionProblems,
};

export type ProblemCode = keyof typeof catalogue;
