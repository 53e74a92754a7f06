import { z } from "zod";
import { id, instant } from "../../core/fields.ts";
import { invitationId } from "../../identity/activation/schemas.ts";
import { participantId } from "../../identity/participants/schemas.ts";

export const grantId = id("grant", "The grant's id");

export const grantSchema = z
  .object({
    id: grantId,
    participant_id: participantId,
    invitation_public_id: invitationId,
    grant_reference: z.string(),
    credit_class: z.literal("promotional"),
    amount: z.int(),
    reversed_amount: z.int(),
    reason: z.string(),
    limits_version: z.int().meta({ description: "The version of the limits that it was checked against" }),
    granted_by: z.string(),
    created_at: instant,
  })
  .meta({ id: "CreditGrant" });

export const reversalSchema = z
  .object({
    id: id("reversal", "The reversal's id"),
    grant_id: grantId,
    reference: z.string(),
    amount: z.int(),
    reason: z.string(),
    reversed_by: z.string(),
    created_at: instant,
  })
  .meta({ id: "CreditReversal" });

export const namedGrant = grantSchema.extend({ seller_name: z.string() }).meta({ id: "NamedCreditGrant" });
