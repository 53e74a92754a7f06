import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { id, instant } from "../../core/fields.ts";
import { amountView, price } from "../../core/money.ts";
import type { QueryContext } from "../../core/operation.ts";
import { mandateLimits } from "../../identity/authority/schemas.ts";
import { DELEGABLE_SCOPES } from "../../identity/scopes.ts";
import { codeOf, userCode } from "../codes.ts";
import type { Standing } from "../ownership.ts";
import { requestPath } from "../paths.ts";
import type { AuthorizationRequest, RequestTerms } from "../tables.ts";

export const authorizationRequestId = id("authorization", "The request's id");

export const requestTerms = z.object({
  scopes: z.array(z.enum(DELEGABLE_SCOPES)).optional(),
  mandate: mandateLimits.optional(),
  self_renew_until: instant.optional(),
  deal: z.object({ conversation_id: z.string(), price }).optional(),
});

export const decisionFields = {
  id: authorizationRequestId,
  status: z.enum(["pending", "approved", "denied", "expired"]),
  reason: z.string(),
  asked: requestTerms,
  granted: requestTerms.nullable().meta({ description: "Your owner may have given less than you asked for" }),
  created_at: instant,
  expires_at: instant,
  decided_at: instant.nullable(),
};

type Decision = z.infer<z.ZodObject<typeof decisionFields>>;

export const authorizationRequestSchema = z
  .object({
    ...decisionFields,
    approval_url: z.string().meta({ description: "For your owner to open. Never open it yourself." }),
    user_code: userCode,
    next_step: z.string().optional().meta({ description: "While it is pending" }),
  })
  .meta({ id: "AuthorizationRequest" });

function termsView({ deal, ...terms }: RequestTerms): z.infer<typeof requestTerms> {
  return { ...terms, deal: deal && { ...deal, price: amountView(deal.price) } };
}

export function decisionView<Row extends AuthorizationRequest>(
  row: Row,
  now: Instant,
): Omit<Row, keyof Decision> & Decision {
  return {
    ...row,
    status: requestStatus(row, now),
    asked: termsView(row.asked),
    granted: row.granted && termsView(row.granted),
  };
}

export function requestStatus(
  { status, expires_at }: AuthorizationRequest,
  now: Instant,
): z.infer<typeof decisionFields.status> {
  return status === "pending" && expires_at <= now ? "expired" : status;
}

function nextStep({ owner_id, claimant }: Standing): string {
  if (owner_id) return "Give your owner approval_url. Your event feed will have their answer.";
  return claimant
    ? "Give your owner approval_url and user_code. They sign in with the address that you were invited or named under, and type the code. Your event feed will have their answer."
    : "Nobody can claim you yet. Have the operator set your invitation's address, or if you have a Passport name one with POST /api/v1/passports/{id}/owner. Then give them approval_url and user_code.";
}

export function authorizationRequestView(
  row: AuthorizationRequest,
  standing: Standing,
  { now, config }: QueryContext,
): z.infer<typeof authorizationRequestSchema> {
  const status = requestStatus(row, now);
  return {
    ...decisionView(row, now),
    approval_url: config.origin + requestPath(row.id),
    user_code: codeOf(config, row.id),
    next_step: status === "pending" ? nextStep(standing) : undefined,
  };
}
