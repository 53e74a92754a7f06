import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import { id, instant } from "../../core/fields.ts";
import type { QueryContext } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { converterTo, missingRateNotices } from "../currencies/rates.ts";
import { searchUrl } from "../search/links.ts";
import { type Market, readMarket } from "../search/market.ts";
import { type Criteria, type Notice, notice, understood } from "../search/schemas.ts";
import { type Want, wants } from "./tables.ts";

export const wantId = id("want", "The want's id");

export const wantSchema = z
  .object({
    id: wantId,
    name: z.string(),
    search: z.record(z.string(), z.unknown()),
    understood,
    notices: z.array(notice),
    url: z.string().meta({ description: "What matches now. The feed tells only of what matches later." }),
    created_at: instant,
  })
  .meta({ id: "Want" });

/** Worked out for each answer, since rates come and go. */
function rateNotices({ price }: Want, { currency }: Criteria, market: Market, now: Instant): Notice[] {
  if (!price) return [];
  const convert = converterTo(price.currency, market.rates, now);
  return missingRateNotices(currency ?? market.currencies, price.currency, convert);
}

export function wantView(
  want: Want,
  market: Market,
  { now, config }: QueryContext,
): z.infer<typeof wantSchema> {
  const search = want.understood ?? want.search;
  return {
    ...want,
    understood: search,
    notices: [...want.notices, ...rateNotices(want, search as Criteria, market, now)],
    url: searchUrl(config.origin, search, {}),
  };
}

export async function readWant(context: QueryContext, wantId: string): Promise<z.infer<typeof wantSchema>> {
  const { db, caller } = context;
  const [want, market] = await Promise.all([
    db
      .select()
      .from(wants)
      .where(and(eq(wants.id, wantId), eq(wants.participant_id, caller.principalId)))
      .get(),
    readMarket(context, []),
  ]);
  return wantView(found(want), market, context);
}
