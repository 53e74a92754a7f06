import { and, desc, eq, gt, notExists } from "drizzle-orm";
import { z } from "zod";
import { after, elapsedMs, SECOND_MS } from "../../../core/clock.ts";
import { guard } from "../../../core/database/batch.ts";
import { instant } from "../../../core/fields.ts";
import { sha256Hex } from "../../../core/hashes.ts";
import { newId } from "../../../core/ids.ts";
import { command } from "../../../core/operation.ts";
import { Problem, problemKind } from "../../../core/problems/problem.ts";
import { participantWriting } from "../../../identity/access.ts";
import { enqueue } from "../../../outbox/enqueue.ts";
import { emailLinks } from "../tables.ts";
import { consentSchema, consentView, readConsent } from "./consent.ts";
import { LINK_LIFETIME_MS, tokenOf, VERIFICATION_EMAIL } from "./links.ts";

const EMAIL_UNAVAILABLE = problemKind("email_unavailable", 503, "E-mail is not configured", {
  advice: "This deployment sends no e-mail. Poll /api/v1/my/events instead.",
});

const EMAIL_FOR_SELLERS_ONLY = problemKind(
  "email_for_sellers_only",
  403,
  "Only sellers get notification e-mail",
  {
    advice: "A buyer learns of answers from /api/v1/my/events.",
  },
);

const VERIFICATION_LIMIT_REACHED = problemKind(
  "verification_limit_reached",
  429,
  "Too many confirmation links",
  {
    advice: "At most three are sent in 24 hours. Use one that was already sent, or wait.",
  },
);

/** A link lasts a day, so those that have not expired are the last day's. */
const MAX_LINKS_PER_DAY = 3;

export const requestEmailVerification = command({
  id: "requestEmailVerification",
  method: "POST",
  path: "/api/v1/my/notification-email/verification",
  tag: "Notifications",
  summary: "E-mail my owner a confirmation link",
  description:
    "It goes to the address on the seller's invitation, and works once, for 24 hours. At most three are sent in 24 hours.",
  access: participantWriting("contact_requests:read"),
  input: z.strictObject({}),
  example: {},
  output: z.object({ ...consentSchema.shape, expires_at: instant.meta({ description: "Of the link" }) }),
  statuses: [202],
  readBack: "/api/v1/my/notification-email",
  problems: [EMAIL_FOR_SELLERS_ONLY, EMAIL_UNAVAILABLE, VERIFICATION_LIMIT_REACHED],
  openWorld: true,
  async run({ db, now, config, caller }) {
    if (caller.role !== "seller") throw new Problem(EMAIL_FOR_SELLERS_ONLY);
    if (!config.emailFrom) throw new Problem(EMAIL_UNAVAILABLE);
    const seller_id = caller.principalId;
    const lastAllowed = db
      .select({ expires_at: emailLinks.expires_at })
      .from(emailLinks)
      .where(and(eq(emailLinks.seller_id, seller_id), gt(emailLinks.expires_at, now)))
      .orderBy(desc(emailLinks.expires_at))
      .limit(1)
      .offset(MAX_LINKS_PER_DAY - 1);
    const [blocking, status] = await Promise.all([lastAllowed.get(), readConsent(db, seller_id)]);
    if (blocking) {
      const retry_after = Math.ceil(elapsedMs(now, blocking.expires_at) / SECOND_MS);
      throw new Problem(VERIFICATION_LIMIT_REACHED, { retry_after });
    }

    const id = newId("link");
    const expires_at = after(now, LINK_LIFETIME_MS);
    const email = enqueue(db, now, { kind: VERIFICATION_EMAIL, subject_id: id, partition_key: seller_id });
    return {
      result: { ...consentView(config, status), expires_at },
      resource: seller_id,
      dispatch: [email.id],
      writes: [
        guard(notExists(lastAllowed)),
        db
          .insert(emailLinks)
          .values({ id, seller_id, token_hash: sha256Hex(tokenOf(config, id)), expires_at }),
        email.write,
      ],
    };
  },
});
