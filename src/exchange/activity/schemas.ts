import { z } from "zod";
import { ENVIRONMENTS } from "../../core/access.ts";
import { instant } from "../../core/fields.ts";
import { MISS_REASONS } from "../metrics/names.ts";

export const days = z
  .int()
  .min(1)
  .max(90)
  .default(30)
  .meta({ description: "Counted from the start of the hour in which the period begins" });

const usd = z.literal("USD");
const tally = z.record(z.string(), z.int());

const common = {
  principal_id: z.string(),
  environment: z.enum(ENVIRONMENTS),
  period: z.object({ days: z.int(), from: instant, to: instant }),
};

export const publisherActivity = z.object({
  ...common,
  intents: z.object({
    accepted: z.int(),
    last_accepted_at: instant.nullable(),
    average_quality: z.int().nullable(),
  }),
  handoffs: z.object({
    reported: z.int(),
    delivered: z.int(),
    awaiting_click: z.int(),
    not_delivered: tally,
    clicks_not_billed: tally,
  }),
  earnings: z.object({
    currency: usd,
    accrued_cents: z.int(),
    lifetime_accrued_cents: z.int(),
    lifetime_collected_cents: z.int(),
    lifetime_paid_cents: z.int(),
    revenue_share_bps: z.int(),
    status: z.enum(["accruing", "test_mode_never_earns"]),
  }),
});

export const receiverActivity = z.object({
  ...common,
  deliveries: z.object({
    received: z.int(),
    verified: z.int(),
    applied: z.int(),
    last_received_at: instant.nullable(),
    first_verified_at: instant.nullable(),
  }),
  missed: z.record(z.enum(MISS_REASONS), z.int()).meta({
    description:
      "Links to my store that no campaign paid for: billing was off, none was live with budget left, none had the category, or the request was below the quality bar",
  }),
  spend: z.union([
    z.object({
      currency: usd,
      period_charged_cents: z.int(),
      month_to_date_cents: z.int(),
      month_reserved_cents: z
        .literal(0)
        .meta({ description: "Nothing is reserved when a handoff is reported" }),
      billing_status: z.enum(["active", "inactive"]),
    }),
    z.object({ currency: usd, test_mode_never_charges: z.literal(true) }),
  ]),
});

export const activity = z.union([publisherActivity, receiverActivity]);
