import type { SQL } from "drizzle-orm";
import { and, eq, getTableColumns, sql } from "drizzle-orm";
import { z } from "zod";
import { after, DAY_MS } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import { guardOneChanged } from "../../core/database/batch.ts";
import { scalar } from "../../core/database/sql.ts";
import { instantInput } from "../../core/fields.ts";
import type { CommandContext, Outcome, QueryContext } from "../../core/operation.ts";
import { pageCommand, pageQuery } from "../../core/page-operation.ts";
import { found, Problem } from "../../core/problems/problem.ts";
import { emit } from "../../events/emit.ts";
import { owner } from "../../identity/access.ts";
import { keyLine } from "../../identity/authority/carry-over.ts";
import { checkSelfRenewal } from "../../identity/keys/issue.ts";
import { isLive } from "../../identity/keys/live.ts";
import { apiKeys } from "../../identity/keys/tables.ts";
import { KEY_ENDED } from "../agents/find.ts";
import { grantTo, guardKeyIsLive, mandateFrom, spendingFields } from "../grants.ts";
import { participantsOf } from "../ownership.ts";
import { REQUEST_NOT_PENDING } from "../problems.ts";
import type { AuthorizationRequest, RequestTerms } from "../tables.ts";
import { authorizationRequests, dealApprovals, isWaiting } from "../tables.ts";
import { authorizationRequestId, decisionFields, decisionView, requestStatus } from "./views.ts";

const ownersView = z.object({
  ...decisionFields,
  participant_id: z.string(),
  /** A connection's own name for itself. */
  agent_name: z.string().nullable(),
});

type Asked = AuthorizationRequest & { readonly agent_name: string | null; readonly key_id: string | null };

function readRequests({ db, now, caller }: QueryContext, which: SQL): Promise<Asked[]> {
  const { participant_id, key_line, seq } = authorizationRequests;
  const ofLine = sql`${apiKeys.principal_id} = ${participant_id} and ${keyLine} = ${key_line}`;
  return db
    .select({
      ...getTableColumns(authorizationRequests),
      agent_name: scalar<string | null>(
        sql`select ${apiKeys.label} from ${apiKeys} where ${apiKeys.id} = ${key_line}`,
      ),
      key_id: scalar<string | null>(
        sql`select ${apiKeys.id} from ${apiKeys} where ${ofLine} and ${isLive(apiKeys, now)} order by ${apiKeys.seq} desc`,
      ),
    })
    .from(authorizationRequests)
    .where(and(which, sql`${participant_id} in (${participantsOf(caller.principalId)})`))
    .orderBy(seq);
}

async function findOwnRequest(context: QueryContext, id: string): Promise<Asked> {
  return found((await readRequests(context, eq(authorizationRequests.id, id)))[0]);
}

async function findWaitingRequest(context: QueryContext, id: string): Promise<Asked> {
  const request = await findOwnRequest(context, id);
  if (requestStatus(request, context.now) !== "pending") throw new Problem(REQUEST_NOT_PENDING);
  return request;
}

/** With nothing `granted`, it is denied. */
function decided(
  { db, now }: CommandContext,
  request: Asked,
  granted: RequestTerms | null,
  writes: Write[],
): Outcome<{ participant_id: string }> {
  const { id, participant_id } = request;
  const status = granted ? "approved" : "denied";
  return {
    result: { participant_id },
    resource: id,
    concerns: participant_id,
    writes: [
      db
        .update(authorizationRequests)
        .set({ status, granted, decided_at: now })
        .where(and(eq(authorizationRequests.id, id), isWaiting(now))),
      guardOneChanged(),
      ...writes,
      emit(now, {
        type: `authorization_request.${status}`,
        to: participant_id,
        data: { authorization_request_id: id },
      }),
    ],
  };
}

export const listWaitingRequests = pageQuery({
  id: "listWaitingRequests",
  summary: "List what my agents are asking of me",
  access: owner,
  input: z.strictObject({}),
  output: z.object({ items: z.array(ownersView) }),
  run: async (context) => ({
    items: (await readRequests(context, isWaiting(context.now))).map((row) => decisionView(row, context.now)),
  }),
});

export const getRequestToOwner = pageQuery({
  id: "getRequestToOwner",
  summary: "Read what an agent asks of me",
  access: owner,
  input: z.strictObject({ id: authorizationRequestId }),
  output: ownersView,
  run: async (context, { id }) => decisionView(await findOwnRequest(context, id), context.now),
});

/** Long enough for a proposal to be made and answered. */
const DEAL_APPROVAL_MS = 4 * DAY_MS;

function allowDeal({ db, now }: CommandContext, participant_id: string, { deal }: RequestTerms): Write[] {
  if (!deal) return [];
  const set = { price: deal.price, expires_at: after(now, DEAL_APPROVAL_MS) };
  const target = [dealApprovals.participant_id, dealApprovals.conversation_id];
  return [
    db
      .insert(dealApprovals)
      .values({ participant_id, ...deal, ...set })
      .onConflictDoUpdate({ target, set }),
  ];
}

function grantToKey(
  { db, now }: CommandContext,
  keyId: string | null,
  { scopes, mandate, self_renew_until }: RequestTerms,
): Write[] {
  if (!scopes && !mandate && !self_renew_until) return [];
  if (!keyId) throw new Problem(KEY_ENDED);
  return [
    guardKeyIsLive(keyId, now),
    ...grantTo(db, now, keyId, { scopes, mandate }),
    ...(self_renew_until ? [db.update(apiKeys).set({ self_renew_until }).where(eq(apiKeys.id, keyId))] : []),
  ];
}

const decision = { access: owner, output: z.object({ participant_id: z.string() }) };

export const approveRequest = pageCommand({
  ...decision,
  id: "approveRequest",
  summary: "Give an agent what it asked for, within the limits that I set",
  input: z.strictObject({
    id: authorizationRequestId,
    ...spendingFields,
    self_renew_until: instantInput.optional(),
  }),
  async run(context, { id, ...chosen }) {
    const { now } = context;
    const request = await findWaitingRequest(context, id);
    const { asked, key_id } = request;
    const self_renew_until = asked.self_renew_until && chosen.self_renew_until;
    checkSelfRenewal(self_renew_until, now);
    const granted = { ...asked, mandate: asked.mandate && mandateFrom(chosen), self_renew_until };
    if (Object.values(granted).every((term) => term === undefined))
      throw new Problem("invalid_request", {
        detail: "That would allow nothing. Fill it in, or refuse the request.",
      });
    return decided(context, request, granted, [
      ...grantToKey(context, key_id, granted),
      ...allowDeal(context, request.participant_id, granted),
    ]);
  },
});

export const denyRequest = pageCommand({
  ...decision,
  id: "denyRequest",
  summary: "Refuse what an agent asked for",
  input: z.strictObject({ id: authorizationRequestId }),
  run: async (context, { id }) => decided(context, await findWaitingRequest(context, id), null, []),
});
