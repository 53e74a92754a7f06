import { HOUR_MS, MINUTE_MS } from "../core/clock.ts";
import type { Attempt, HandlerContext } from "./handler.ts";
import type { Letter } from "./letter.ts";

/** Quick at first, then long enough to outlast a provider's daily quota. */
export const EMAIL_RETRY_DELAYS_MS = [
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

export async function sendLetter(
  { config, bindings }: HandlerContext,
  to: string,
  letter: Letter,
): Promise<Attempt> {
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
