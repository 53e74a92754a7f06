import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { after, DAY_MS } from "../../core/clock.ts";
import { guard } from "../../core/database/batch.ts";
import { instantInput, label, prose } from "../../core/fields.ts";
import { canonicalJson } from "../../core/hashes.ts";
import { newId } from "../../core/ids.ts";
import { priceInput } from "../../core/money.ts";
import type { QueryContext } from "../../core/operation.ts";
import { command } from "../../core/operation.ts";
import { invalid, Problem, problemKind } from "../../core/problems/problem.ts";
import { AUTHORIZATION_REQUESTS_PATH, participant } from "../../identity/access.ts";
import { checkLimits, mandateLimits } from "../../identity/authority/schemas.ts";
import { findKey } from "../../identity/keys/find.ts";
import { checkSelfRenewal } from "../../identity/keys/issue.ts";
import { invitations } from "../../identity/participants/tables.ts";
import { DELEGABLE_SCOPES } from "../../identity/scopes.ts";
import { issueCode } from "../codes.ts";
import { readStanding } from "../ownership.ts";
import type { AuthorizationRequest, RequestTerms } from "../tables.ts";
import { authorizationRequests, isWaiting } from "../tables.ts";
import { authorizationRequestSchema, authorizationRequestView } from "./views.ts";

const LIFETIME_MS = 2 * DAY_MS;
const MAX_WAITING = 10;

const NARROWER_KEY = problemKind("narrower_key_cannot_ask", 403, "A narrower key cannot ask", {
  advice: "A narrower key gains nothing by itself. Ask the holder of the key that made it.",
});

const TOO_MANY_WAITING = problemKind("too_many_requests_waiting", 409, "Too many requests are waiting", {
  advice: "Your owner has 10 requests to answer already. Each ends after 48 hours.",
});

const input = z.strictObject({
  reason: prose(500).meta({ description: "Shown to your owner as your words" }),
  scopes: z.array(z.enum(DELEGABLE_SCOPES)).optional(),
  mandate: mandateLimits.optional().meta({ description: "For a seller: the credits that you may spend" }),
  self_renew_until: instantInput.optional().meta({ description: "Until when you may rotate your own key" }),
  deal: z
    .strictObject({ conversation_id: label(100), price: priceInput })
    .optional()
    .meta({ description: "One deal beyond your owner's limit" }),
});

function checkedTerms(
  { now, caller }: QueryContext,
  given: Omit<z.output<typeof input>, "reason">,
  isRenewable: boolean,
): RequestTerms {
  const terms = { ...given, scopes: given.scopes?.length ? [...new Set(given.scopes)].sort() : undefined };
  if (Object.values(terms).every((term) => term === undefined))
    throw invalid({
      path: "scopes",
      message: "Ask for something: scopes, a mandate, self_renew_until or a deal",
    });
  if (terms.mandate && caller.role !== "seller")
    throw invalid({ path: "mandate", message: "Only a seller spends credits" });
  if (terms.mandate) checkLimits(terms.mandate, "mandate.");
  if (terms.self_renew_until && !isRenewable)
    throw invalid({
      path: "self_renew_until",
      message: "A connection and a Passport renew themselves already",
    });
  checkSelfRenewal(terms.self_renew_until, now);
  return terms;
}

export const createAuthorizationRequest = command({
  id: "createAuthorizationRequest",
  method: "POST",
  path: AUTHORIZATION_REQUESTS_PATH,
  tag: "Owners",
  summary: "Ask my owner for more authority",
  description:
    "A refusal gives the body in `ask_owner_for.request`. Show your owner `approval_url` and `user_code`: only they can approve. It lasts 48 hours, and the same request again returns it.",
  access: participant(),
  input,
  example: {
    reason: "Three buyers are waiting for an answer.",
    scopes: ["conversations:open", "conversations:read", "messages:write"],
    mandate: { max_credits_per_opening: 10, max_total_credits: 100 },
  },
  output: authorizationRequestSchema,
  statuses: [201, 200],
  readBack: `${AUTHORIZATION_REQUESTS_PATH}/{id}`,
  problems: [NARROWER_KEY, TOO_MANY_WAITING],
  async run(context, { reason, ...given }) {
    const { db, now, caller } = context;
    if (caller.isNarrower) throw new Problem(NARROWER_KEY);
    const participant_id = caller.principalId;
    const isMineAndWaiting = and(eq(authorizationRequests.participant_id, participant_id), isWaiting(now));
    const [waiting, key, invitation, standing] = await Promise.all([
      db.select().from(authorizationRequests).where(isMineAndWaiting),
      findKey(db, caller.keyId),
      db.select().from(invitations).where(eq(invitations.participant_id, participant_id)).get(),
      readStanding(db, participant_id),
    ]);
    const asked = checkedTerms(context, given, key.kind === "participant" && invitation !== undefined);
    const key_line = key.carried_from ?? key.id;
    const same = waiting.find(
      (each) =>
        canonicalJson([each.key_line, each.reason, each.asked]) === canonicalJson([key_line, reason, asked]),
    );
    if (same)
      return {
        status: 200,
        result: authorizationRequestView(same, standing, context),
        resource: same.id,
        writes: [],
      };
    if (waiting.length >= MAX_WAITING) throw new Problem(TOO_MANY_WAITING);

    const request: AuthorizationRequest = {
      id: newId("authorization"),
      participant_id,
      key_line,
      status: "pending",
      reason,
      asked,
      granted: null,
      created_at: now,
      expires_at: after(now, LIFETIME_MS),
      decided_at: null,
    };
    return {
      result: authorizationRequestView(request, standing, context),
      resource: request.id,
      writes: [
        guard(
          sql`(select count(*) from ${authorizationRequests} where ${isMineAndWaiting}) = ${waiting.length}`,
        ),
        db.insert(authorizationRequests).values(request),
        issueCode(context, { participant_id, subject_id: request.id, expires_at: request.expires_at }).write,
      ],
    };
  },
});
