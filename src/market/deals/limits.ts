import { sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import { guard } from "../../core/database/batch.ts";
import { canonicalJson } from "../../core/hashes.ts";
import type { Money } from "../../core/money.ts";
import { amountView, priceInput } from "../../core/money.ts";
import type { QueryContext } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { ownerRequest } from "../../identity/access.ts";
import { dealApprovals, dealLimits } from "../../owners/tables.ts";
import { converted, converterTo } from "../currencies/rates.ts";
import { pricesAsked } from "../offers/former-prices.ts";
import { snapshotOf } from "../offers/snapshot.ts";
import type { Side } from "../sides.ts";
import { sideOf } from "../sides.ts";
import type { Bargaining } from "./bargaining.ts";
import { DEAL_LIMIT_EXCEEDED } from "./problems.ts";

const BASIS_POINTS = 10_000;

/** Undefined if no fresh rate converts it. */
function minorIn(currency: string, price: Money, { rates }: Bargaining, now: Instant): number | undefined {
  const conversion = converterTo(currency, rates, now)(price.currency);
  return conversion && converted(price.minor, conversion);
}

/** A request from before there were limits has only its snapshot. */
export function askedWhenWritten({ request: { asked_prices, offer } }: Bargaining): Money[] {
  return asked_prices ?? (offer.price ? [priceInput.parse(offer.price)] : []);
}

/** Whether the offer is still what the conversation began about, whatever its price. */
export function isSameItem({ request, offer }: Bargaining): boolean {
  const [then, now] = [request.offer, snapshotOf(offer)].map((each) =>
    canonicalJson({ ...each, price: null }),
  );
  return then === now;
}

function isWithin(
  limit: typeof dealLimits.$inferSelect | undefined,
  price: Money,
  bargaining: Bargaining,
  now: Instant,
): boolean {
  const { max_price = null, max_discount_percent = null } = limit ?? {};
  if (max_price) return (minorIn(max_price.currency, price, bargaining, now) ?? Infinity) <= max_price.minor;
  if (max_discount_percent === null) return true;
  const kept = BigInt(BASIS_POINTS - Math.round(max_discount_percent * 100));
  const asked = askedWhenWritten(bargaining);
  const alsoAsked = isSameItem(bargaining) ? asked : pricesAsked(bargaining.offer);
  // Where no price was asked, no discount can be told.
  return (
    asked.length > 0 &&
    alsoAsked.length > 0 &&
    [...asked, ...alsoAsked].every(
      ({ minor, currency }) =>
        BigInt(minorIn(currency, price, bargaining, now) ?? -1) * BigInt(BASIS_POINTS) >=
        BigInt(minor) * kept,
    )
  );
}

/** The guards that the side's owner still allows the price, or undefined if they do not. */
export function guardLimit(
  side: Side,
  price: Money,
  bargaining: Bargaining,
  now: Instant,
): Write[] | undefined {
  const participantId = bargaining.conversation[`${side}_id`];
  const limit = bargaining.limits.find((each) => each.participant_id === participantId);
  const version = sql`(select ${dealLimits.version} from ${dealLimits} where ${dealLimits.participant_id} = ${participantId})`;
  const isUnchanged = guard(sql`${version} is ${limit?.version ?? null}`);
  if (isWithin(limit, price, bargaining, now)) return [isUnchanged];

  const approved = bargaining.approvals.find((each) => each.participant_id === participantId)?.price;
  const isApproved =
    isSameItem(bargaining) &&
    approved?.currency === price.currency &&
    (side === "buyer" ? price.minor <= approved.minor : price.minor >= approved.minor);
  const isUnspent = sql`exists (select 1 from ${dealApprovals} where ${dealApprovals.participant_id} = ${participantId}
    and ${dealApprovals.conversation_id} = ${bargaining.conversation.id} and ${dealApprovals.price} = ${JSON.stringify(approved ?? null)})`;
  return isApproved ? [isUnchanged, guard(isUnspent)] : undefined;
}

/** The refusal never gives the limit, since an agent that can be talked round can be talked into telling it. */
export function guardOwnLimit(
  { now, config, caller }: QueryContext,
  price: Money,
  bargaining: Bargaining,
): Write[] {
  // An owner is not bound by their own limit.
  const guards =
    caller.kind === "participant_owner" ? [] : guardLimit(sideOf(caller), price, bargaining, now);
  if (guards) return guards;
  if (!isSameItem(bargaining))
    throw new Problem(DEAL_LIMIT_EXCEEDED, {
      detail:
        "Your owner's limit does not allow this price. The offer has changed since the buyer wrote, so an approval takes a new conversation. Your owner can still accept a proposal themselves.",
    });
  const deal = { conversation_id: bargaining.conversation.id, price: amountView(price) };
  const request = ownerRequest(config.origin, {
    reason: "To agree on this price, which is beyond your limit.",
    deal,
  });
  throw new Problem(
    DEAL_LIMIT_EXCEEDED,
    caller.isNarrower
      ? {
          detail:
            "Your owner's limit does not allow this price. The holder of the key that made yours can ask them for this one deal.",
        }
      : { ask_owner_for: { request } },
  );
}
