import { z } from "zod";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** A request is described as it is sent, before any transform, and an answer as it leaves. */
export type Direction = "input" | "output";

function tidy(schema: JsonSchema, io: Direction): void {
  if (schema.example !== undefined) schema.examples = [schema.example];
  delete schema.example;
  if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
  if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
  // OpenAI and Vertex refuse a whole list of tools over one Unicode property. The Worker still checks the pattern.
  if (/\\p\{/i.test(schema.pattern ?? "")) delete schema.pattern;
  // A record with fixed keys requires them without naming them, which generators and linters refuse.
  if (schema.required && typeof schema.additionalProperties === "object" && !schema.properties)
    schema.properties = Object.fromEntries(
      schema.required.map((name) => [name, schema.additionalProperties ?? {}]),
    );
  // Answers gain members over time, and a generated client must not refuse them.
  if (io === "output" && schema.additionalProperties === false) delete schema.additionalProperties;
}

/** JSON Schema 2020-12, which OpenAPI 3.1 shares. Named schemas go to `$defs`. */
export function toJsonSchema(schema: z.ZodType, io: Direction): JsonSchema {
  return z.toJSONSchema(schema, { io, override: ({ jsonSchema }) => tidy(jsonSchema, io) });
}
