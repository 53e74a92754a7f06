import { and, eq, getTableColumns, gt, isNotNull, sql } from "drizzle-orm";
import { among } from "../../core/database/sql.ts";
import { invitations } from "../../identity/participants/tables.ts";
import { principals } from "../../identity/tables.ts";
import type { Attempt, OutboxHandler } from "../../outbox/handler.ts";
import { EMAIL_RETRY_DELAYS_MS, sendLetter } from "../../outbox/send-letter.ts";
import { contactRequests } from "../contacts/tables.ts";
import { CONSENT_PAGE_PATH, tokenOf, VERIFICATION_EMAIL } from "./email/links.ts";
import { ATTENTION_EMAIL, queueAttention } from "./issue.ts";
import { attentionLetter, verificationLetter } from "./letters.ts";
import { deliveries, emailConsents, emailLinks, notifications } from "./tables.ts";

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

const NOTICES_PER_EMAIL = 100;

/** Sends all that wait for one address as one e-mail. */
export const attentionHandler: OutboxHandler = {
  kind: ATTENTION_EMAIL,
  retryDelaysMs: EMAIL_RETRY_DELAYS_MS,
  async send(context, { subject_id, partition_key }) {
    const { db, now, config } = context;
    // An item from before digests has only its subject.
    const isOwn = partition_key.startsWith("mailbox")
      ? eq(deliveries.waiting_in, partition_key)
      : eq(deliveries.notification_id, subject_id);
    const waiting = await db
      .select({
        ...getTableColumns(notifications),
        title: sql<string>`${contactRequests.offer} ->> 'title'`,
        to: invitations.contact_email,
        obstacle: sql<string | null>`case when ${emailConsents.status} is not 'verified' then 'email_disabled'
          when ${principals.status} <> 'active' then 'account_suspended' when ${notifications.expires_at} <= ${now} then 'artifact_expired' end`,
      })
      .from(deliveries)
      .innerJoin(notifications, eq(notifications.id, deliveries.notification_id))
      .innerJoin(contactRequests, eq(contactRequests.id, notifications.contact_request_id))
      .innerJoin(invitations, eq(invitations.participant_id, notifications.seller_id))
      .innerJoin(principals, eq(principals.id, notifications.seller_id))
      .leftJoin(emailConsents, eq(emailConsents.seller_id, notifications.seller_id))
      .where(isOwn)
      .limit(NOTICES_PER_EMAIL + 1);
    const to = waiting.find(({ obstacle }) => !obstacle)?.to;
    // One seller's address may have been corrected meanwhile.
    const taken = waiting
      .filter((each) => each.obstacle || each.to.toLowerCase() === to?.toLowerCase())
      .slice(0, NOTICES_PER_EMAIL);
    const attempt: Attempt = to
      ? await sendLetter(
          context,
          to,
          attentionLetter(
            config.origin,
            taken.filter(({ obstacle }) => !obstacle),
          ),
        )
      : { outcome: "cancelled", error: waiting[0]?.obstacle ?? "sent_with_another" };
    if (attempt.outcome === "retry" || attempt.outcome === "failed") return attempt;
    const done = db
      .update(deliveries)
      .set({ waiting_in: null })
      .where(
        among(
          deliveries.notification_id,
          taken.map(({ id }) => id),
        ),
      );
    return {
      ...attempt,
      writes: [
        done,
        ...(taken.length < waiting.length ? [queueAttention(now, subject_id, partition_key).write] : []),
      ],
    };
  },
};
