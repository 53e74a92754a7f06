import type { SQL, SQLWrapper } from "drizzle-orm";
import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { DAY_MS, elapsedMs, HOUR_MS } from "../../core/clock.ts";
import { jsonScalar } from "../../core/database/sql.ts";
import { principals } from "../../identity/tables.ts";
import { contactRequests } from "../contacts/tables.ts";
import { conversations, messages } from "../conversations/tables.ts";
import { deals } from "../deals/tables.ts";
import type { Side } from "../sides.ts";

// Figures are in bands and carry no id, so that no record tells who someone is. Outcomes and findings never count.

const RECENT = sql.raw("10");
const ENOUGH_TO_TELL = 3;
/** An unanswered request counts against someone only after this long. */
const GRACE_MS = 2 * DAY_MS;

/** Each band is for values below its bound. */
const BANDS = {
  on_market: {
    under_a_month: 30 * DAY_MS,
    over_a_month: 183 * DAY_MS,
    over_six_months: 366 * DAY_MS,
    over_a_year: Infinity,
  },
  answered: { under_half: 0.5, most: 0.9, nearly_all: Infinity },
  answers_within: { an_hour: HOUR_MS, a_day: DAY_MS, a_week: 7 * DAY_MS, longer: Infinity },
  confirmed_partners: { none: 1, "1_to_4": 5, "5_to_19": 20, "20_or_more": Infinity },
};

const MOST_PARTNERS = sql.raw(String(BANDS.confirmed_partners["5_to_19"]));

function namesOf<Bands extends Record<string, number>>(
  bands: Bands,
): z.ZodEnum<{ [Name in keyof Bands & string]: Name }> {
  return z.enum(Object.keys(bands) as (keyof Bands & string)[]) as never;
}

function bandOf<Bands extends Record<string, number>>(bands: Bands, value: number): keyof Bands & string {
  return Object.keys(bands).find((name) => value < Number(bands[name])) as keyof Bands & string;
}

export const tradeRecord = z
  .object({
    on_market: namesOf(BANDS.on_market),
    answered: namesOf(BANDS.answered).nullable().meta({
      description: "Of a seller's last 10 requests, or a buyer's last 10 conversations. Null with under 3.",
    }),
    answers_within: namesOf(BANDS.answers_within).nullable().meta({ description: "The median" }),
    confirmed_partners: namesOf(BANDS.confirmed_partners).meta({
      description: "How many others it has made a deal with that both sides confirmed",
    }),
  })
  .meta({ id: "TradeRecord" });

type Turn = [askedAt: Instant, answeredAt: Instant | null];

type History = [joinedAt: Instant, partners: number, turns: Turn[]];

function history(participantId: SQLWrapper, side: Side, turns: SQL): SQL<History> {
  const other = side === "seller" ? deals.buyer_id : deals.seller_id;
  return jsonScalar(sql`select json_array(
    (select ${principals.created_at} from ${principals} where ${principals.id} = ${participantId}),
    (select count(*) from (select distinct ${other} from ${deals}
      where ${deals[`${side}_id`]} = ${participantId} and ${deals.status} = 'completed' and ${deals.confirmed_at} is not null limit ${MOST_PARTNERS})),
    json((select json_group_array(json_array(asked_at, answered_at)) from (${turns}) where counts)))`);
}

/** A request that its buyer withdrew, or that ended with its offer, says nothing of the seller. */
export function sellerHistory(sellerId: SQLWrapper): SQL<History> {
  return history(
    sellerId,
    "seller",
    sql`select created_at as asked_at, iif(status = 'pending', null, updated_at) as answered_at,
        status <> 'withdrawn' and decline_reason is not 'offer_unavailable' as counts
      from ${contactRequests} as asked where asked.seller_id = ${sellerId} order by seq desc limit ${RECENT}`,
  );
}

export function buyerHistory(buyerId: SQLWrapper): SQL<History> {
  const first = (sender: string): SQL =>
    sql`(select created_at from ${messages} where conversation_id = opened.id and sender = ${sender} order by sequence limit 1)`;
  return history(
    buyerId,
    "buyer",
    sql`select iif(seller_messages > 0, ${first("seller")}, null) as asked_at, iif(buyer_messages > 0, ${first("buyer")}, null) as answered_at,
        seller_messages > 0 as counts
      from ${conversations} as opened where opened.buyer_id = ${buyerId} order by seq desc limit ${RECENT}`,
  );
}

export function recordOf([joinedAt, partners, turns]: History, now: Instant): z.infer<typeof tradeRecord> {
  const due = turns.filter(([askedAt, answeredAt]) => answeredAt || elapsedMs(askedAt, now) > GRACE_MS);
  const waits = due
    .flatMap(([askedAt, answeredAt]) => (answeredAt ? elapsedMs(askedAt, answeredAt) : []))
    .sort((one, other) => one - other);
  return {
    on_market: bandOf(BANDS.on_market, elapsedMs(joinedAt, now)),
    answered: due.length < ENOUGH_TO_TELL ? null : bandOf(BANDS.answered, waits.length / due.length),
    answers_within:
      waits.length < ENOUGH_TO_TELL ? null : bandOf(BANDS.answers_within, Number(waits[waits.length >> 1])),
    confirmed_partners: bandOf(BANDS.confirmed_partners, partners),
  };
}
