import { execSync } from "node:child_process";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import manifest from "../../package.json" with { type: "json" };
import { problemDocument } from "../core/problem-document.ts";
import type { JsonSchema } from "../surfaces/discovery/json-schema.ts";
import { SchemaComponents } from "../surfaces/discovery/openapi/schemas.ts";
import { operations } from "../surfaces/operations.ts";

// Makes dist/client, which is both `souk/client` and a package of its own.

const DEPENDENCIES = ["@noble/hashes", "jose", "zod"] as const;

function record(properties: Record<string, object>): object {
  return { type: "object", properties, required: Object.keys(properties), additionalProperties: false };
}

const ATTRIBUTE_FILTERS =
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the text of a type
  "Partial<Record<`attr.${string}`, Array<string | number | boolean> | string | number | boolean>>";

/** What a call accepts, where that is more or less than its published schema can say. */
function asAccepted(_key: string, schema: JsonSchema): unknown {
  const { properties, additionalProperties, anyOf } = schema ?? {};
  if (anyOf?.some((each) => Object.keys(each).join() === "description")) return { tsType: "unknown" };
  if (schema?.type !== "object" || !properties) return schema;
  if (Object.keys(properties).length === 0 && !additionalProperties)
    return { tsType: "Record<string, never>" };
  if (!("literal" in properties)) return schema;
  // A search takes one value in place of a list.
  const filters = Object.entries(properties as Record<string, JsonSchema>).map(([name, filter]) => [
    name,
    filter.items ? { description: filter.description, anyOf: [filter.items, filter] } : filter,
  ]);
  return {
    allOf: [
      { ...schema, properties: Object.fromEntries(filters), additionalProperties: false },
      { tsType: ATTRIBUTE_FILTERS },
    ],
  };
}

/** From the published schemas, since the inferred types would bring all of the Worker's with them. */
async function declaredTypes(): Promise<string> {
  const schemas = new SchemaComponents();
  const declared = operations.map(({ id, input, output }) => [
    id,
    record({
      input: JSON.parse(JSON.stringify(schemas.describe(input, "input")), asAccepted),
      output: schemas.describe(output, "output"),
    }),
  ]);
  const $defs = { Problem: schemas.describe(problemDocument, "output") };
  const components = { schemas: Object.fromEntries(schemas.named) };
  const options = {
    bannerComment: "",
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    unreachableDefinitions: true,
  };
  return compile({ ...record(Object.fromEntries(declared)), $defs, components }, "Declared", options);
}

rmSync("dist", { recursive: true, force: true });
execSync("tsc --project tsconfig.client.json", { stdio: "inherit" });
for (const name of readdirSync("dist")) if (name !== "client") rmSync(`dist/${name}`, { recursive: true });
writeFileSync("dist/client/declared.d.ts", await declaredTypes());
const { version, type, engines } = manifest;
const dependencies = Object.fromEntries(DEPENDENCIES.map((name) => [name, manifest.dependencies[name]]));
const description = "Typed calls to a Souk market, and the verifiers of its deliveries and notifications";
writeFileSync(
  "dist/client/package.json",
  JSON.stringify({
    name: "souk-client",
    version,
    description,
    type,
    engines,
    exports: "./index.js",
    dependencies,
  }),
);
