import { z } from "zod";
import { prose } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { operator } from "../../identity/access.ts";
import { participantId } from "../../identity/participants/schemas.ts";
import { revisePrincipal } from "../../identity/principals.ts";
import { endDealings } from "../../market/deals/ending.ts";
import { relistSellers, startRelisting } from "../../market/stock/relist.ts";
import { ACCOUNT_ERASED } from "../accounts/problems.ts";
import { findProfile, participantStatus, profile } from "./profile.ts";

export const setParticipantStatus = command({
  id: "setParticipantStatus",
  method: "PATCH",
  path: "/api/v1/platform/participants/{id}",
  tag: "Moderation",
  summary: "Suspend or reinstate a participant",
  description:
    "Suspension refuses their keys and hides their offers, which reinstating undoes, 500 offers at a time. It also ends their proposals, their holds and a buyer's pending requests.",
  access: operator("participants:suspend"),
  input: z.strictObject({ id: participantId, status: participantStatus, reason: prose(1000) }),
  example: {
    id: exampleId("participant"),
    status: "suspended",
    reason: "Three reports of counterfeit goods.",
  },
  output: profile,
  versioned: true,
  problems: [ACCOUNT_ERASED],
  async run(context, { id, status, reason }) {
    const current = await findProfile(context, id);
    context.checkVersion(current.version);
    if (current.erased_at) throw new Problem(ACCOUNT_ERASED);
    const { revised, writes } = revisePrincipal(context.db, current, { status, status_reason: reason });
    return {
      result: revised,
      resource: id,
      concerns: id,
      reason,
      writes:
        status === current.status
          ? writes
          : [
              ...writes,
              ...startRelisting(id, status),
              ...(status === "suspended" ? endDealings(context.db, context.now, id, current.role) : []),
            ],
      job: relistSellers,
    };
  },
});
