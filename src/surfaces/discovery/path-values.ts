import { z } from "zod";
import type { Operation } from "../../core/operation.ts";
import { found, invalid } from "../../core/problems/problem.ts";
import { pathParametersOf } from "../../core/traits.ts";
import { unknownName } from "../../core/validate.ts";

/** No dot or slash, so that a crafted link cannot steer a delegate's key to another path. */
const pathValue = z
  .string()
  .regex(/^[\w-]{1,128}$/, "Must be 1 to 128 letters, digits, hyphens or underscores")
  .optional()
  .meta({ description: "Fills the path parameter of this name, if the operation has one" });

export type PathValueFields = Record<string, typeof pathValue>;

export type PathValues = Readonly<Record<string, string | undefined>>;

/** An optional query parameter for each name that any operation has in its path. */
export function pathValueFields(operations: readonly Operation[]): PathValueFields {
  return Object.fromEntries(operations.flatMap(pathParametersOf).map((name) => [name, pathValue]));
}

export const operationId = z.string().meta({ description: "An `operationId` from /openapi.json" });

/** The operation asked about, provided that each value belongs in its path. */
export function findOperation(operations: readonly Operation[], id: string, values: PathValues): Operation {
  const operation = found(operations.find((candidate) => candidate.id === id));
  const names = pathParametersOf(operation);
  const stray = Object.keys(values).find((name) => !names.includes(name));
  if (stray) throw invalid({ path: stray, message: unknownName(stray, names) });
  return operation;
}

/** Placeholders with no value stay, which leaves a URI template. */
export function fillKnown(template: string, values: PathValues): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name) => values[name] ?? placeholder);
}
