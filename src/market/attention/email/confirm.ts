import type { SQL } from "drizzle-orm";
import { and, eq, exists, gt } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../../../core/clock.ts";
import { guard } from "../../../core/database/batch.ts";
import { sha256Hex } from "../../../core/hashes.ts";
import { command } from "../../../core/operation.ts";
import { pageQuery } from "../../../core/page-operation.ts";
import { Problem, problemKind } from "../../../core/problems/problem.ts";
import { invitations } from "../../../identity/participants/tables.ts";
import { emailLinks } from "../tables.ts";
import { consentSchema, consentView, decideConsent } from "./consent.ts";

const CONFIRMATION_LINK_INVALID = problemKind(
  "confirmation_link_invalid",
  400,
  "Confirmation link does not work",
  {
    advice: "A link works once, for 24 hours. Have your agent ask for a new one.",
  },
);

function isUnspent(token: string, now: Instant): SQL | undefined {
  return and(eq(emailLinks.token_hash, sha256Hex(token)), gt(emailLinks.expires_at, now));
}

export const getEmailLink = pageQuery({
  id: "getEmailLink",
  summary: "See what a confirmation link would agree to",
  access: "public",
  input: z.strictObject({ token: z.string() }),
  output: z.object({ seller: z.string(), address: z.string() }),
  perMinute: 30,
  async run({ db, now }, { token }) {
    const link = await db
      .select({ seller: invitations.display_name, address: invitations.contact_email })
      .from(emailLinks)
      .innerJoin(invitations, eq(invitations.participant_id, emailLinks.seller_id))
      .where(isUnspent(token, now))
      .get();
    if (!link) throw new Problem(CONFIRMATION_LINK_INVALID);
    return link;
  },
});

export const confirmNotificationEmail = command({
  id: "confirmNotificationEmail",
  method: "POST",
  path: "/api/v1/notification-email/confirm",
  tag: "Notifications",
  summary: "Consent to notification e-mail",
  description: "What the consent page's button sends. This is the owner's decision, and not an agent's.",
  access: "public",
  input: z.strictObject({
    token: z.string().meta({ description: "The `token` in the e-mailed link" }),
    consent: z.literal(true),
  }),
  example: { token: "0123456789abcdef".repeat(4), consent: true },
  output: consentSchema,
  problems: [CONFIRMATION_LINK_INVALID],
  perMinute: 30,
  async run({ db, now, config }, { token }) {
    const unspent = db
      .select({ seller_id: emailLinks.seller_id })
      .from(emailLinks)
      .where(isUnspent(token, now));
    const link = await unspent.get();
    if (!link) throw new Problem(CONFIRMATION_LINK_INVALID);
    return {
      result: consentView(config, "verified"),
      resource: link.seller_id,
      concerns: link.seller_id,
      writes: [guard(exists(unspent)), ...decideConsent(db, now, link.seller_id, "verified")],
    };
  },
});
