import type { SQL } from "drizzle-orm";
import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { jsonScalar, scalar } from "../core/database/sql.ts";
import { pageCommand } from "../core/page-operation.ts";
import { latestEventOf } from "../events/feed.ts";
import { events } from "../events/tables.ts";
import { EVENT_TYPES } from "../events/types.ts";
import { owner } from "../identity/access.ts";
import { participants } from "../identity/participants/tables.ts";
import type { OutboxHandler } from "../outbox/handler.ts";
import { letter } from "../outbox/letter.ts";
import { EMAIL_RETRY_DELAYS_MS, sendLetter } from "../outbox/send-letter.ts";
import { ACCOUNT_PATH, participantPath } from "./paths.ts";
import { owners, ownerships } from "./tables.ts";

export const DIGEST_EMAIL = "digest_email";

/** Each topic's events, and what to call one and several of them. */
const TOPICS = {
  questions: {
    types: ["contact_request.received"],
    words: ["question from a buyer", "questions from buyers"],
  },
  messages: { types: ["message.received"], words: ["message", "messages"] },
  proposals: {
    types: EVENT_TYPES.filter((type) => /^(proposal|deal)\./.test(type)),
    words: ["step in a proposal or deal", "steps in proposals and deals"],
  },
  wants: {
    types: ["want.matched"],
    words: ["match for what your assistant watches for", "matches for what your assistant watches for"],
  },
} as const;

type Topic = keyof typeof TOPICS;

const TOPIC_OF_TYPE = JSON.stringify(
  Object.fromEntries(
    Object.entries(TOPICS).flatMap(([topic, { types }]) => types.map((type) => [type, topic])),
  ),
);

const topicOfEvent = sql`(${TOPIC_OF_TYPE} ->> ('$."' || ${events.type} || '"'))`;

/** The participants' latest event, for the owner in each row. */
export const latestEventOfOwner: SQL<number> = sql`(select coalesce(max(${latestEventOf(ownerships.participant_id)}), 0)
  from ${ownerships} where ${ownerships.owner_id} = ${owners.id})`;

/** FROM and WHERE for the news that the owner in the enclosing row has asked for. Their own side's steps are none, nor are questions that are mailed already. */
export const unmailedNews: SQL = sql`from ${ownerships} cross join ${participants} on ${participants.id} = ${ownerships.participant_id}
  cross join ${events} on ${events.participant_id} = ${participants.id} and ${events.seq} > ${owners.mailed_through}
  where ${ownerships.owner_id} = ${owners.id} and instr(${owners.mail_topics}, ${topicOfEvent}) and ${events.data} ->> 'by' is not ${participants.role}
    and not exists (select 1 from notification_deliveries where notification_id = ${events.data} ->> 'notification_id')`;

export const setMailTopics = pageCommand({
  id: "setMailTopics",
  summary: "Choose what I am told by e-mail",
  access: owner,
  input: z.strictObject({
    questions: z.boolean(),
    messages: z.boolean(),
    proposals: z.boolean(),
    wants: z.boolean(),
  }),
  output: z.object({ topics: z.array(z.string()) }),
  async run({ db, caller }, chosen) {
    const topics = Object.keys(chosen).filter((topic) => chosen[topic as Topic]);
    const save = db
      .update(owners)
      .set({ mail_topics: topics, mailed_through: latestEventOfOwner })
      .where(eq(owners.id, caller.principalId));
    return { result: { topics }, resource: caller.principalId, writes: [save] };
  },
});

/** It holds counts and links, and nobody's words. */
export const digestHandler: OutboxHandler = {
  kind: DIGEST_EMAIL,
  retryDelaysMs: EMAIL_RETRY_DELAYS_MS,
  async send(context, { subject_id }) {
    const { db, config } = context;
    const news = jsonScalar<
      [participant: string, topic: Topic, count: number][]
    >(sql`select json_group_array(json_array(id, topic, count)) from (
      select ${participants.id} as id, ${topicOfEvent} as topic, total(coalesce(${events.data} ->> 'count', 1)) as count ${unmailedNews} group by 1, 2)`);
    const due = await db
      .select({ email: owners.email, news, latest: scalar<number>(latestEventOfOwner) })
      .from(owners)
      .where(eq(owners.id, subject_id))
      .get();
    if (!due) return { outcome: "cancelled", error: "account_erased" };
    const writes = [db.update(owners).set({ mailed_through: due.latest }).where(eq(owners.id, subject_id))];
    if (due.news.length === 0) return { outcome: "cancelled", error: "nothing_new", writes };
    const sections = [...Map.groupBy(due.news, ([participantId]) => participantId)].flatMap(
      ([participantId, counts]) => [
        `New: ${counts.map(([, topic, count]) => `${count} ${TOPICS[topic].words[count === 1 ? 0 : 1]}`).join(", ")}.`,
        { link: `${config.origin}${participantPath(participantId)}/questions` },
      ],
    );
    const mail = letter(
      "News on Souk",
      ...sections,
      `To stop these e-mails, open ${config.origin}${ACCOUNT_PATH}`,
    );
    const attempt = await sendLetter(context, due.email, mail);
    return attempt.outcome === "retry" ? attempt : { ...attempt, writes };
  },
};
