import type { SQL } from "drizzle-orm";
import { and, eq, gt, isNotNull } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { before, MINUTE_MS } from "../../core/clock.ts";
import type { Config } from "../../core/config.ts";
import type { Write } from "../../core/database/batch.ts";
import { keyedHash, sha256Hex } from "../../core/hashes.ts";
import { newId } from "../../core/ids.ts";
import type { CommandContext } from "../../core/operation.ts";
import type { OutboxHandler } from "../../outbox/handler.ts";
import { letter } from "../../outbox/letter.ts";
import { sendLetter } from "../../outbox/send-letter.ts";
import { SIGN_IN_LINK_PATH } from "../paths.ts";
import { signInLinks } from "../tables.ts";

export const LINK_MINUTES = 15;

export const SIGN_IN_EMAIL = "sign_in_email";

/** Derived, so that the e-mail can be tried again although no table holds its token. */
function tokenOf(config: Config, linkId: string): string {
  return keyedHash(config.hashSecret, "sign-in-link", linkId);
}

export function signInUrl(config: Config, linkId: string): string {
  return `${config.origin}${SIGN_IN_LINK_PATH}?token=${tokenOf(config, linkId)}`;
}

export function isUsable(now: Instant): SQL | undefined {
  return and(
    isNotNull(signInLinks.token_hash),
    gt(signInLinks.created_at, before(now, LINK_MINUTES * MINUTE_MS)),
  );
}

export function newLink(
  { db, now, config }: CommandContext<unknown>,
  terms: Omit<typeof signInLinks.$inferInsert, "id" | "created_at">,
): { id: string; write: Write } {
  const id = newId("link");
  const token_hash = sha256Hex(tokenOf(config, id));
  return { id, write: db.insert(signInLinks).values({ ...terms, id, token_hash, created_at: now }) };
}

export const signInHandler: OutboxHandler = {
  kind: SIGN_IN_EMAIL,
  retryDelaysMs: [MINUTE_MS, 2 * MINUTE_MS, 5 * MINUTE_MS],
  async send(context, { subject_id }) {
    const { db, now, config } = context;
    const link = await db
      .select()
      .from(signInLinks)
      .where(and(eq(signInLinks.id, subject_id), isUsable(now)))
      .get();
    if (!link) return { outcome: "cancelled", error: "link_ended" };
    const mail = letter(
      "Sign in to Souk",
      `To sign in to ${config.origin}, open this link and press the button. It works once, for ${LINK_MINUTES} minutes.`,
      { link: signInUrl(config, link.id) },
      "Whoever has the link can act as you, so give it to nobody, not even your assistant. If you did not ask for it, do nothing.",
    );
    return sendLetter(context, link.email, mail);
  },
};
