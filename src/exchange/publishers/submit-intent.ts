import { eq, sql } from "drizzle-orm";
import type { z } from "zod";
import type { Write } from "../../core/database/batch.ts";
import { newId } from "../../core/ids.ts";
import { command, type Outcome } from "../../core/operation.ts";
import { agentKey, memberOf } from "../access.ts";
import { members } from "../apps/tables.ts";
import { isSameTask, nextContext, taskOf } from "../intents/context.ts";
import { countryOf, needsConsent } from "../intents/country.ts";
import { EXTRACTOR_UNAVAILABLE } from "../intents/problems.ts";
import { scoreQuality } from "../intents/quality.ts";
import { EXAMPLE_INTENT, hasPrivacySignal, intentAnswer, intentInput, isWebUrl } from "../intents/schemas.ts";
import { readSession, type SessionState, sessionHash, wasWithdrawn } from "../intents/session.ts";
import { type Intent, intents, sessions } from "../intents/tables.ts";
import { countActivity } from "../metrics/counters.ts";
import { pseudonym } from "../pseudonyms.ts";
import { loadUnderstanding, modelOf } from "../understanding/load.ts";
import { readCrowd } from "./crowd.ts";
import { withdrawSession } from "./erase.ts";

type Answer = z.infer<typeof intentAnswer>;

const COUNTRY_WARNING = {
  code: "country_required",
  message: "In production, an intent with no country is suppressed.",
};

const IGNORED_PAGE = { path: "page_url", message: "Not kept, since it is no absolute http or https URL" };

const IGNORED_BUDGET = {
  path: "message",
  message:
    "Its budget is over 100,000,000 minor units, the most that `budget` holds, so a store gets it as a fact",
};

/** An old turn, a retry of the last request, or a request that was on its way when the session was withdrawn. */
function isStale(
  { session, wasOvertaken }: SessionState,
  turn: number | undefined,
  requestHash: string,
): boolean {
  if (!session) return false;
  return (
    wasOvertaken ||
    (turn === undefined ? requestHash === session.last_request_hash : turn <= session.last_turn)
  );
}

