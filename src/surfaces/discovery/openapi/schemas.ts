import type { OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { type Direction, toJsonSchema } from "../json-schema.ts";

type Components = NonNullable<ReturnType<OpenAPIHono["getOpenAPI31Document"]>["components"]>;

export type Schema = NonNullable<Components["schemas"]>[string];
export type Parameter = NonNullable<Components["parameters"]>[string];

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
}
