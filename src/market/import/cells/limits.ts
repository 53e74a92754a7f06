import QuickLRU from "quick-lru";
import type { z } from "zod";
import { offerFields } from "../../offers/fields.ts";

const SCHEMAS = new Map<string, z.ZodType>(Object.entries(offerFields));

/** A file has few different values for these, and checking them is much of the time that a row takes. */
const REPEATS = /^(?:attributes\.|location\.|brand|category|condition)/;
const MAX_KEPT_CHARACTERS = 100;
const refusals = new QuickLRU<string, string>({ maxSize: 2000 });

export function isOfferField(field: string): boolean {
  // A sale has columns of its own.
  return (field !== "sale" && Object.hasOwn(offerFields, field)) || field.startsWith("attributes.");
}

/**
 * Why the server would refuse a value, by the server's own schema.
 * It would reject the whole row, and a bad cell should cost only itself.
 */
export function refusalOf(path: string, value: unknown): string | undefined {
  const check = (): string => {
    const [field = path, key] = path.split(".");
    return SCHEMAS.get(field)?.safeParse(key ? { [key]: value } : value).error?.issues[0]?.message ?? "";
  };
  if (!REPEATS.test(path) || typeof value === "object") return check() || undefined;
  const key = `${path} ${typeof value} ${value}`;
  const refusal = refusals.get(key) ?? check();
  if (key.length <= MAX_KEPT_CHARACTERS) refusals.set(key, refusal);
  return refusal || undefined;
}
