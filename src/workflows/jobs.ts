import type { Job } from "../core/operation.ts";
import { exchangeExpiry } from "../exchange/publishers/erase.ts";
import { dropSpentProofs } from "../identity/passports/proof.ts";
import { dropSessions } from "../identity/sessions/sessions.ts";
import { dropExpiredLinks } from "../market/attention/email/links.ts";
import { fetchRates } from "../market/currencies/fetch.ts";
import { expireProposals, lapseHolds } from "../market/deals/ending.ts";
import { reindex } from "../market/reindex/job.ts";
import { endSales } from "../market/stock/end-sales.ts";
import { expireOffers, warnOfExpiringOffers } from "../market/stock/expire.ts";
import { relistSellers } from "../market/stock/relist.ts";
import { matchWants } from "../market/wants/match.ts";
import { ownerExpiry } from "../owners/expiry.ts";
import { finishErasures } from "./accounts/finish.ts";
import { retention } from "./retention.ts";
import { queueWakeUps } from "./wake.ts";
import { warnOfExpiringKeys } from "./warn-of-expiring-keys.ts";

/** What cron runs every minute, in this order. */
export const jobs: readonly Job[] = [
  expireOffers,
  lapseHolds,
  expireProposals,
  endSales,
  relistSellers,
  warnOfExpiringOffers,
  warnOfExpiringKeys,
  fetchRates,
  reindex,
  matchWants,
  dropExpiredLinks,
  dropSpentProofs,
  dropSessions,
  finishErasures,
  ...ownerExpiry,
  ...exchangeExpiry,
  ...retention,
  queueWakeUps,
];
