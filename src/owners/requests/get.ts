import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { AUTHORIZATION_REQUESTS_PATH, participant } from "../../identity/access.ts";
import { readStanding } from "../ownership.ts";
import { authorizationRequests } from "../tables.ts";
import { authorizationRequestId, authorizationRequestSchema, authorizationRequestView } from "./views.ts";

export const getAuthorizationRequest = query({
  id: "getAuthorizationRequest",
  method: "GET",
  path: `${AUTHORIZATION_REQUESTS_PATH}/{id}`,
  tag: "Owners",
  summary: "Read my owner's answer",
  description: "`granted` is what they gave. The event feed tells of the answer too.",
  access: participant(),
  input: z.strictObject({ id: authorizationRequestId }),
  example: { id: exampleId("authorization") },
  output: authorizationRequestSchema,
  async run(context, { id }) {
    const { db, caller } = context;
    const isMine = and(
      eq(authorizationRequests.id, id),
      eq(authorizationRequests.participant_id, caller.principalId),
    );
    const [request, standing] = await Promise.all([
      db.select().from(authorizationRequests).where(isMine).get(),
      readStanding(db, caller.principalId),
    ]);
    // The code claims the participant, which is more than a delegate was given.
    return authorizationRequestView(found(caller.isNarrower ? undefined : request), standing, context);
  },
});
