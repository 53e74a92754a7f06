import type { Job } from "../core/job.ts";
import { expireOffers } from "../market/offers/expire.ts";

/** What cron runs every minute, in this order. */
export const jobs: readonly Job[] = [expireOffers];
