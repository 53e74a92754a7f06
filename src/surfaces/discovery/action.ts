import { z } from "zod";
import { type Operation, query } from "../../core/operation.ts";
import { pathParametersOf, payloadOf, problemsOf, statusesOf } from "../../core/traits.ts";
import { publicDocument } from "./document.ts";
import { toJsonSchema } from "./json-schema.ts";
import {
  fillKnown,
  findOperation,
  operationId,
  type PathValueFields,
  type PathValues,
} from "./path-values.ts";
import { examplePayloadOf, requirementsOf, requirementsSchema } from "./requirements.ts";

const jsonObject = z.record(z.string(), z.unknown());

const actionPackage = z
  .object({
    ...requirementsSchema.shape,
    description: z.string(),
    path_parameters: z.array(z.string()).meta({ description: "Those that `url` still lacks" }),
    input_in: z.enum(["query", "body"]),
    input_schema: jsonObject.meta({ description: "JSON Schema 2020-12" }),
    example: jsonObject,
    dry_run: z.boolean().meta({ description: "Whether `X-Dry-Run: true` previews it" }),
    statuses: z.array(z.int()),
    problems: z.array(z.object({ error: z.string(), status: z.int(), type: z.string() })),
    read_back_url: z.string().nullable().meta({
      description: "Reads the result. Each `{name}` is that member of the answer, or else of the request.",
    }),
  })
  .meta({ id: "ActionPackage" });

/** A command with no `readBack` changes a resource in place, and a GET on or just above its path reads that. */
function readBackOf(
  operation: Operation,
  operations: readonly Operation[],
  values: PathValues,
): string | null {
  if (operation.kind === "query") return null;
  const { readBack, path, output } = operation;
  if (readBack && path.startsWith(readBack)) return fillKnown(readBack, values);
  if (readBack) {
    // A name that the answer has too is the new resource's id, not the one in this path.
    const answered = output instanceof z.ZodObject ? output.shape : {};
    const fromRequest = Object.entries(values).filter(([name]) => !(name in answered));
    return fillKnown(readBack, Object.fromEntries(fromRequest));
  }
  const resource = path.slice(0, path.lastIndexOf("}") + 1);
  const reader = operations.find((other) => other.method === "GET" && other.path === resource);
  return reader ? fillKnown(reader.path, values) : null;
}

export function getAction(operations: readonly Operation[], pathValues: PathValueFields): Operation {
  return query({
    ...publicDocument,
    id: "getAction",
    path: "/api/v1/actions/{operation_id}",
    summary: "Read an operation's action package",
    description:
      "All that a delegate needs to make the call. An agent that can only fetch URLs hands this over. Reading it runs nothing.",
    input: z.strictObject({ ...pathValues, operation_id: operationId }),
    example: { operation_id: "getMe" },
    output: actionPackage,
    async run({ config }, { operation_id, ...rest }) {
      const { origin } = config;
      const values: PathValues = rest;
      const operation = findOperation(operations, operation_id, values);
      const readBack = readBackOf(operation, operations, values);
      return {
        ...requirementsOf(operation, config),
        url: origin + fillKnown(operation.path, values),
        description: operation.description,
        path_parameters: pathParametersOf(operation).filter((name) => !values[name]),
        input_in: operation.method === "GET" ? ("query" as const) : ("body" as const),
        input_schema: { ...toJsonSchema(payloadOf(operation), "input") },
        example: examplePayloadOf(operation),
        dry_run: operation.kind === "command",
        statuses: [...statusesOf(operation)],
        problems: problemsOf(operation).map(({ code: error, status }) => ({
          error,
          status,
          type: `${origin}/problems/${error}`,
        })),
        read_back_url: readBack && origin + readBack,
      };
    },
  });
}
