import type { SQL, SQLWrapper } from "drizzle-orm";
import { sql } from "drizzle-orm";
import type { Instant } from "../core/clock.ts";
import { currentInstant } from "../core/clock.ts";
import type { Write } from "../core/database/batch.ts";
import { commit } from "../core/database/batch.ts";
import { Connection } from "../core/database/connection.ts";
import type { Planner } from "../core/database/reader.ts";
import { openPlanner } from "../core/database/reader.ts";
import { explainFailure } from "../core/failure.ts";
import { log } from "../core/log.ts";
import type { Job, JobContext } from "../core/operation.ts";
import type { Runtime } from "../core/pipeline/call.ts";
import { latestEventOf } from "../events/feed.ts";
import { events, webhooks } from "../events/tables.ts";
import { EVENT_WEBHOOK, keyOfWebhook } from "../events/webhooks/push.ts";
import { enqueueOnce, latestIn } from "../outbox/enqueue.ts";
import { DIGEST_EMAIL, latestEventOfOwner, unmailedNews } from "../owners/digest.ts";
import { owners, ownerships } from "../owners/tables.ts";

const LISTENERS_PER_PASS = 50;
/** Events that come during a push find its item still pending, so whoever pushed looks again. */
const MAX_ROUNDS = 3;

/** A webhook whose tries ran out stays stopped. */
function isBeingPushed(webhookId: string | SQLWrapper): SQL {
  return sql`coalesce(${latestIn(webhookId, "status")}, '') in ('pending', 'failed')`;
}

function isBeingMailed(ownerId: string | SQLWrapper): SQL {
  return sql`${latestIn(sql`'digest_' || ${ownerId}`, "status")} is 'pending'`;
}

/** One outbox item for each webhook and owner that has news and none under way. With `since`, only for those with events since then. */
async function planWakeUps(
  { db, now, config }: JobContext,
  since?: Instant,
): Promise<{ id: string; write: Write }[]> {
  const concerned = sql`(select ${events.participant_id} from ${events} indexed by events_by_time where ${events.created_at} >= ${since})`;
  const [hooks, people] = await Promise.all([
    db.all<{ id: string }>(sql`select id from ${webhooks}
      where ${since ? sql`${webhooks.participant_id} in ${concerned} and` : undefined} ${latestEventOf(webhooks.participant_id)} > ${webhooks.seen_through}
        and not ${isBeingPushed(webhooks.id)} and exists (${keyOfWebhook(now)}) limit ${LISTENERS_PER_PASS}`),
    config.emailFrom
      ? db.all<{
          id: string;
          hasNews: number;
        }>(sql`select id, exists (select 1 ${unmailedNews}) as hasNews from ${owners}
        where ${since ? sql`${owners.id} in (select ${ownerships.owner_id} from ${ownerships} where ${ownerships.participant_id} in ${concerned}) and` : undefined}
          ${owners.mail_topics} <> '[]' and ${latestEventOfOwner} > ${owners.mailed_through} and not ${isBeingMailed(owners.id)} limit ${LISTENERS_PER_PASS}`)
      : [],
  ]);
  return [
    ...hooks.map(({ id }) =>
      enqueueOnce(
        now,
        { kind: EVENT_WEBHOOK, subject_id: id, partition_key: id },
        { unless: isBeingPushed(id) },
      ),
    ),
    ...people.map(({ id, hasNews }) =>
      hasNews
        ? enqueueOnce(
            now,
            { kind: DIGEST_EMAIL, subject_id: id, partition_key: `digest_${id}` },
            { unless: isBeingMailed(id), isSpaced: true },
          )
        : { id, write: skipToLatest(db, id) },
    ),
  ];
}

/** So that events of no interest are not looked through again. */
function skipToLatest(db: Planner, ownerId: string): Write {
  return db
    .update(owners)
    .set({ mailed_through: latestEventOfOwner })
    .where(sql`${owners.id} = ${ownerId} and not exists (select 1 ${unmailedNews})`);
}

export const queueWakeUps: Job = {
  name: "queueWakeUps",
  plan: async (context) => (await planWakeUps(context)).map(({ write }) => write),
};

export async function wake(runtime: Runtime, since: Instant): Promise<void> {
  const { config, bindings, requestId } = runtime;
  const connection = new Connection(bindings.DB);
  try {
    for (let round = 0; round < MAX_ROUNDS; round += 1) {
      const queued = await planWakeUps({ db: openPlanner(connection), now: currentInstant(), config }, since);
      if (queued.length === 0) return;
      await commit(connection, { writes: queued.map(({ write }) => write) });
      await runtime.dispatch(queued.map(({ id }) => id));
    }
  } catch (error) {
    log({ request_id: requestId, job: "wake", fault: explainFailure(error).fault });
  }
}
