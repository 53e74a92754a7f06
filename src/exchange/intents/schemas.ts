import { z } from "zod";
import { ENVIRONMENTS } from "../../core/access.ts";
import { instant, labelOrBlank } from "../../core/fields.ts";
import { geolocatedCountry, locale } from "./country.ts";
import { qualitySchema } from "./quality.ts";
import { SENSITIVE_CLASSES } from "./sensitive-classes.ts";
import { sessionId } from "./session.ts";
import { shopperMessage, task } from "./task.ts";

export const MAX_URL_CHARACTERS = 2048;

export const consent = z.enum(["granted", "denied", "unknown"]);

const privacy = z
  .strictObject({ gpc: z.boolean(), do_not_sell: z.boolean(), minor: z.boolean(), consent })
  .partial();

export function hasPrivacySignal(intent: { privacy?: z.output<typeof privacy> }): boolean {
  const { gpc, do_not_sell, minor, consent } = intent.privacy ?? {};
  return Boolean(gpc || do_not_sell || minor || consent === "denied");
}

export function isWebUrl(text: string): boolean {
  return /^https?:$/.test(URL.parse(text)?.protocol ?? "");
}

export const intentInput = z
  .strictObject({
    session_id: sessionId,
    turn: z
      .int()
      .min(1)
      .max(100_000)
      .optional()
      .meta({ description: "Becomes the revision. An old turn is stale." }),
    task: task.optional(),
    message: shopperMessage.optional(),
    page_url: labelOrBlank(MAX_URL_CHARACTERS)
      .optional()
      .meta({ description: "Always screened. An absolute http or https URL is kept, as domain and path." }),
    locale: locale.nullish(),
    country: geolocatedCountry.nullish(),
    privacy: privacy.optional(),
  })
  .refine((intent) => intent.task || intent.message || hasPrivacySignal(intent), {
    path: ["task"],
    error: "Send task or message",
  });

export const suppression = z.object({
  status: z.literal("suppressed"),
  reason: z.enum([
    "sensitive_category",
    "unsupported_language",
    "privacy_signal",
    "session_closed",
    "country_required",
  ]),
  sensitive_class: z.enum(SENSITIVE_CLASSES).optional(),
  hint: z.string().optional().meta({ description: "What you can do about it" }),
});

export type Suppression = z.infer<typeof suppression>;

export const intentAnswer = z.discriminatedUnion("status", [
  z.object({
    status: z.literal("accepted"),
    intent_id: z.string(),
    task_id: z.string(),
    revision: z.int(),
    expires_at: instant,
    environment: z.enum(ENVIRONMENTS),
    quality: qualitySchema,
    warning: z
      .object({ code: z.string(), message: z.string() })
      .optional()
      .meta({ description: "What the sandbox accepts and production would suppress" }),
    ignored: z
      .array(z.object({ path: z.string(), message: z.string() }))
      .optional()
      .meta({ description: "What was sent and could not be used" }),
  }),
  suppression,
  z.object({ status: z.literal("no_shopping_intent") }),
  z.object({ status: z.literal("duplicate_or_stale"), revision: z.int() }),
]);

export const EXAMPLE_INTENT: z.input<typeof intentInput> = {
  session_id: "conv_123",
  task: {
    category: "Hiking boots",
    summary: "Waterproof hiking boots in a wide fit for autumn trails, ideally light, up to $180.",
    budget: { currency: "USD", max_cents: 18_000 },
    facts: [
      { attribute: "width", value: "wide", strength: "required" },
      { attribute: "feature", value: "waterproof", strength: "required" },
      { attribute: "feature", value: "lightweight", strength: "preferred" },
    ],
  },
  page_url: "https://publisher.example/guides/boots",
  country: "US",
};
