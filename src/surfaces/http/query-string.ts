import { z } from "zod";
import { invalid } from "../../core/problems/problem.ts";

function unwrap(schema: z.core.$ZodType): z.core.$ZodType {
  if (schema instanceof z.ZodPipe && schema.in instanceof z.ZodTransform) return unwrap(schema.out);
  return schema instanceof z.ZodOptional || schema instanceof z.ZodDefault ? unwrap(schema.unwrap()) : schema;
}

/** Text that does not fit is passed on as it is, for validation to refuse by name. */
function convert(text: string, schema: z.core.$ZodType | undefined): unknown {
  if (schema instanceof z.ZodNumber && /^-?\d+(\.\d+)?$/.test(text)) return Number(text);
  if (schema instanceof z.ZodBoolean && /^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  return text;
}

/** Gives each parameter the type that its field declares. An empty one, as a form sends it, is absent. */
export function parseQuery(parameters: URLSearchParams, input: z.ZodObject): Record<string, unknown> {
  const entries = [...Map.groupBy(parameters, ([name]) => name)].flatMap(([name, pairs]) => {
    const field = Object.hasOwn(input.shape, name) ? unwrap(input.shape[name]) : undefined;
    const isOpen = !field && input.def.catchall !== undefined && !(input.def.catchall instanceof z.ZodNever);
    const texts = pairs.map(([, text]) => text).filter((text) => !(field || isOpen) || text !== "");
    if (texts.length === 0) return [];
    if (isOpen && texts.length > 1) return [[name, texts]];
    if (field instanceof z.ZodArray) return [[name, texts.map((text) => convert(text, field.element))]];
    if (field && texts.length > 1) throw invalid({ path: name, message: "Must be given once" });
    return [[name, convert(String(texts[0]), field)]];
  });
  return Object.fromEntries(entries);
}
