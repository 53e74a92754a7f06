import { z } from "zod";
import { type Operation, query } from "../../core/operation.ts";
import { actionUrl } from "../../core/problem-document.ts";
import { publicDocument } from "./document.ts";
import { fillKnown, findOperation, operationId, type PathValueFields } from "./path-values.ts";
import { isFetchable } from "./requirements.ts";

const minimalAnswer = z
  .object({
    code: z.literal([200, 303]).meta({
      description:
        "200: fetch `url` yourself. 303: `url` is an action package, for a delegate or to fill in.",
    }),
    url: z.string(),
  })
  .meta({ id: "MinimalAccess" });

export const getMinimalEntry = query({
  ...publicDocument,
  id: "getMinimalEntry",
  path: "/api/v1/minimal",
  summary: "Find where to start, in two fields",
  description: "UAIX Minimal Access, for an agent that can only fetch a URL.",
  output: minimalAnswer,
  run: async ({ config }) => ({ code: 200 as const, url: `${config.origin}/llms.txt` }),
});

export function getMinimalAction(operations: readonly Operation[], pathValues: PathValueFields): Operation {
  return query({
    ...publicDocument,
    id: "getMinimalAction",
    path: "/api/v1/minimal/{operation_id}",
    summary: "Find an operation's URL, in two fields",
    description:
      "Gives the operation's own URL if fetching it is enough, and otherwise its action package. The HTTP status is 200 either way.",
    input: z.strictObject({ ...pathValues, operation_id: operationId }),
    example: { operation_id: "getStatus" },
    output: minimalAnswer,
    async run({ config: { origin } }, { operation_id, ...values }) {
      const operation = findOperation(operations, operation_id, values);
      if (isFetchable(operation) && operation.input.safeParse(values).success) {
        return { code: 200 as const, url: origin + fillKnown(operation.path, values) };
      }
      const url = new URL(actionUrl(origin, operation.id));
      url.search = new URLSearchParams(values).toString();
      return { code: 303 as const, url: url.href };
    },
  });
}
