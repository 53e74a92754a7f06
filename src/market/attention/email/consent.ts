import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../../../core/clock.ts";
import type { Config } from "../../../core/config.ts";
import type { Write } from "../../../core/database/batch.ts";
import type { Planner, Reader } from "../../../core/database/reader.ts";
import { emailConsents, emailLinks } from "../tables.ts";

export const consentSchema = z
  .object({
    status: z.enum(["unverified", "verified", "disabled"]),
    eligible: z.boolean().meta({ description: "Verified, on a deployment that can send e-mail" }),
  })
  .meta({ id: "NotificationEmail", description: "Whether new notifications are e-mailed" });

type Consent = z.infer<typeof consentSchema>;

export function isEligible(config: Config, status: Consent["status"] | null): boolean {
  return status === "verified" && config.emailFrom !== undefined;
}

export function consentView(config: Config, status: Consent["status"]): Consent {
  return { status, eligible: isEligible(config, status) };
}

export async function readConsent(db: Reader, sellerId: string): Promise<Consent["status"]> {
  const row = await db.select().from(emailConsents).where(eq(emailConsents.seller_id, sellerId)).get();
  return row?.status ?? "unverified";
}

/** Either decision spends every link that is out, so that an older e-mail cannot undo it. */
export function decideConsent(
  db: Planner,
  now: Instant,
  sellerId: string,
  status: "verified" | "disabled",
): Write[] {
  const set = { status, updated_at: now };
  return [
    db
      .insert(emailConsents)
      .values({ seller_id: sellerId, ...set })
      .onConflictDoUpdate({ target: emailConsents.seller_id, set }),
    db.update(emailLinks).set({ token_hash: null }).where(eq(emailLinks.seller_id, sellerId)),
  ];
}
