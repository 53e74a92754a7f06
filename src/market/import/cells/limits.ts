import type { z } from "zod";
import { offerFields } from "../../offers/fields.ts";

const SCHEMAS = new Map<string, z.ZodType>(Object.entries(offerFields));

export function isOfferField(field: string): boolean {
  // A sale has columns of its own.
  return (field !== "sale" && Object.hasOwn(offerFields, field)) || field.startsWith("attributes.");
}

/**
 * Why the server would refuse a value, by the server's own schema.
 * It would reject the whole row, and a bad cell should cost only itself.
 */
export function refusalOf(path: string, value: unknown): string | undefined {
  const [field = path, key] = path.split(".");
  return SCHEMAS.get(field)?.safeParse(key ? { [key]: value } : value).error?.issues[0]?.message;
}
