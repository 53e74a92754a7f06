import { isNotNull, sql } from "drizzle-orm";
import { z } from "zod";
import { before, DAY_MS } from "../../core/clock.ts";
import { guard } from "../../core/database/batch.ts";
import { id, instant, prose } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import type { CommandContext, Outcome } from "../../core/operation.ts";
import { command } from "../../core/operation.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { orOwner, participantWriting } from "../../identity/access.ts";
import { findConversation } from "../conversations/find.ts";
import { conversationId } from "../conversations/views.ts";
import { offerId } from "../offers/fields.ts";
import { findAnyOffer } from "../offers/find.ts";
import { offers } from "../offers/tables.ts";
import type { Filed } from "../reports/tables.ts";
import { newReport, REPORT_REASONS, reports } from "../reports/tables.ts";
import { otherParty } from "../sides.ts";

const MAX_REPORTS_PER_DAY = 50;

const REPORT_LIMIT_REACHED = problemKind("report_limit_reached", 429, "Too many reports", {
  advice: "A participant may make 50 in 24 hours.",
});

const reportFields = { reason: z.enum(REPORT_REASONS), detail: prose(2000).optional() };

const reporting = {
  method: "POST",
  tag: "Reports",
  output: z.object({ id: id("report", "The report's id"), created_at: instant }),
  statuses: [202],
  problems: [REPORT_LIMIT_REACHED],
  openWorld: true,
} as const;

function file(
  { db, now, caller }: CommandContext,
  terms: Omit<Filed, "id" | "status" | "created_at" | "reporter_id">,
): Outcome<Filed> {
  const report = newReport(now, { ...terms, reporter_id: caller.principalId });
  const today = sql`select count(*) from ${reports} where ${reports.reporter_id} = ${caller.principalId} and ${reports.created_at} > ${before(now, DAY_MS)}`;
  return {
    result: report,
    resource: report.id,
    writes: [
      guard(sql`(${today}) < ${MAX_REPORTS_PER_DAY}`, new Problem(REPORT_LIMIT_REACHED)),
      db.insert(reports).values(report),
    ],
  };
}

export const reportOffer = command({
  ...reporting,
  id: "reportOffer",
  path: "/api/v1/offers/{public_id}/reports",
  summary: "Report an offer to the operator",
  description: "Any offer that was ever public. Its seller is not told.",
  access: participantWriting("offers:read"),
  input: z.strictObject({ public_id: offerId, ...reportFields }),
  example: {
    public_id: exampleId("offer"),
    reason: "counterfeit",
    detail: "The photographs are another dealer's.",
  },
  async run(context, { public_id, ...given }) {
    const { seller_id } = await findAnyOffer(context, public_id, isNotNull(offers.published_at));
    return file(context, { ...given, participant_id: seller_id, offer_id: public_id });
  },
});

export const reportConversation = command({
  ...reporting,
  id: "reportConversation",
  path: "/api/v1/conversations/{id}/reports",
  summary: "Report a conversation to the operator",
  description: "Operators can then read all of it, until they close the report. The other side is not told.",
  access: orOwner(participantWriting("conversations:read")),
  input: z.strictObject({ id: conversationId, ...reportFields }),
  example: { id: exampleId("conversation"), reason: "scam", detail: "They asked for gift cards." },
  async run(context, { id, ...given }) {
    const conversation = await findConversation(context, id);
    const { offer_id, contact_request_id } = conversation;
    return file(context, {
      ...given,
      participant_id: otherParty(conversation, context.caller),
      offer_id,
      contact_request_id,
      conversation_id: id,
    });
  },
});
