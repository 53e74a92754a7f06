import { and, eq } from "drizzle-orm";
import { guardOneChanged, type Write } from "../../core/database/batch.ts";
import type { CommandContext } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { CONTACT_REQUEST_NOT_PENDING } from "./problems.ts";
import { type ContactRequest, contactRequests, isPending } from "./tables.ts";

export function checkPending({ status, conversation_id }: ContactRequest): void {
  if (status !== "pending")
    throw new Problem(CONTACT_REQUEST_NOT_PENDING, { request_status: status, conversation_id });
}

type Ending = Pick<ContactRequest, "status"> &
  Partial<Pick<ContactRequest, "decline_reason" | "conversation_id">>;

/** A request leaves `pending` once. Of a racing opening, decline and withdrawal, one wins. */
export function endRequest(
  { db, now }: CommandContext,
  request: ContactRequest,
  ending: Ending,
): { ended: ContactRequest; writes: Write[] } {
  checkPending(request);
  const changes = { ...ending, updated_at: now };
  return {
    ended: { ...request, ...changes },
    writes: [
      db
        .update(contactRequests)
        .set(changes)
        .where(and(eq(contactRequests.id, request.id), isPending)),
      guardOneChanged(),
    ],
  };
}
