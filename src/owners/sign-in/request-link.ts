import { sql } from "drizzle-orm";
import { z } from "zod";
import { before, DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../../core/clock.ts";
import { guard } from "../../core/database/batch.ts";
import { emailAddress } from "../../core/fields.ts";
import { keyedHash } from "../../core/hashes.ts";
import { pageCommand } from "../../core/page-operation.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { enqueue } from "../../outbox/enqueue.ts";
import { signInLinks } from "../tables.ts";
import { newLink, SIGN_IN_EMAIL } from "./links.ts";

const NO_SENDER = problemKind("email_unavailable", 503, "E-mail is not configured", {
  advice: "This market sends no e-mail. Ask its operator for a sign-in link.",
});

const LIMITS = [
  {
    per: "mailbox_hash",
    most: 3,
    withinMs: 15 * MINUTE_MS,
    detail: "Several links were just sent to that address. Use one of them, or try again in 15 minutes.",
  },
  {
    per: "mailbox_hash",
    most: 10,
    withinMs: DAY_MS,
    detail:
      "Too many links were sent to that address today. Try again tomorrow, or ask the operator for one.",
  },
  {
    per: "address_hash",
    most: 30,
    withinMs: HOUR_MS,
    detail: "Too many links were asked for from your network. Try again in an hour.",
  },
] as const;

const MAX_PATH_CHARACTERS = 8000;

/** Many spellings reach one mailbox, and they share its limit. */
function mailboxOf(email: string): string {
  return email.replace(/\+[^@]*|\.(?=.*@)/g, "").replace("@googlemail.", "@gmail.");
}

/** It never looks the address up, so neither its answer nor its timing can show whether it is known. */
export const requestSignInLink = pageCommand({
  id: "requestSignInLink",
  summary: "E-mail me a sign-in link",
  access: "public",
  input: z.strictObject({
    email: emailAddress,
    return_to: z
      .string()
      .max(MAX_PATH_CHARACTERS)
      .regex(/^\/account([/?][!-~]*)?$/),
  }),
  output: z.object({ email: z.string() }),
  perMinute: 30,
  async run(context, { email, return_to }) {
    const { db, now, config, request } = context;
    if (!config.emailFrom) throw new Problem(NO_SENDER);
    const hashes = {
      mailbox_hash: keyedHash(config.hashSecret, "mailbox", mailboxOf(email)),
      address_hash: keyedHash(config.hashSecret, "sign-in", request.address),
    };
    const withinLimits = LIMITS.map(({ per, most, withinMs, detail }) =>
      guard(
        sql`(select count(*) from ${signInLinks} where ${signInLinks[per]} = ${hashes[per]} and ${signInLinks.created_at} > ${before(now, withinMs)}) < ${most}`,
        new Problem("rate_limited", { detail, retry_after: withinMs / SECOND_MS }),
      ),
    );
    const link = newLink(context, { email, return_to, ...hashes });
    const mail = enqueue(db, now, { kind: SIGN_IN_EMAIL, subject_id: link.id, partition_key: link.id });
    return {
      result: { email },
      resource: link.id,
      dispatch: [mail.id],
      writes: [...(config.limitsRates ? withinLimits : []), link.write, mail.write],
    };
  },
});
