import { eq, inArray, or, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import { guard } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { invalidateCache } from "../../core/pipeline/edge-cache.ts";
import { idempotencyRecords } from "../../core/tables.ts";
import { revokeKeys } from "../../identity/keys/revocation.ts";
import { apiKeys } from "../../identity/keys/tables.ts";
import { invitations } from "../../identity/participants/tables.ts";
import { passports } from "../../identity/passports/tables.ts";
import { principals } from "../../identity/tables.ts";
import { applications } from "../../market/applications/tables.ts";
import { emailConsents } from "../../market/attention/tables.ts";
import { OFFER_SEQ_BITS, sellerRelistings } from "../../market/offers/tables.ts";
import { oauthGrants } from "../../owners/oauth/tables.ts";
import { participantsOf } from "../../owners/ownership.ts";
import { ownerSessions, owners, ownerships, signInLinks } from "../../owners/tables.ts";
import type { Account } from "./find.ts";
import { ERASED, erasures } from "./tables.ts";

/** Ends its access and hides its offers at once. `finishErasures` removes the rest. */
function shutParticipant(db: Planner, now: Instant, id: string): Write[] {
  return [
    sql`insert or ignore into ${sellerRelistings} (seller_id, listed_through)
      select id, ${2 ** OFFER_SEQ_BITS} from ${principals} where id = ${id} and status = 'active'`,
    invalidateCache,
    db
      .insert(erasures)
      .values({ id, step: "offers", requested_at: now })
      .onConflictDoUpdate({ target: erasures.id, set: { step: "offers" } }),
    db
      .update(principals)
      .set({
        name: ERASED,
        status: "suspended",
        status_reason: ERASED,
        version: sql`${principals.version} + 1`,
      })
      .where(eq(principals.id, id)),
    revokeKeys(db, eq(apiKeys.principal_id, id), now),
    db
      .update(passports)
      .set({ public_key: sql`${passports.id}`, revoked_at: now })
      .where(eq(passports.participant_id, id)),
    db
      .update(invitations)
      .set({ display_name: ERASED, contact_email: "" })
      .where(eq(invitations.participant_id, id)),
    db.delete(ownerships).where(eq(ownerships.participant_id, id)),
    db.delete(applications).where(eq(applications.participant_id, id)),
  ];
}

function removeOwner(db: Planner, now: Instant, { id, email }: NonNullable<Account["person"]>): Write[] {
  const wasInvited = sql`lower(${invitations.contact_email}) = ${email}`;
  return [
    // Their address may also be on invitations that they never claimed, and in the stored answers about those.
    db
      .delete(idempotencyRecords)
      .where(
        or(
          eq(idempotencyRecords.owner, id),
          sql`instr(lower(${idempotencyRecords.body}), json_quote(${email}))`,
        ),
      ),
    db
      .delete(emailConsents)
      .where(
        inArray(
          emailConsents.seller_id,
          db.select({ id: invitations.participant_id }).from(invitations).where(wasInvited),
        ),
      ),
    db.update(invitations).set({ contact_email: "" }).where(wasInvited),
    db.update(ownerships).set({ named_email: null }).where(eq(ownerships.named_email, email)),
    // The rows stay for their day, or erasing would reset the limit on links.
    db
      .update(signInLinks)
      .set({ email: "", token_hash: null, return_to: "" })
      .where(eq(signInLinks.email, email)),
    db.delete(applications).where(eq(applications.owner_id, id)),
    db.delete(oauthGrants).where(eq(oauthGrants.owner_id, id)),
    db.delete(ownerSessions).where(eq(ownerSessions.owner_id, id)),
    guard(sql`not exists (${participantsOf(id)})`),
    db.delete(owners).where(eq(owners.id, id)),
    db
      .insert(erasures)
      .values({ id, step: "done", requested_at: now })
      .onConflictDoUpdate({ target: erasures.id, set: { step: "done" } }),
  ];
}

export function shutAccount(db: Planner, now: Instant, { person, participantIds }: Account): Write[] {
  return [
    ...participantIds.flatMap((id) => shutParticipant(db, now, id)),
    ...(person ? removeOwner(db, now, person) : []),
  ];
}
