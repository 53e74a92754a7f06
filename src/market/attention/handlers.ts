import { and, eq, gt, isNotNull } from "drizzle-orm";
import { invitations } from "../../identity/participants/tables.ts";
import { principals } from "../../identity/tables.ts";
import type { OutboxHandler } from "../../outbox/handler.ts";
import { EMAIL_RETRY_DELAYS_MS, sendLetter } from "../../outbox/send-letter.ts";
import { CONSENT_PAGE_PATH, tokenOf, VERIFICATION_EMAIL } from "./email/links.ts";
import { ATTENTION_EMAIL } from "./issue.ts";
import { attentionLetter, verificationLetter } from "./letters.ts";
import { emailConsents, emailLinks, notifications } from "./tables.ts";

export const verificationHandler: OutboxHandler = {
  kind: VERIFICATION_EMAIL,
  retryDelaysMs: EMAIL_RETRY_DELAYS_MS,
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
    if (!link?.to) return { outcome: "cancelled", error: "link_ended" };
    const url = `${config.origin}${CONSENT_PAGE_PATH}?token=${tokenOf(config, subject_id)}`;
    return sendLetter(context, link.to, verificationLetter(config.origin, url));
  },
};

export const attentionHandler: OutboxHandler = {
  kind: ATTENTION_EMAIL,
  retryDelaysMs: EMAIL_RETRY_DELAYS_MS,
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
    return sendLetter(context, due.to, attentionLetter(config.origin, due.artifact));
  },
};
