import { createRoute, type RouteConfig } from "@hono/zod-openapi";
import type { z } from "zod";
import { publishedAs } from "../../../core/access.ts";
import type { Operation } from "../../../core/operation.ts";
import { pathParametersOf, payloadOf } from "../../../core/traits.ts";
import { examplePayloadOf } from "../requirements.ts";
import { requestHeadersOf } from "./headers.ts";
import { refusalsOf, successesOf } from "./responses.ts";
import type { Parameter, Schema, SchemaComponents } from "./schemas.ts";
import { nameFor } from "./schemas.ts";

function isRequired(field: z.ZodType): boolean {
  return !field.safeParse(undefined).success;
}

function parametersOf(operation: Operation, schemas: SchemaComponents): Parameter[] {
  const inPath = pathParametersOf(operation);
  return Object.entries<z.ZodType>(operation.input.shape)
    .filter(([name]) => operation.method === "GET" || inPath.includes(name))
    .map(([name, field]) => {
      const schema = schemas.describe(field, "input");
      return {
        name,
        in: inPath.includes(name) ? "path" : "query",
        description: schema.description,
        required: isRequired(field),
        schema,
        example: operation.example[name],
      };
    });
}

function bodyOf(operation: Operation, schemas: SchemaComponents): RouteConfig["requestBody"] {
  const payload = payloadOf(operation);
  const fields = Object.values<z.ZodType>(payload.shape);
  if (operation.method === "GET" || fields.length === 0) return undefined;
  const json = {
    schema: schemas.refer(payload, "input", nameFor(operation.id, "Request")),
    example: examplePayloadOf(operation),
  };
  return { required: fields.some(isRequired), content: { "application/json": json } };
}

export function routeOf(operation: Operation, schemas: SchemaComponents, problem: Schema): RouteConfig {
  const { access } = operation;
  return createRoute({
    operationId: operation.id,
    method: operation.method.toLowerCase() as Lowercase<Operation["method"]>,
    path: operation.path,
    tags: [operation.tag],
    summary: operation.summary,
    description: operation.description,
    security:
      access === "public" ? [] : [{ [publishedAs(access).credential]: access.scope ? [access.scope] : [] }],
    parameters: [...parametersOf(operation, schemas), ...requestHeadersOf(operation)],
    requestBody: bodyOf(operation, schemas),
    responses: {
      ...successesOf(operation, schemas.refer(operation.output, "output", nameFor(operation.id, "Response"))),
      ...refusalsOf(operation, problem),
    },
  });
}
