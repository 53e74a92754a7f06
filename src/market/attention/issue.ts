import { eq, sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import { keyedHash } from "../../core/hashes.ts";
import { newId } from "../../core/ids.ts";
import type { CommandContext, QueryContext } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { invitations, participants } from "../../identity/participants/tables.ts";
import { enqueueOnce, latestIn } from "../../outbox/enqueue.ts";
import { offers } from "../offers/tables.ts";
import { signArtifact } from "./artifact.ts";
import { isEligible } from "./email/consent.ts";
import { keyringOf } from "./keys.ts";
import { SIGNING_UNAVAILABLE } from "./problems.ts";
import { deliveries, emailConsents, notifications } from "./tables.ts";

export const ATTENTION_EMAIL = "attention_email";

export interface Addressee {
  readonly sellerId: string;
  readonly audience: string;
  /** Stands for the address, if notifications are e-mailed. */
  readonly mailbox: string | undefined;
}

interface Attention {
  readonly notificationId: string;
  /** They go after the contact request's insert. */
  readonly writes: Write[];
  readonly dispatch: string[];
}

export async function findAddressee(
  { db, config }: QueryContext,
  offerPublicId: string,
): Promise<Addressee | undefined> {
  const seller = await db
    .select({
      id: participants.id,
      audience: participants.notification_audience,
      status: emailConsents.status,
      address: invitations.contact_email,
    })
    .from(offers)
    .innerJoin(participants, eq(participants.id, offers.seller_id))
    .leftJoin(emailConsents, eq(emailConsents.seller_id, offers.seller_id))
    .leftJoin(invitations, eq(invitations.participant_id, offers.seller_id))
    .where(eq(offers.public_id, offerPublicId))
    .get();
  if (!seller) return undefined;
  const mailbox = `mailbox_${keyedHash(config.hashSecret, "attention", seller.address?.toLowerCase()).slice(0, 32)}`;
  return {
    sellerId: seller.id,
    audience: seller.audience,
    mailbox: isEligible(config, seller.status) ? mailbox : undefined,
  };
}

/** An item that nobody has begun to send will take this one along. */
export function queueAttention(
  now: Instant,
  notificationId: string,
  mailbox: string,
): { id: string; write: Write } {
  const item = { kind: ATTENTION_EMAIL, subject_id: notificationId, partition_key: mailbox };
  return enqueueOnce(now, item, { unless: sql`${latestIn(mailbox, "attempts")} = 0`, isSpaced: true });
}

/** Consent needs no guard here, because it is read again at the moment of sending. */
export async function issueAttention(
  { db, now, config }: CommandContext,
  { sellerId, audience, mailbox }: Addressee,
  contactRequestId: string,
): Promise<Attention> {
  const { signer } = keyringOf(config);
  if (!signer) throw new Problem(SIGNING_UNAVAILABLE);

  const id = newId("notification");
  const signed = await signArtifact(signer, { origin: config.origin, audience, id }, now);
  const store = db
    .insert(notifications)
    .values({ id, seller_id: sellerId, contact_request_id: contactRequestId, created_at: now, ...signed });
  if (!mailbox) return { notificationId: id, writes: [store], dispatch: [] };

  const email = queueAttention(now, id, mailbox);
  return {
    notificationId: id,
    writes: [store, db.insert(deliveries).values({ notification_id: id, waiting_in: mailbox }), email.write],
    dispatch: [email.id],
  };
}
