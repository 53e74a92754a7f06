import { z } from "zod";
import { offerFields } from "../../market/offers/fields.ts";

const PATCH = z.object(offerFields);

export function isOfferField(field: string): boolean {
  return Object.hasOwn(offerFields, field) || field.startsWith("attributes.");
}

/**
 * Why the server would refuse a value, by the server's own schema.
 * It would reject the whole row, and a bad cell should cost only itself.
 */
export function refusalOf(path: string, value: unknown): string | undefined {
  const patch = path.split(".").reduceRight((inner, key) => ({ [key]: inner }), value);
  return PATCH.safeParse(patch).error?.issues[0]?.message;
}
