import { and, eq, gt } from "drizzle-orm";
import { SaxesParser } from "saxes";
import { z } from "zod";
import { before, HOUR_MS, SECOND_MS } from "../../core/clock.ts";
import { log } from "../../core/log.ts";
import { currency } from "../../core/money.ts";
import type { Job } from "../../core/operation.ts";
import { callOutside } from "../../core/outbound.ts";
import { rateFields } from "./schemas.ts";
import { faultIn, storeRates } from "./store.ts";
import { currencyRates } from "./tables.ts";

const TIMEOUT_MS = 10 * SECOND_MS;

const dailyRates = z.object(rateFields).refine(({ rates }) => Object.keys(rates).length > 0);

/** The first day in the bank's file, whose `Cube` elements give a day and then its rates against the euro. */
function parseRates(xml: string): z.output<typeof dailyRates> | undefined {
  const days: { date: string; rates: Record<string, string | undefined> }[] = [];
  const parser = new SaxesParser();
  let isWellFormed = true;
  parser.on("error", () => {
    isWellFormed = false;
  });
  parser.on("opentag", ({ attributes: { time, currency: code, rate } }) => {
    if (time) days.push({ date: time, rates: {} });
    // A currency newer than Souk's list must not cost the others their rates.
    if (code && currency.safeParse(code).success) Object.assign(days.at(-1)?.rates ?? {}, { [code]: rate });
  });
  parser.write(xml).close();
  return isWellFormed ? dailyRates.safeParse({ base: "EUR", ...days[0] }).data : undefined;
}

/** Hourly. A failure keeps the last rates, and is tried again at the next run. */
export const fetchRates: Job = {
  name: "fetchRates",
  maxPasses: 1,
  async plan({ db, now, config }) {
    if (!config.ratesUrl) return [];
    const isRecent = and(eq(currencyRates.source, "ecb"), gt(currencyRates.stored_at, before(now, HOUR_MS)));
    if (await db.select({ date: currencyRates.date }).from(currencyRates).where(isRecent).get()) return [];
    const reply = await callOutside(config.ratesUrl, {}, TIMEOUT_MS);
    const rates = "text" in reply && parseRates(reply.text);
    if (rates && !faultIn(rates, now)) return storeRates(db, { ...rates, source: "ecb", stored_at: now });
    log({ job: "fetchRates", error: "error" in reply ? reply.error : "unreadable_rates" });
    return [];
  },
};
