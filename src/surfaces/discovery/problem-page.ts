import { z } from "zod";
import { query } from "../../core/operation.ts";
import { commonProblems } from "../../core/problems/common.ts";
import { found, kindOf, type ProblemKind, type ProblemName } from "../../core/problems/problem.ts";
import { problemsOf } from "../../core/traits.ts";
import { operations } from "../operations.ts";
import { MARKDOWN, publicDocument } from "./document.ts";

let catalogue: ProblemKind[] | undefined;

export function problemCatalogue(): ProblemKind[] {
  const common = Object.keys(commonProblems) as ProblemName[];
  catalogue ??= [...common.map(kindOf), ...operations.flatMap(problemsOf)];
  return catalogue;
}

export function problemNamed(code: string): ProblemKind {
  return found(problemCatalogue().find((kind) => kind.code === code));
}

/** For whoever does not ask for HTML. The site mounts it behind the page at the same path. */
export const getProblemPage = query({
  ...publicDocument,
  id: "getProblemPage",
  path: "/problems/{code}",
  summary: "Read about a problem",
  description: "The page that a problem's `type` names: what it means and what to do next.",
  input: z.strictObject({ code: z.string().meta({ description: "A problem's `error`" }) }),
  example: { code: "insufficient_scope" },
  output: z.string(),
  http: { mediaType: MARKDOWN },
  async run({ config }, { code }) {
    const { title, status, advice } = problemNamed(code);
    const paragraphs = [
      `# ${title}`,
      `HTTP status ${status}, with \`"error": "${code}"\`.`,
      advice,
      `${config.origin}/openapi.json lists the problems of each operation.`,
    ];
    return `${paragraphs.join("\n\n")}\n`;
  },
});
