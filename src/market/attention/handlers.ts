import { and, eq, gt, isNotNull } from "drizzle-orm";
import { HOUR_MS, MINUTE_MS } from "../../core/clock.ts";
import { invitations } from "../../identity/participants/tables.ts";
import { principals } from "../../identity/tables.ts";
import type { Attempt, HandlerContext, OutboxHandler } from "../../outbox/handler.ts";
import type { Letter } from "../../outbox/letter.ts";
import { CONSENT_PAGE_PATH, tokenOf, VERIFICATION_EMAIL } from "./email/links.ts";
import { ATTENTION_EMAIL } from "./issue.ts";
import { attentionLetter, verificationLetter } from "./letters.ts";
import { emailConsents, emailLinks, notifications } from "./tables.ts";

/** Quick at first, then long enough to outlast a provider's daily quota. */
const RETRY_DELAYS_MS = [
  MINUTE_MS,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  2 * HOUR_MS,
  6 * HOUR_MS,
  12 * HOUR_MS,
  24 * HOUR_MS,
];

/** The provider's refusals that would recur. Any other failure is worth another try. */
const LASTING_REFUSALS = new Set([
  "E_RECIPIENT_NOT_ALLOWED",
  "E_RECIPIENT_SUPPRESSED",
  "E_SENDER_DOMAIN_NOT_AVAILABLE",
  "E_SENDER_NOT_VERIFIED",
  "E_VALIDATION_ERROR",
]);

async function post({ config, bindings }: HandlerContext, to: string, letter: Letter): Promise<Attempt> {
  if (!config.emailFrom || !bindings.EMAIL) return { outcome: "retry", error: "email_unavailable" };
  try {
    await bindings.EMAIL.send({ from: config.emailFrom, to, ...letter });
    return { outcome: "sent" };
  } catch (failure) {
    // Only the code is kept, because the message may name the recipient.
    const error = failure instanceof Error && "code" in failure ? String(failure.code) : "provider_error";
    return { outcome: LASTING_REFUSALS.has(error) ? "failed" : "retry", error };
  }
}

export const verificationHandler: OutboxHandler = {
  kind: VERIFICATION_EMAIL,
  retryDelaysMs: RETRY_DELAYS_MS,
  async send(context, { subject_id }) {
    const { db, now, config } = context;
    const link = await db
      .select({ to: invitations.contact_email })
      .from(emailLinks)
      .innerJoin(invitations, eq(invitations.participant_id, emailLinks.seller_id))
      .where(
        and(eq(emailLinks.id, subject_id), isNotNull(emailLinks.token_hash), gt(emailLinks.expires_at, now)),
      )
      .get();
    if (!link) return { outcome: "cancelled", error: "link_ended" };
    const url = `${config.origin}${CONSENT_PAGE_PATH}#${tokenOf(config, subject_id)}`;
    return post(context, link.to, verificationLetter(config.origin, url));
  },
};

export const attentionHandler: OutboxHandler = {
  kind: ATTENTION_EMAIL,
  retryDelaysMs: RETRY_DELAYS_MS,
  async send(context, { subject_id }) {
    const { db, now, config } = context;
    const due = await db
      .select({
        artifact: notifications.artifact,
        expires_at: notifications.expires_at,
        to: invitations.contact_email,
        consent: emailConsents.status,
        standing: principals.status,
      })
      .from(notifications)
      .innerJoin(invitations, eq(invitations.participant_id, notifications.seller_id))
      .innerJoin(emailConsents, eq(emailConsents.seller_id, notifications.seller_id))
      .innerJoin(principals, eq(principals.id, notifications.seller_id))
      .where(eq(notifications.id, subject_id))
      .get();
    if (due?.consent !== "verified") return { outcome: "cancelled", error: "email_disabled" };
    if (due.standing !== "active") return { outcome: "cancelled", error: "account_suspended" };
    if (due.expires_at <= now) return { outcome: "cancelled", error: "artifact_expired" };
    return post(context, due.to, attentionLetter(config.origin, due.artifact));
  },
};
