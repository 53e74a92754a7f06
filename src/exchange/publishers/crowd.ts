import { sql } from "drizzle-orm";
import { before, DAY_MS } from "../../core/clock.ts";
import type { QueryContext } from "../../core/operation.ts";
import { memberOf } from "../access.ts";
import { type Crowd, REPEATED } from "../intents/quality.ts";
import { intents, sessions } from "../intents/tables.ts";
import { totalSince } from "../metrics/counters.ts";

interface Sent {
  readonly sessionHash: string;
  readonly requestHash: string;
  /** A message such as "in blue" is the same request only where it refines the same task. */
  readonly refines: boolean;
}

/** Counts no further than the number that decides whether the task is repeated. */
export async function readCrowd({ db, now, caller }: QueryContext, sent: Sent): Promise<Crowd> {
  const allSessions = totalSince(memberOf(caller), "sessions", before(now, DAY_MS));
  const currentTask = sql`(
    select task_hash from ${sessions} join ${intents} as current on current.id = intent_id
    where hash = ${sent.sessionHash} and expires_at > ${now})`;
  const enough = sql`cast(${REPEATED.leastSessions} + ${allSessions} * ${REPEATED.leastShare} as integer)`;
  const [crowd] = await db.all<Crowd>(sql`
    select count(*) as otherSessionsWithTask, ${allSessions} as allSessions from (
      select distinct session_hash from ${intents}
      where request_hash = ${sent.requestHash} and basis_hash is ${sent.refines ? currentTask : null}
        and expires_at > ${now} and session_hash <> ${sent.sessionHash}
      limit ${enough})`);
  return crowd as Crowd;
}
