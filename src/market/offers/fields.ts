import { z } from "zod";
import { isCountry } from "../../core/countries.ts";
import { id, instantInput, label } from "../../core/fields.ts";
import { priceInput } from "../../core/money.ts";

export const STATUSES = ["draft", "active", "paused", "sold", "withdrawn", "expired"] as const;

export const CONDITIONS = [
  "new",
  "unworn",
  "very_good",
  "good",
  "fair",
  "poor",
  "incomplete",
  "used",
  "refurbished",
] as const;

export const offerId = id("offer", "The offer's id");

export const country = z
  .string()
  .toUpperCase()
  .refine(isCountry, "Must be an ISO 3166-1 alpha-2 code, such as US or GB")
  .meta({ example: "LU" });

export const sku = label(120).meta({
  description: "Your own code for the offer. Never public.",
  example: "W-1042",
});

export const category = z
  .string()
  .toLowerCase()
  .max(64)
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}\p{M}_-]*$/u, "Must be a slug, such as watches or running-shoes")
  .meta({ example: "watches" });

const attributeName = z.string().regex(/^\p{L}[\p{L}\p{N}\p{M}_ -]{0,63}$/u);

const attributes = z
  .record(
    attributeName,
    z.union([label(300), z.number(), z.boolean(), z.null()], "Must be text, a number or a boolean"),
    {
      error: ({ code }) =>
        code === "invalid_key" ? "A name is a letter, then up to 63 letters, digits or _" : undefined,
    },
  )
  .meta({
    description: "At most 50. The category's definition types some; the rest are searchable as text.",
  });

const image = label(2048)
  .check(z.url({ protocol: /^https$/, error: "Must be an https URL", abort: true }))
  .regex(/^https:\/\//i, "Must be an https URL")
  .overwrite((url) => url.replaceAll(" ", "%20"));

export const MAX_QUANTITY = 1_000_000;

/** A merge patch: what is left out is kept and null clears, in `location` and `attributes` too. */
export const offerFields = {
  sku: sku.nullish(),
  category: category.nullish(),
  title: label(300).nullish(),
  description: label(5000).nullish(),
  brand: label(120).nullish(),
  model: label(120).nullish(),
  reference: label(120).nullish(),
  condition: z.enum(CONDITIONS).nullish(),
  price: priceInput.nullish().meta({ description: "Null means price on request" }),
  sale: z.strictObject({ regular_price: priceInput, ends_at: instantInput }).nullish().meta({
    description:
      "Makes `price` a sale price, which gives way to `regular_price` at `ends_at`. Another `price` with no `sale` clears it.",
  }),
  quantity: z
    .int()
    .min(1)
    .max(MAX_QUANTITY)
    .nullish()
    .meta({ description: "How many are for sale, 1 unless stated. A deal takes one." }),
  location: z
    .strictObject({
      country: country.nullish(),
      region: label(120).nullish(),
      locality: label(120).nullish(),
    })
    .nullish(),
  attributes: attributes.nullish(),
  images: z.array(image).max(12).nullish(),
  expires_at: instantInput.nullish().meta({ description: "With none, 90 days after it was last published" }),
};

export type OfferPatch = z.output<z.ZodObject<typeof offerFields>>;

export const EXAMPLE_OFFER = {
  sku: "W-1042",
  category: "watches",
  title: "Zenith Defy Classic, titanium",
  brand: "Zenith",
  model: "Defy",
  reference: "95.9000.670/51.R790",
  condition: "very_good",
  price: { amount: "5406.00", currency: "USD" },
  location: { country: "LU" },
  attributes: { year: 2023, diameter_mm: 41, movement: "automatic", case_material: "titanium" },
} as const;

/** The most that one request may create or update. */
export const BATCH_LIMITS = { rows: 500, bytes: 1024 * 1024 };
