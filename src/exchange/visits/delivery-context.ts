import { type SQL, sql } from "drizzle-orm";
import { before, dayOf, HOUR_MS } from "../../core/clock.ts";
import type { QueryContext } from "../../core/operation.ts";
import { type Party, readParty } from "../apps/find.ts";
import { readFundedCampaigns } from "../campaigns/payer.ts";
import type { Campaign } from "../campaigns/tables.ts";
import { readPaidDelivery } from "../deliveries/find.ts";
import { type Delivery, deliveries } from "../deliveries/tables.ts";
import { domains } from "../domains/tables.ts";
import { readHandoff } from "../handoffs/find.ts";
import { type Handoff, handoffs } from "../handoffs/tables.ts";
import type { Intent } from "../intents/tables.ts";
import { totalSince } from "../metrics/counters.ts";
import { hashesOf, type Visit } from "./visit.ts";

const MAX_PAID_PER_ADDRESS_PER_HOUR = 20;

/** Conditions in SQL, so that the read and the guard in the batch are the same test. */
export interface Conditions<Value> {
  readonly addressIsBusy: Value;
  readonly deliveredToday: Value;
  readonly storeOwnsDestination: Value;
}

/** Everything that decides whether a handoff is delivered, read in one round trip. */
export interface DeliveryContext {
  readonly handoff: Handoff;
  readonly intent: Intent | null;
  readonly visit: Visit;
  readonly store: Party | undefined;
  readonly publisher: Party;
  readonly funded: readonly Campaign[];
  /** The delivery with which this store already paid for this revision, through this handoff or another. */
  readonly paid: Delivery | undefined;
  readonly conditions: Conditions<SQL>;
  readonly measured: Conditions<number>;
}

export async function readDeliveryContext(
  { db, now, config }: QueryContext<unknown>,
  id: string,
  visit: Visit,
): Promise<DeliveryContext | undefined> {
  const ofHandoff = (columns: string): SQL =>
    sql`select ${sql.raw(columns)} from ${handoffs} where ${handoffs.id} = ${id}`;
  const storeId = sql`(${ofHandoff("receiver_id")})`;
  const publisherId = sql`(${ofHandoff("publisher_id")})`;
  const address = config.checksAddresses ? hashesOf(config, visit).address_hash : null;
  const conditions = {
    addressIsBusy: sql`(
      select count(*) >= ${MAX_PAID_PER_ADDRESS_PER_HOUR} or total(member_id = ${storeId}) > 0 from ${deliveries}
      where address_hash = ${address} and created_at > ${before(now, HOUR_MS)})`,
    deliveredToday: totalSince(publisherId, "delivered", `${dayOf(now)}T00`),
    storeOwnsDestination: sql`exists (
      select 1 from ${domains}, (${ofHandoff("receiver_id, '.' || store_host as host")})
      where app_id = receiver_id and verified_at is not null and substr(host, -length(domain) - 1) = '.' || domain)`,
  };
  const measurements = Object.entries(conditions).map(
    ([name, value]) => sql`${value} as ${sql.identifier(name)}`,
  );
  const [recorded, store, publisher, funded, paid, [measured]] = await Promise.all([
    readHandoff(db, id),
    readParty(db, storeId),
    readParty(db, publisherId),
    readFundedCampaigns(db, storeId, now),
    readPaidDelivery(db, ofHandoff("receiver_id, task_id, revision")),
    db.all<Conditions<number>>(sql`select ${sql.join(measurements, sql`, `)}`),
  ]);
  return (
    recorded &&
    publisher &&
    measured && { ...recorded, visit, store, publisher, funded, paid, conditions, measured }
  );
}
