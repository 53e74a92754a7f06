import type { OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { type Direction, toJsonSchema } from "../json-schema.ts";

type Components = NonNullable<ReturnType<OpenAPIHono["getOpenAPI31Document"]>["components"]>;

export type Schema = NonNullable<Components["schemas"]>[string];
export type Parameter = NonNullable<Components["parameters"]>[string];

/** Such as `CreateOfferRequest`. */
export function nameFor(operationId: string, part: "Request" | "Response"): string {
  return operationId.charAt(0).toUpperCase() + operationId.slice(1) + part;
}

/** A named schema may read differently in a request, so there it is a component of its own. */
function componentName(id: string, io: Direction): string {
  return io === "input" && !id.endsWith("Input") ? `${id}Input` : id;
}

/**
 * Converts schemas and collects the named ones. Zod does the converting, because the registry's own converter
 * writes a nullable reference into the shared component, or as an `allOf` that null cannot satisfy.
 */
export class SchemaComponents {
  readonly named = new Map<string, Schema>();

  describe(schema: z.ZodType, io: Direction): Schema {
    // Inside an array, a named schema at the top becomes a reference like any other.
    const { items, $defs = {} } = JSON.parse(
      JSON.stringify(toJsonSchema(z.array(schema), io)),
      (key, value) =>
        key === "$ref" ? `#/components/schemas/${componentName(value.replace("#/$defs/", ""), io)}` : value,
    );
    for (const [id, named] of Object.entries<Schema>($defs)) this.named.set(componentName(id, io), named);
    return items;
  }

  /** A reference, so that a generated client has a name for it. It is `name` unless the schema has its own. */
  refer(schema: z.ZodType, io: Direction, name: string): Schema {
    const described = this.describe(schema, io);
    if ("$ref" in described) return described;
    this.named.set(name, described);
    return { $ref: `#/components/schemas/${name}` };
  }
}
