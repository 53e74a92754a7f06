import { z } from "zod";
import { exampleId } from "./ids.ts";

/** SQLite cuts text at a NUL and cannot hold half a surrogate pair, so either would be a silent loss. */
function isStorable(text: string): boolean {
  return !text.includes("\0") && text.isWellFormed();
}

const UNSTORABLE = "Must not hold a NUL or a broken surrogate pair";

/** A name or label. Space around it is dropped. */
export function label(maxCharacters: number): z.ZodString {
  return z.string().trim().min(1, "Must not be blank").max(maxCharacters).refine(isStorable, UNSTORABLE);
}

/** A label where a source lets blank stand for none. */
export function labelOrBlank(maxCharacters: number): z.ZodString {
  return z.string().trim().max(maxCharacters).refine(isStorable, UNSTORABLE);
}

/** Text that is kept exactly as written. */
export function prose(maxCharacters: number): z.ZodString {
  return z.string().max(maxCharacters).regex(/\S/, "Must not be blank").refine(isStorable, UNSTORABLE);
}

/** Any text is accepted, so that a mistyped id gets the same 404 as an unknown one. */
export function id(prefix: string, description: string): z.ZodString {
  return z.string().meta({ description, example: exampleId(prefix) });
}

const EXAMPLE_INSTANT = "2027-01-15T09:30:00.000Z";

/** A time in an answer. */
export const instant = z.string().meta({ format: "date-time", example: EXAMPLE_INSTANT });

/** A time in a request: any offset is accepted, and it arrives in `run` as an `Instant`. */
export const instantInput = z.iso
  .datetime({ offset: true })
  .transform((text) => new Date(text).toISOString())
  .refine((text) => /^\d/.test(text), "Must be within the years 0000 to 9999")
  .meta({ example: EXAMPLE_INSTANT });

export const version = z
  .int()
  .meta({ description: "Rises with each change. The ETag holds it.", example: 1 });

/** In lower case, since people type one address in many ways. */
export const emailAddress = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .check(z.email("Must be an e-mail address"));
