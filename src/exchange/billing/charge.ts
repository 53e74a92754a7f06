import { sql } from "drizzle-orm";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { balanceOf } from "../../ledger/accounts.ts";
import { transfer } from "../../ledger/transfer.ts";
import { PLATFORM, publisherAccounts, storeAccounts } from "../apps/accounts.ts";
import type { App } from "../apps/tables.ts";
import { spendFrom } from "../campaigns/payer.ts";
import type { Campaign } from "../campaigns/tables.ts";
import { countActivity } from "../metrics/counters.ts";
import { charges } from "./tables.ts";

const BASIS_POINTS = 10_000;

interface Sale {
  readonly receipt_id: string;
  readonly handoff_id: string;
  readonly campaign: Campaign;
  readonly publisher: App;
}

/** The publisher's share is rounded down and the platform takes the rest, so the two always make the price. */
export function charge(
  db: Planner,
  now: Instant,
  { receipt_id, handoff_id, campaign, publisher }: Sale,
): Write[] {
  const { app_id: receiver_id, price_cents } = campaign;
  const publisher_cents = Math.floor((price_cents * publisher.revenue_share_bps) / BASIS_POINTS);
  const { owed, collected } = storeAccounts(receiver_id);
  const shares = [
    { kind: "publisher_share", to: publisherAccounts(publisher.id).accrued, amount: publisher_cents },
    { kind: "platform_share", to: PLATFORM, amount: price_cents - publisher_cents },
  ];
  return [
    ...spendFrom(db, campaign, now),
    ...shares.flatMap((share) =>
      transfer(db, now, { ...share, from: owed, reference: `${receipt_id}:${share.kind}` }),
    ),
    db.insert(charges).values({
      receipt_id,
      handoff_id,
      receiver_id,
      publisher_id: publisher.id,
      campaign_id: campaign.id,
      price_cents,
      publisher_cents,
      cumulative_cents: sql`-${balanceOf(owed.id)} - ${balanceOf(collected.id)}`,
      created_at: now,
    }),
    countActivity(db, receiver_id, now, { charged_cents: price_cents }),
    countActivity(db, publisher.id, now, { delivered: 1, earned_cents: publisher_cents }),
  ];
}
