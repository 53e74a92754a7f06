import { eq } from "drizzle-orm";
import type { Write } from "../../core/database/batch.ts";
import { newId } from "../../core/ids.ts";
import type { CommandContext, QueryContext } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { participants } from "../../identity/participants/tables.ts";
import { enqueue } from "../../outbox/enqueue.ts";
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
  readonly getsEmail: boolean;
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
    })
    .from(offers)
    .innerJoin(participants, eq(participants.id, offers.seller_id))
    .leftJoin(emailConsents, eq(emailConsents.seller_id, offers.seller_id))
    .where(eq(offers.public_id, offerPublicId))
    .get();
  return (
    seller && { sellerId: seller.id, audience: seller.audience, getsEmail: isEligible(config, seller.status) }
  );
}

/** Consent needs no guard here, because it is read again at the moment of sending. */
export async function issueAttention(
  { db, now, config }: CommandContext,
  { sellerId, audience, getsEmail }: Addressee,
  contactRequestId: string,
): Promise<Attention> {
  const { signer } = keyringOf(config);
  if (!signer) throw new Problem(SIGNING_UNAVAILABLE);

  const id = newId("notification");
  const signed = await signArtifact(signer, { origin: config.origin, audience, id }, now);
  const store = db
    .insert(notifications)
    .values({ id, seller_id: sellerId, contact_request_id: contactRequestId, created_at: now, ...signed });
  if (!getsEmail) return { notificationId: id, writes: [store], dispatch: [] };

  const email = enqueue(db, now, { kind: ATTENTION_EMAIL, subject_id: id, partition_key: sellerId });
  return {
    notificationId: id,
    writes: [store, db.insert(deliveries).values({ notification_id: id }), email.write],
    dispatch: [email.id],
  };
}
