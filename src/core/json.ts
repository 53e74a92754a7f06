import type { z } from "zod";

/** Undefined for text that is not JSON of that shape. The error is dropped because it may quote the text. */
export function parseJsonAs<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
