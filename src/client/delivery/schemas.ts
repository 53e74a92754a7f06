import { z } from "zod";

/** From GET /api/aix/receiver/config. Never take any of it from a webhook. */
export interface ReceiverConfig {
  readonly member_id: string;
  readonly issuer: string;
  readonly receiver_secret: string;
}

const text = z.string().min(1);
const time = z.iso.datetime();

/** Parsing puts the members in the order in which an acknowledgment signs them. */
export const referenceSchema = z.object({
  receipt_id: text,
  member_id: text,
  receipt_sha256: text,
  task_id: text,
  revision: z.int(),
  expires_at: time,
});

export const envelopeSchema = z.object({
  schema_version: z.literal("aix.delivery.v1"),
  reference: referenceSchema,
  receipt: text,
  aix_member_id: text,
});

const observed = { source_turn: z.int(), observed_at: time };

const budget = z.union([
  z.strictObject({
    status: z.literal("specified"),
    currency: text,
    min_cents: z.int().nullable(),
    max_cents: z.int().nullable(),
    ...observed,
  }),
  z.strictObject({
    status: z.enum(["not_specified", "cleared"]),
    currency: z.null(),
    min_cents: z.null(),
    max_cents: z.null(),
    ...observed,
  }),
]);

const fact = z.strictObject({
  attribute: text,
  value: text,
  strength: z.enum(["required", "preferred", "excluded"]),
  provenance: z.strictObject({ ...observed, basis: text }),
});

const contextSchema = z.strictObject({
  schema_version: z.literal("aix.shopping-context.v1"),
  task_id: text,
  revision: z.int(),
  started_turn: z.int(),
  category: z.strictObject({ id: text, label: text }),
  summary: text,
  budget,
  facts: z.array(fact),
  updated_at: time,
  expires_at: time,
  policy: z.strictObject({
    scope: text,
    allowed_uses: z.array(text),
    cross_site_retargeting: z.literal(false),
    model_training: z.literal(false),
  }),
  relevance: z.strictObject({
    method: text,
    embedding_available: z.boolean(),
    semantic_score: z.number().nullable(),
  }),
});

export const headerSchema = z.object({ alg: text, typ: text, kid: text });

export const claimsSchema = z.object({
  iss: text,
  aud: text,
  jti: z.string().regex(/^ai[nx]deliv_[0-9a-f]{32}$/),
  iat: z.int(),
  nbf: z.int(),
  exp: z.int(),
  vct: text,
  _sd_alg: text,
  _sd: z.array(text),
  core: z.strictObject({
    intent_id: text,
    session_id: text,
    attribution: z.strictObject({ partner_id: text, sender_domain: text }),
    consent_flag: z.literal(true),
    shopping_context: contextSchema,
  }),
});

export const disclosuresSchema = z.strictObject({
  click_context: z.object({
    destination_domain: text,
    destination_url: text,
    product: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  }),
  session: z.object({
    surface: text.optional(),
    page: z.object({ domain: text, path: z.string() }).optional(),
  }),
});

export type Reference = z.infer<typeof referenceSchema>;
export type ShoppingContext = z.infer<typeof contextSchema>;
export type Claims = z.infer<typeof claimsSchema>;
export type Disclosures = z.infer<typeof disclosuresSchema>;
