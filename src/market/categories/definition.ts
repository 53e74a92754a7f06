import { z } from "zod";
import { label } from "../../core/fields.ts";
import { keyOf } from "../text/fold.ts";
import { wordsOf } from "../text/words.ts";

export const MAX_ATTRIBUTES = 50;
const MAX_PHRASES = 500;
/** With six decimal places, a number still has few enough digits to be exact. */
const MAX_MAGNITUDE = 1e9;

/** An offer's own fields, and the first words of the index's own tags, which attributes share a namespace with. */
const RESERVED_NAMES =
  "brand category condition country currency every expires has head inferred is locality model no price reference region sample";

const phrase = label(80).refine((text) => keyOf(text) !== "", "Must hold a letter or a digit");

function phrases(description: string): z.ZodOptional<z.ZodArray<typeof phrase>> {
  return z.array(phrase).max(MAX_PHRASES).optional().meta({ description });
}

function byPhrase<Value extends z.ZodType>(
  value: Value,
  description: string,
): z.ZodOptional<z.ZodRecord<typeof phrase, Value>> {
  return z
    .record(phrase, value)
    .refine((all) => Object.keys(all).length <= MAX_PHRASES, `Must have at most ${MAX_PHRASES} members`)
    .optional()
    .meta({ description });
}

const bound = z.number().min(-MAX_MAGNITUDE).max(MAX_MAGNITUDE).optional();
const nouns = phrases(
  "What people call it, as `strap` in `rubber strap`. The words of its name always count.",
);

const numberAttribute = z
  .strictObject({
    type: z.literal("number"),
    unit: label(20).optional().meta({ description: "As it is written after a number, such as cm" }),
    min: bound.meta({ description: "0 unless stated" }),
    max: bound,
    decimals: z.int().min(0).max(6).optional().meta({ description: "Decimal places. 2 unless stated." }),
    nouns,
  })
  .refine(({ min = 0, max = MAX_MAGNITUDE }) => min <= max, {
    path: ["min"],
    error: "Must not be above max",
  });

const choiceAttribute = z.strictObject({
  type: z.literal("choice"),
  aliases: byPhrase(phrase, "Other spellings, and the value that each is stored as"),
  values: phrases(
    "Values to look for in titles and requests, besides those of `aliases`. Sellers may give any.",
  ),
  groups: byPhrase(
    z.array(phrase).min(1).max(20),
    "A value, and the others that a buyer who asks for it accepts",
  ),
  nouns,
  needs_noun: z
    .boolean()
    .optional()
    .meta({ description: "`black` means it only beside a noun, as in `black dial`" }),
});

const booleanAttribute = z.strictObject({
  type: z.literal("boolean"),
  words: phrases("What says that it is true, besides its name"),
});

const attributeName = z
  .string()
  .regex(/^[a-z][a-z0-9_]{0,39}$/)
  .refine((name) => !RESERVED_NAMES.split(" ").includes(name));

export const definitionFields = {
  name: label(120).meta({ example: "Bicycles" }),
  aliases: z.array(phrase).max(50).default([]).meta({ description: "Other names for the category" }),
  synonyms: byPhrase(phrase, "What buyers type, in one or two words, and what it stands for")
    .superRefine((all, context) => {
      for (const typed of Object.keys(all ?? {}).filter((each) => wordsOf(each).length > 2))
        context.addIssue({ code: "custom", path: [typed], message: "Must be one or two words" });
    })
    .default({}),
  attributes: z
    .record(
      attributeName,
      z.discriminatedUnion("type", [numberAttribute, choiceAttribute, booleanAttribute]),
      {
        error: ({ code }) =>
          code === "invalid_key"
            ? `A name is up to 40 small letters, digits or _, and none of: ${RESERVED_NAMES}`
            : undefined,
      },
    )
    .refine(
      (all) => Object.keys(all).length <= MAX_ATTRIBUTES,
      `Must be at most ${MAX_ATTRIBUTES} attributes`,
    )
    .refine(
      (all) => new Set(Object.keys(all).map(keyOf)).size === Object.keys(all).length,
      "Two of these names differ only in punctuation",
    )
    .default({}),
  requires: z
    .array(z.enum(["brand", "model", "reference", "condition"]))
    .max(4)
    .optional()
    .meta({ description: "Needed to publish, beyond what every offer needs" }),
  brands: phrases("Makers that are known as such even while none is listed"),
  names: phrases("Names whose words must not be read as attributes, such as `Black Bay`"),
  parts: phrases("Parts that a value before them is about, and not the whole, as `bezel` in `ceramic bezel`"),
};

export type Definition = z.output<z.ZodObject<typeof definitionFields>>;
export type AttributeDefinition = Definition["attributes"][string];
export type NumberAttribute = z.output<typeof numberAttribute>;
export type ChoiceAttribute = z.output<typeof choiceAttribute>;

/** A number attribute's limits, with the defaults filled in. */
export function limitsOf({ min = 0, max = MAX_MAGNITUDE, decimals = 2 }: NumberAttribute): {
  min: number;
  max: number;
  decimals: number;
} {
  return { min, max, decimals };
}

/** Words such as `2018 or newer` bound a number that is named for a year. */
export function isYear(name: string): boolean {
  return /(^|_)year$/.test(name);
}
