import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { id, prose } from "../../core/fields.ts";
import { exampleId, newId } from "../../core/ids.ts";
import { command, query } from "../../core/operation.ts";
import { pageFields, pageOf, readPage } from "../../core/paging.ts";
import { found, Problem, problemKind } from "../../core/problems/problem.ts";
import { orOwner, participant, participantWriting } from "../../identity/access.ts";
import { GRANT_LIMITS } from "./limits.ts";
import { pendingSince, reviewFields } from "./review.ts";
import { creditRequests } from "./tables.ts";

export const CREDIT_REQUESTS_PATH = "/api/v1/my/credit-requests";

export const creditRequestId = id("credit_request", "The credit request's id");

export const creditRequestSchema = z
  .object({
    id: creditRequestId,
    amount: z.int(),
    reason: z.string(),
    granted_amount: z.int().nullable(),
    ...reviewFields,
  })
  .meta({ id: "CreditRequest" });

const CREDITS_FOR_SELLERS_ONLY = problemKind("credits_for_sellers_only", 403, "Only sellers use credits", {
  advice: "Everything that a buyer does is free.",
});

const CREDIT_REQUEST_PENDING = problemKind("credit_request_pending", 409, "A request is already pending", {
  advice: "The operator has yet to answer your last request for credits.",
});

export const createCreditRequest = command({
  id: "createCreditRequest",
  method: "POST",
  path: CREDIT_REQUESTS_PATH,
  tag: "Credits",
  summary: "Ask the operator for credits",
  description: "One may be pending, and sending it again returns it. The event feed has the answer.",
  access: orOwner(participantWriting("offers:read")),
  input: z.strictObject({ amount: z.int().min(1).max(GRANT_LIMITS.perGrant), reason: prose(500) }),
  example: { amount: 100, reason: "Ten buyers are waiting for an answer." },
  output: creditRequestSchema,
  statuses: [201, 200],
  readBack: `${CREDIT_REQUESTS_PATH}/{id}`,
  problems: [CREDITS_FOR_SELLERS_ONLY, CREDIT_REQUEST_PENDING],
  openWorld: true,
  async run({ db, now, caller }, terms) {
    if (caller.role !== "seller") throw new Problem(CREDITS_FOR_SELLERS_ONLY);
    const participant_id = caller.principalId;
    const pending = await db
      .select()
      .from(creditRequests)
      .where(
        and(eq(creditRequests.participant_id, participant_id), sql`${creditRequests.status} = 'pending'`),
      )
      .get();
    if (pending?.amount === terms.amount && pending.reason === terms.reason)
      return { status: 200, result: pending, resource: pending.id, writes: [] };
    if (pending) throw new Problem(CREDIT_REQUEST_PENDING, { credit_request_id: pending.id });
    const request = {
      ...terms,
      ...pendingSince(now),
      id: newId("credit_request"),
      participant_id,
      granted_amount: null,
    };
    return { result: request, resource: request.id, writes: [db.insert(creditRequests).values(request)] };
  },
});

const reading = { method: "GET", tag: "Credits", access: orOwner(participant("offers:read")) } as const;

export const listMyCreditRequests = query({
  ...reading,
  id: "listMyCreditRequests",
  path: CREDIT_REQUESTS_PATH,
  summary: "List my requests for credits",
  description: "Newest first.",
  input: z.strictObject(pageFields),
  example: {},
  output: pageOf(creditRequestSchema),
  run: ({ db, caller }, input) =>
    readPage(
      {
        select: db.select().from(creditRequests),
        seq: creditRequests.seq,
        where: eq(creditRequests.participant_id, caller.principalId),
      },
      input,
    ),
});

export const getMyCreditRequest = query({
  ...reading,
  id: "getMyCreditRequest",
  path: `${CREDIT_REQUESTS_PATH}/{id}`,
  summary: "Read a request for credits",
  description: "With the operator's answer, once there is one.",
  input: z.strictObject({ id: creditRequestId }),
  example: { id: exampleId("credit_request") },
  output: creditRequestSchema,
  run: async ({ db, caller }, { id }) =>
    found(
      await db
        .select()
        .from(creditRequests)
        .where(and(eq(creditRequests.id, id), eq(creditRequests.participant_id, caller.principalId)))
        .get(),
    ),
});
