import { z } from "zod";
import { publishedAs } from "../../core/access.ts";
import type { Config } from "../../core/config.ts";
import type { Operation } from "../../core/operation.ts";
import { howToObtain } from "../../core/pipeline/authorize.ts";
import { actionUrl } from "../../core/problem-document.ts";
import { idempotencyOf, pathParametersOf } from "../../core/traits.ts";

export const requirementsSchema = z
  .object({
    operation_id: z.string(),
    summary: z.string(),
    method: z.string(),
    url: z.string().meta({ description: "Each `{name}` is a path parameter to fill in" }),
    side_effects: z.boolean(),
    minimum_level: z.enum(["L0", "L3"]).meta({ description: "L3 where it takes a header or a body" }),
    grants: z
      .array(
        z.object({
          credential: z.string(),
          authorization_scheme: z.string().meta({ example: "Bearer" }),
          scope: z
            .string()
            .nullable()
            .meta({ description: "Null if any live credential of the kind will do" }),
          how_to_obtain: z.string(),
        }),
      )
      .meta({ description: "Empty if anyone may call it" }),
    idempotency: z.enum(["required", "optional", "not_applicable"]).meta({
      description: "Whether a call without Idempotency-Key is refused. Send one even where it is optional.",
    }),
    action_url: z.string(),
  })
  .meta({ id: "OperationRequirements" });

export function isFetchable(operation: Operation): boolean {
  return operation.method === "GET" && operation.access === "public";
}

export function requirementsOf(operation: Operation, config: Config): z.infer<typeof requirementsSchema> {
  const { origin } = config;
  const rules = operation.access === "public" ? [] : [operation.access];
  return {
    operation_id: operation.id,
    summary: operation.summary,
    method: operation.method,
    url: origin + operation.path,
    side_effects: operation.kind === "command",
    minimum_level: isFetchable(operation) ? "L0" : "L3",
    grants: rules.map((rule) => ({
      credential: publishedAs(rule).credential,
      authorization_scheme: publishedAs(rule).scheme,
      scope: rule.scope ?? null,
      how_to_obtain: howToObtain(rule, config),
    })),
    idempotency: idempotencyOf(operation),
    action_url: actionUrl(origin, operation.id),
  };
}

/** The example without its path parameters: the query of a GET, or else the body. */
export function examplePayloadOf(operation: Operation): Record<string, unknown> {
  const inPath = pathParametersOf(operation);
  return Object.fromEntries(Object.entries(operation.example).filter(([name]) => !inPath.includes(name)));
}