export const submitIntent = command({
  id: "submitIntent",
  method: "POST",
  path: "/api/aix/intents",
  tag: "Exchange: publishers",
  summary: "Submit a shopper's current task",
  description:
    "Send `task` if you have understood the request, or else `message` (30 a minute) and the task is extracted. Production needs `country`, or a `locale` with a region. A privacy signal, a sensitive topic or a language that cannot be screened stores nothing and withdraws the session. After a privacy signal or a deletion the session id is `session_closed` for 24 hours. Send no names, contact details or transcript.",
  access: agentKey("supply"),
  input: intentInput,
  example: EXAMPLE_INTENT,
  output: intentAnswer,
  statuses: [202, 200],
  problems: [EXTRACTOR_UNAVAILABLE],
  perMinute: 120,
  admission: { lowerRate: (input) => (input.task ? undefined : 30) },
  openWorld: true,
  async run(context, input) {
    const { db, now, caller, config } = context;
    const { turn, message, page_url } = input;
    const member = memberOf(caller);
    const hash = sessionHash(context, input.session_id);
    const decline = (result: Answer, writes: Write[] = []): Outcome<Answer> => ({
      status: 200,
      result,
      resource: member,
      writes,
    });

    const { screen, textsOf, understand, pageOf, isBudgetInWords } = await loadUnderstanding();
    const suppression = screen(hasPrivacySignal(input), [...textsOf(input.task), message], [page_url]);
    if (suppression) return decline(suppression, withdrawSession(db, now, hash, suppression.reason, turn));
    const country = countryOf(input);
    if (!country && caller.environment === "live")
      return decline({ status: "suppressed", reason: "country_required" });

    const requestHash = pseudonym(config, "request", member, input.task ?? message?.toLowerCase());
    const [state, crowd] = await Promise.all([
      readSession(context, hash),
      readCrowd(context, { sessionHash: hash, requestHash, refines: !input.task }),
    ]);
    if (state.isClosed) return decline({ status: "suppressed", reason: "session_closed" });
    const { session, current } = state;
    const duplicate: Answer = {
      status: "duplicate_or_stale",
      revision: current?.context.revision ?? session?.last_turn ?? 0,
    };
    // Even a duplicate may show that the shopper is somewhere that needs consent.
    const noteCountry =
      country && needsConsent(country)
        ? [db.update(intents).set({ country }).where(eq(intents.session_hash, hash))]
        : [];
    if (isStale(state, turn, requestHash)) return decline(duplicate, noteCountry);

    const words = {
      message: message ?? "",
      current: current && taskOf(current.context),
      country,
      locale: input.locale ?? undefined,
    };
    const task = await understand(modelOf(context), words, input.task);
    if (!task) return decline({ status: "no_shopping_intent" });
    if ("status" in task) return decline(task, withdrawSession(db, now, hash, task.reason, turn));

    const revision = turn ?? (session?.last_turn ?? 0) + 1;
    const next = nextContext(current?.context, task, revision, now);
    if (current && isSameTask(current.context, next)) {
      // The turn is still noted, so that an earlier one which arrives late cannot replace the task.
      const noteTurn = db
        .update(sessions)
        .set({ last_turn: revision, version: sql`${sessions.version} + 1` })
        .where(eq(sessions.hash, hash));
      return decline(duplicate, [
        ...noteCountry,
        ...(turn === undefined ? [] : [state.isUnchanged, noteTurn]),
      ]);
    }

    const taskHash = pseudonym(config, "request", member, taskOf(next));
    // Only a later turn tells the shopper saying it again from a retry.
    if (turn === undefined && (await wasWithdrawn(context, session, [requestHash, taskHash])))
      return decline(duplicate, noteCountry);

    const refinements = current?.context.task_id === next.task_id ? current.refinements + 1 : 0;
    const quality = scoreQuality(next, refinements, {
      ...crowd,
      allSessions: crowd.allSessions + (current ? 0 : 1),
    });
    const intent: Intent = {
      id: newId("aixint"),
      session_hash: hash,
      request_hash: requestHash,
      basis_hash: (!input.task && current?.task_hash) || null,
      task_hash: taskHash,
      refinements,
      quality: quality.score,
      country: country ?? null,
      expires_at: next.expires_at,
      page: page_url && isWebUrl(page_url) ? pageOf(page_url, words.locale) : null,
      context: next,
    };
    const latest = {
      last_turn: revision,
      last_request_hash: requestHash,
      intent_id: intent.id,
      updated_at: now,
    };
    const { task_id, expires_at } = next;
    const warning = country ? undefined : COUNTRY_WARNING;
    const ignored = [
      ...(page_url && !intent.page ? [IGNORED_PAGE] : []),
      ...(!input.task && task.facts.some(isBudgetInWords) ? [IGNORED_BUDGET] : []),
    ];
    return {
      result: {
        status: "accepted",
        intent_id: intent.id,
        task_id,
        revision,
        expires_at,
        environment: caller.environment,
        quality,
        warning,
        ignored: ignored.length > 0 ? ignored : undefined,
      } satisfies Answer,
      resource: intent.id,
      writes: [
        state.isUnchanged,
        db.insert(intents).values(intent),
        db
          .insert(sessions)
          .values({ hash, version: 1, ...latest })
          .onConflictDoUpdate({
            target: sessions.hash,
            set: { ...latest, version: sql`${sessions.version} + 1` },
          }),
        countActivity(db, member, now, {
          accepted: 1,
          quality_points: quality.score,
          sessions: current ? 0 : 1,
        }),
        db.update(members).set({ last_active_at: now }).where(eq(members.id, member)),
      ],
    };
  },
});
