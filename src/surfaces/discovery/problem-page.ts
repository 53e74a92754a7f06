import { z } from "zod";
import { query } from "../../core/operation.ts";
import { catalogue } from "../../core/problems/catalogue.ts";
import { found } from "../../core/problems/problem.ts";
import { MARKDOWN, publicDocument } from "./document.ts";

export function problemNamed(code: string): (typeof catalogue)[keyof typeof catalogue] {
  return found(Object.entries(catalogue).find(([name]) => name === code))[1];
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
  mediaType: MARKDOWN,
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
