import QuickLRU from "quick-lru";
import type { z } from "zod";
import { offerFields } from "../../offers/fields.ts";

const SCHEMAS = new Map<string, z.ZodType>(Object.entries(offerFields));

/** Kept, since a property name that is cut anew for each cell is slow to look up. */
const parts = new QuickLRU<string, [string, string?]>({ maxSize: 2000 });

/** `location.country` as a field and its member. */
export function partsOf(path: string): [field: string, key?: string] {
  const known = parts.get(path);
  if (known) return known;
  const [field = path, key] = path.split(".");
  parts.set(path, [field, key]);
  return [field, key];
}

export function isOfferField(field: string): boolean {
  // A sale has columns of its own.
  return (field !== "sale" && Object.hasOwn(offerFields, field)) || field.startsWith("attributes.");
}

/**
 * Why the server would refuse a value, by the server's own schema.
 * It would reject the whole row, and a bad cell should cost only itself.
 */
export function refusalOf(path: string, value: unknown): string | undefined {
  const [field, key] = partsOf(path);
  return SCHEMAS.get(field)?.safeParse(key ? { [key]: value } : value).error?.issues[0]?.message;
}
