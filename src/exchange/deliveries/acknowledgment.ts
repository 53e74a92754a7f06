import { and, eq, isNotNull, isNull, sql } from "drizzle-orm";
import { z } from "zod";
import { elapsedMs, MINUTE_MS } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import { canonicalJson, sha256Hex } from "../../core/hashes.ts";
import type { JobContext } from "../../core/operation.ts";
import { type Member, members } from "../apps/tables.ts";
import { markConnected, receiverSecretOf } from "../apps/terms.ts";
import { EDITIONS } from "../editions.ts";
import { countActivity } from "../metrics/counters.ts";
import { receiptOf } from "./find.ts";
import { reference, referenceOf } from "./schemas.ts";
import { isSameSignature, sign } from "./signatures.ts";
import {
  type Acknowledgment,
  APPLICATIONS,
  acknowledgments,
  type Delivery,
  deliveries,
  EVENT_TYPES,
} from "./tables.ts";

const MAX_CLOCK_SKEW_MS = 5 * MINUTE_MS;

/** Parsing puts the members in this order, which is the order in which they are signed. No value is altered. */
export const signedAcknowledgment = z.strictObject({
  payload: z
    .strictObject({
      schema_version: z.literal("aix.delivery-ack.v1"),
      reference,
      event: z.enum(EVENT_TYPES),
      application: z.enum(APPLICATIONS),
      occurred_at: z.iso.datetime({ offset: true }).meta({ description: "Within five minutes of now" }),
    })
    .refine(({ event, application }) => (event === "verified") === (application === "none"), {
      path: ["application"],
      error: "Must be none for verified, and name the use for applied",
    }),
  signature: z
    .string()
    .regex(/^[0-9a-f]{64}$/i, "Must be 64 hex characters")
    .meta({
      description:
        'HMAC-SHA256 of "aix-ack-v1\\n" and the JSON of the payload, keyed with the receiver secret decoded from hex',
    }),
});

interface Acknowledged {
  readonly member: Member;
  readonly delivery: Delivery;
  readonly recorded: readonly Acknowledgment[];
}

/** Why an acknowledgment is refused, and what to tell the store. */
export const REFUSALS = {
  wrong_reference: "The reference differs from the delivery's.",
  wrong_signature: "The signature is wrong. Key the HMAC with the receiver secret decoded from hex.",
  receipt_unavailable: "The receipt has expired or been deleted.",
  wrong_clock: "occurred_at must be within five minutes of now.",
  not_verified: "Send verified before applied.",
  unknown_receipt: "No such receipt is addressed to this key.",
};

type Judgement =
  | { readonly refusal: keyof typeof REFUSALS }
  | { readonly event: Acknowledgment; readonly isDuplicate: boolean; readonly writes: Write[] };

/** The one rule for an acknowledgment, whether it was posted or came in a webhook's reply. */
export function judgeAcknowledgment(
  { db, now, config }: JobContext,
  { member, delivery, recorded }: Acknowledged,
  { payload, signature }: z.infer<typeof signedAcknowledgment>,
): Judgement {
  const { event: event_type, application, occurred_at } = payload;
  const { receipt_id } = delivery;
  if (canonicalJson(payload.reference) !== canonicalJson(referenceOf(delivery)))
    return { refusal: "wrong_reference" };
  if (
    !isSameSignature(signature, sign(receiverSecretOf(config, member), "aix-ack-v1", JSON.stringify(payload)))
  ) {
    return { refusal: "wrong_signature" };
  }
  const earlier = recorded.find((each) => each.application === application);
  if (earlier) return { event: earlier, isDuplicate: true, writes: [] };
  if (!receiptOf(delivery, now)) return { refusal: "receipt_unavailable" };
  if (Math.abs(elapsedMs(occurred_at, now)) > MAX_CLOCK_SKEW_MS) return { refusal: "wrong_clock" };
  if (event_type === "applied" && !delivery.verified_at) return { refusal: "not_verified" };

  const id = `${EDITIONS[delivery.edition].eventPrefix}_${sha256Hex(`${receipt_id} ${application}`)}`;
  const event = {
    id,
    receipt_id,
    event_type,
    application,
    occurred_at: new Date(occurred_at).toISOString(),
    recorded_at: now,
  };
  const isThis = eq(deliveries.receipt_id, receipt_id);
  const onVerification = [
    db.update(deliveries).set({ verified_at: now }).where(isThis),
    db
      .update(members)
      .set({ first_verified_at: now })
      .where(and(eq(members.id, member.id), isNull(members.first_verified_at))),
    markConnected(db, member.app_id, now),
  ];
  // Figures count deliveries, so a second kind of use adds nothing.
  const isFirstOfType = !recorded.some((each) => each.event_type === event_type);
  return {
    event,
    isDuplicate: false,
    writes: [
      guard(sql`exists (select 1 from ${deliveries} where ${isThis} and ${isNotNull(deliveries.receipt)})`),
      guard(
        sql`(select count(*) from ${acknowledgments} where ${acknowledgments.receipt_id} = ${receipt_id}) = ${recorded.length}`,
      ),
      db.insert(acknowledgments).values(event),
      ...(event_type === "verified" ? onVerification : []),
      ...(isFirstOfType ? [countActivity(db, member.id, delivery.created_at, { [event_type]: 1 })] : []),
    ],
  };
}
