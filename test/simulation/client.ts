import { expect } from "vitest";
import { call, verdict } from "../support/http.ts";

const MAX_SENDS = 20;

/**
 * Calls as a careful agent does: again, under the same Idempotency-Key, until an answer settles the matter. So the
 * model can learn what happened from answers alone. The answer gains `ok`, `sends`, and the time of the first.
 */
export function newClient({ strikes, settings }, note) {
  return async function request(as, operationId, input, extraHeaders) {
    const headers = { ...(as && { "Idempotency-Key": crypto.randomUUID() }), ...extraHeaders };
    const sentAt = [];

    async function untilAnswered() {
      while (sentAt.length < MAX_SENDS) {
        sentAt.push(Date.now());
        const answer = await call(as, operationId, input, { headers, settings });
        expect(answer.status, `${operationId} answered ${answer.text}`).not.toBeOneOf([400, 401, 500]);
        if (answer.status !== 503 && !strikes("answer lost")) return answer;
      }
      throw new Error(`${operationId} had no answer after ${MAX_SENDS} sends`);
    }

    const copies = strikes("request doubled") ? 2 : 1;
    const answers = await Promise.all(Array.from({ length: copies }, untilAnswered));
    const answer = answers.find(({ status }) => status < 300) ?? answers[0];
    const ok = answer.status < 300;
    const detail =
      ["redeemHandoff", "submitIntent"].includes(operationId) &&
      answer.body.reason?.replace("sender_", "publisher_");
    note("operations");
    note([operationId, verdict(answer), detail].filter(Boolean).join(" "), answer.body.id);
    return { ...answer, ok, sends: sentAt.length, firstSentAt: sentAt[0] };
  };
}
