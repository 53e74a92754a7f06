import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { agentKeyOr401, memberOf } from "../access.ts";
import { readParty } from "../apps/find.ts";
import { judgeAcknowledgment, REFUSALS, signedAcknowledgment } from "./acknowledgment.ts";
import { readAcknowledgments, readDelivery } from "./find.ts";
import { receiptId } from "./schemas.ts";
import { APPLICATIONS, EVENT_TYPES } from "./tables.ts";
import { DELIVERIES_PATH } from "./urls.ts";

const INVALID_ACK = problemKind("invalid_ack", 400, "Malformed acknowledgment", {
  advice: "Fix what `issues` lists, sign the payload again and send it.",
});

const ACK_NOT_ACCEPTED = problemKind("ack_not_accepted", 409, "Acknowledgment not accepted", {
  advice: "Check the reference, the signature and the time, and send `verified` before `applied`.",
});

function refuse(cause: keyof typeof REFUSALS): Problem {
  return new Problem(ACK_NOT_ACCEPTED, { detail: REFUSALS[cause], cause });
}

export const acknowledgeDelivery = command({
  id: "acknowledgeDelivery",
  method: "POST",
  path: `${DELIVERIES_PATH}/ack`,
  tag: "Exchange: stores",
  summary: "Acknowledge a delivery as verified or applied",
  description:
    "Signed by your server, never by a model. `verified` says that the receipt was checked and stored, and must come before `applied`. A repeat gives the same `event_id`.",
  access: agentKeyOr401("claim"),
  input: signedAcknowledgment,
  example: {
    payload: {
      schema_version: "aix.delivery-ack.v1",
      reference: {
        receipt_id: exampleId("aindeliv"),
        member_id: exampleId("aixapp", 20),
        receipt_sha256: "1".repeat(64),
        task_id: exampleId("task", 16),
        revision: 1,
        expires_at: "2027-01-16T09:29:00.000Z",
      },
      event: "verified",
      application: "none",
      occurred_at: "2027-01-15T09:30:02.000Z",
    },
    signature: "2".repeat(64),
  },
  output: z.object({
    ok: z.literal(true),
    event_id: z.string(),
    receipt_id: receiptId,
    event: z.enum(EVENT_TYPES),
    application: z.enum(APPLICATIONS),
    duplicate: z.boolean(),
  }),
  problems: [ACK_NOT_ACCEPTED],
  sourceErrors: { invalid: INVALID_ACK, omitsRetryAfterMember: true },
  perMinute: 120,
  async run(context, signed) {
    const { db, caller } = context;
    const { receipt_id } = signed.payload.reference;
    const [me, pushed, recorded] = await Promise.all([
      readParty(db, memberOf(caller)),
      readDelivery(db, memberOf(caller), receipt_id),
      readAcknowledgments(db, receipt_id),
    ]);
    if (!me || !pushed) throw refuse("unknown_receipt");
    const judgement = judgeAcknowledgment(
      context,
      { member: me.member, delivery: pushed.delivery, recorded },
      signed,
    );
    if ("refusal" in judgement) throw refuse(judgement.refusal);
    const { event, isDuplicate, writes } = judgement;
    return {
      result: {
        ok: true as const,
        event_id: event.id,
        receipt_id,
        event: event.event_type,
        application: event.application,
        duplicate: isDuplicate,
      },
      resource: receipt_id,
      writes,
    };
  },
});
