import { and, eq, exists, isNull } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import { instantInput } from "../../core/fields.ts";
import type { CommandContext } from "../../core/operation.ts";
import { invalid, Problem } from "../../core/problems/problem.ts";
import { ownerAttestation } from "../activation/schemas.ts";
import { participants } from "../participants/tables.ts";
import type { Role } from "../scopes.ts";
import { findKey } from "./find.ts";
import { isLive } from "./live.ts";
import { keyId } from "./schemas.ts";
import { apiKeys } from "./tables.ts";

export const attachmentFields = {
  key_id: keyId,
  owner_attestation: ownerAttestation,
  expires_at: instantInput.optional().meta({ description: "With none, it lasts as long as the key" }),
};

interface Attachment {
  readonly dates: { created_at: Instant; expires_at: Instant | null; revoked_at: null };
  readonly keyIsEligible: Write;
}

/** What attaching a delegation or a mandate to a key takes. */
export async function attachTo(
  { db, now }: CommandContext,
  { key_id, expires_at }: { key_id: string; expires_at?: Instant },
  role?: Role,
): Promise<Attachment> {
  if (expires_at && expires_at <= now)
    throw invalid({ path: "expires_at", message: "Must be in the future" });
  await findKey(db, key_id);
  const eligible = db
    .select({ id: apiKeys.id })
    .from(apiKeys)
    .innerJoin(participants, eq(participants.id, apiKeys.principal_id))
    .where(
      and(
        eq(apiKeys.id, key_id),
        isLive(apiKeys, now),
        isNull(apiKeys.parent_key_id),
        role && eq(participants.role, role),
      ),
    );
  return {
    dates: { created_at: now, expires_at: expires_at ?? null, revoked_at: null },
    keyIsEligible: guard(exists(eligible), new Problem("key_not_eligible")),
  };
}
