import { lte } from "drizzle-orm";
import { DAY_MS } from "../../../core/clock.ts";
import type { Config } from "../../../core/config.ts";
import { keyedHash } from "../../../core/hashes.ts";
import { sweep } from "../../../core/sweep.ts";
import { emailLinks } from "../tables.ts";

export const VERIFICATION_EMAIL = "verification_email";
export const CONSENT_PAGE_PATH = "/notification-email/confirm";
export const LINK_LIFETIME_MS = DAY_MS;

/** Derived, not stored, so that an e-mail can be tried again although no table holds its token. */
export function tokenOf(config: Config, linkId: string): string {
  return keyedHash(config.hashSecret, "email-link", linkId);
}

export const dropExpiredLinks = sweep("dropExpiredLinks", emailLinks, (now) =>
  lte(emailLinks.expires_at, now),
);
