import { and, eq, sql } from "drizzle-orm";
import { guard, guardOneChanged, type Write } from "../../core/database/batch.ts";
import type { CommandContext } from "../../core/operation.ts";
import { principals } from "../../identity/tables.ts";
import type { Party } from "../apps/find.ts";
import { dailyCapOf } from "../apps/terms.ts";
import { charge } from "../billing/charge.ts";
import { choosePayer } from "../campaigns/payer.ts";
import { issueDelivery } from "../deliveries/issue.ts";
import { type Handoff, handoffs } from "../handoffs/tables.ts";
import { hasExpired, isOpen } from "../handoffs/window.ts";
import { MAX_PATH_CHARACTERS } from "../intents/tables.ts";
import { countActivity } from "../metrics/counters.ts";
import { COUNTED_REASONS } from "../metrics/names.ts";
import type { DeliveryContext } from "./delivery-context.ts";
import { checkVisit, hashesOf, mayKnowReceipt } from "./visit.ts";

/** After any other refusal the handoff stays open, since the shopper may still come, or a campaign still pay. */
const FINAL_REASONS = ["expired", "privacy_signal", "ip_velocity", "low_quality", "publisher_cap"];

export type Verdict =
  { readonly receiptId: string; readonly isRepeat: boolean } | { readonly reason: string };

export interface Attempt {
  readonly verdict: Verdict;
  readonly writes: readonly Write[];
  readonly dispatch?: readonly string[];
}

function refuse({ db, now }: CommandContext<unknown>, handoff: Handoff, reason: string): Attempt {
  const metric = COUNTED_REASONS.find((each) => each === reason && !handoff.counted.includes(reason));
  const ending = FINAL_REASONS.includes(reason) ? reason : null;
  const wasOpen = handoff.status === "delivers_on_click" && handoff.ending === null;
  if (!wasOpen || (!metric && !ending)) return { verdict: { reason }, writes: [] };
  const asRead = and(
    eq(handoffs.id, handoff.id),
    eq(handoffs.counted, handoff.counted),
    sql`${handoffs.ending} is null`,
  );
  return {
    verdict: { reason },
    writes: [
      db
        .update(handoffs)
        .set({ ending, counted: [...handoff.counted, reason] })
        .where(asRead),
      guardOneChanged(),
      ...(metric ? [countActivity(db, handoff.publisher_id, now, { [metric]: 1 })] : []),
    ],
  };
}

/** Its status, billing, share, cap and edition are as they were read. */
function termsAreUnchanged({ principal: { id, version } }: Party): Write {
  return guard(
    sql`(select ${principals.version} from ${principals} where ${principals.id} = ${id}) = ${version}`,
  );
}

/**
 * The one delivery command, behind a click, a landing and a redemption. In one batch it issues the receipt, charges
 * the campaign, credits the publisher and queues the webhook.
 */
export async function deliver(
  context: CommandContext<unknown>,
  deliveryContext: DeliveryContext,
  orderHash: string | null = null,
): Promise<Attempt> {
  const { db, now, config } = context;
  const { handoff, intent, visit, store, publisher, funded, paid, conditions, measured } = deliveryContext;
  const notBilled = (reason: string): Attempt => refuse(context, handoff, reason);
  const isShareable = handoff.status === "delivers_on_click" || handoff.status === "delivered";
  if (paid && isShareable) {
    if (visit.hasPrivacySignal || handoff.ending === "privacy_signal") return notBilled("privacy_signal");
    if (!mayKnowReceipt(config, paid, visit, now)) return notBilled("already_delivered");
    return { verdict: { receiptId: paid.receipt_id, isRepeat: true }, writes: [] };
  }
  if (hasExpired(handoff, now)) return notBilled("expired");
  if (handoff.ending) return notBilled(handoff.ending);
  if (!isShareable || !intent || !handoff.destination_url || !store) return notBilled("not_redeemable");
  const suspicion = checkVisit(config, handoff, visit, now);
  if (suspicion) return notBilled(suspicion);
  if (measured.addressIsBusy) return notBilled("ip_velocity");
  if (!measured.storeOwnsDestination || publisher.principal.status !== "active")
    return notBilled("not_redeemable");
  const campaign = await choosePayer(store, funded, intent);
  if (typeof campaign === "string")
    return notBilled(campaign === "quality" ? "low_quality" : "not_redeemable");
  const cap = dailyCapOf(publisher, now);
  if (measured.deliveredToday >= cap) return notBilled("publisher_cap");

  const path = new URL(handoff.destination_url).pathname.slice(0, MAX_PATH_CHARACTERS);
  const issued = await issueDelivery(context, store, {
    intent,
    partnerId: publisher.app.id,
    click: {
      destination_domain: handoff.store_host,
      destination_url: handoff.store_origin + path,
      product: handoff.product,
    },
    surface: handoff.surface,
    record: {
      price_cents: campaign.price_cents,
      publisher_id: publisher.app.id,
      order_hash: orderHash,
      ...hashesOf(config, visit),
    },
  });
  if (!issued) return notBilled("delivery_failed");
  const { receipt_id } = issued.delivery;
  return {
    verdict: { receiptId: receipt_id, isRepeat: false },
    dispatch: issued.dispatch,
    writes: [
      db
        .update(handoffs)
        .set({ ending: "delivered" })
        .where(and(eq(handoffs.id, handoff.id), isOpen)),
      guardOneChanged(),
      termsAreUnchanged(store),
      termsAreUnchanged(publisher),
      guard(
        sql`not ${conditions.addressIsBusy} and ${conditions.deliveredToday} < ${cap} and ${conditions.storeOwnsDestination}`,
      ),
      ...issued.writes,
      ...charge(db, now, { receipt_id, handoff_id: handoff.id, campaign, publisher: publisher.app }),
    ],
  };
}
