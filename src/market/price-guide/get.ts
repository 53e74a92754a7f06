import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { currency as currencyField, formatAmount } from "../../core/money.ts";
import { type QueryContext, query } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { type Conversion, converted, converterTo, missingRateNotices } from "../currencies/rates.ts";
import { allOf, type Expression } from "../indexing/expression.ts";
import { BY_TIME, matching, offerSeqAt } from "../indexing/indexes.ts";
import { offerId } from "../offers/fields.ts";
import { readPublicOffer } from "../offers/find.ts";
import { currentPrice } from "../offers/sale.ts";
import { type Offer, offers } from "../offers/tables.ts";
import { anyValue, plainFilters } from "../search/filters.ts";
import { searchUrl } from "../search/links.ts";
import { readMarket } from "../search/market.ts";
import { type Criteria, notice } from "../search/schemas.ts";
import { keyOf } from "../text/fold.ts";
import { hasDigit } from "../text/words.ts";

/** Fewer say more about their sellers than about the market. */
const MIN_OFFERS = 5;
const MAX_OFFERS = 1000;
/** A model with this many offers, and its quartiles this far apart, is a family of unlike things. Its median misleads. */
const FAMILY = { offers: 20, spread: 1.5 };

const BASES = ["reference", "model"] as const;

const ASKING_PRICES = "These are the asking prices of other offers, not what anything sold for.";

const PRICES_VARY = {
  code: "prices_vary",
  message: "Offers of this model differ too much in price to be a guide.",
};

const amount = z.string().nullable();

const priceGuide = z
  .object({
    basis: z
      .enum(BASES)
      .nullable()
      .meta({
        description: `What the others share. Null with fewer than ${MIN_OFFERS}, or if a model's prices vary too much.`,
      }),
    count: z.int().meta({ description: `How many prices it rests on: at most the newest ${MAX_OFFERS}` }),
    currency: z.string(),
    low: amount.meta({ description: "The lower quartile" }),
    median: amount,
    high: amount.meta({ description: "The upper quartile" }),
    price: amount.meta({ description: "The offer's own, in `currency`" }),
    position: z
      .enum(["below", "typical", "above"])
      .nullable()
      .meta({ description: "Of its own price, against `low` and `high`" }),
    url: z.string().nullable().meta({ description: "The search that lists them" }),
    note: z.string(),
    notices: z.array(notice),
  })
  .meta({ id: "PriceGuide" });

/** What sellers put where they have nothing to say, as a key. */
const PLACEHOLDER = /^(?:0*|na|none|unknown|other|doesnotapply|notapplicable)$/;

/** A reference with no digit is a model's name. */
function searchFor(offer: Offer, basis: (typeof BASES)[number]): Criteria | undefined {
  const shared = offer[basis] ?? "";
  if (PLACEHOLDER.test(keyOf(shared)) || (basis === "reference" && !hasDigit(shared))) return undefined;
  return {
    category: [String(offer.category)],
    ...(offer.brand && keyOf(offer.brand) && { brand: [offer.brand] }),
    [basis]: [shared],
  };
}

function pricesOf({ now }: QueryContext<unknown>, match: Expression, { public_id }: Offer): SQL {
  return sql`select ${currentPrice(now)} as price_minor, currency
    from (select rowid as position ${matching(BY_TIME, match, now)} order by rowid desc limit ${MAX_OFFERS + 1})
    cross join ${offers} on ${offers.seq} = ${offerSeqAt(sql`position`)} where public_id <> ${public_id} limit ${MAX_OFFERS}`;
}

/** Of a rising list, between its two nearest members. */
function quantile(rising: readonly number[], share: number): number {
  const place = (rising.length - 1) * share;
  const [below = 0, above = 0] = [rising[Math.floor(place)], rising[Math.ceil(place)]];
  return Math.round(below + (above - below) * (place % 1));
}

function positionOf(price: number, low: number, high: number): z.infer<typeof priceGuide>["position"] {
  if (price < low) return "below";
  return price > high ? "above" : "typical";
}

export const getPriceGuide = query({
  id: "getPriceGuide",
  method: "GET",
  path: "/api/v1/offers/{public_id}/price-guide",
  tag: "Search",
  summary: "Compare an offer's price with others like it",
  description: `From the other public offers of the same brand and reference, or else model. ${ASKING_PRICES}`,
  access: "public",
  input: z.strictObject({
    public_id: offerId,
    price_currency: currencyField.optional().meta({ description: "The offer's own currency unless stated" }),
  }),
  example: { public_id: exampleId("offer") },
  output: priceGuide,
  readsReplica: true,
  async run(context, { public_id, price_currency }) {
    const [read, market] = await Promise.all([readPublicOffer(context, public_id), readMarket(context, [])]);
    const offer = found(read);
    const currency = price_currency ?? offer.currency ?? context.config.defaultCurrency;
    const convert = converterTo(currency, market.rates, context.now);
    const comparable = anyValue("currency", market.currencies.filter(convert));
    const tried = BASES.map(async (basis) => {
      const search = searchFor(offer, basis);
      const match = search && allOf([...plainFilters(search, market.categories), comparable]);
      const rows = match
        ? await context.db.all<{ price_minor: number; currency: string }>(pricesOf(context, match, offer))
        : [];
      const prices = rows.map((row) => converted(row.price_minor, convert(row.currency) as Conversion));
      return { basis, search, prices: prices.sort((left, right) => left - right) };
    });
    const all = await Promise.all(tried);
    const enough = all.find(({ prices }) => prices.length >= MIN_OFFERS);
    const varies =
      enough?.basis === "model" &&
      enough.prices.length >= FAMILY.offers &&
      quantile(enough.prices, 0.75) > quantile(enough.prices, 0.25) * FAMILY.spread;
    const best = varies ? undefined : enough;

    const conversion = offer.currency === null ? undefined : convert(offer.currency);
    const own = conversion && converted(Number(offer.price_minor), conversion);
    const [low, median, high] = best ? [0.25, 0.5, 0.75].map((share) => quantile(best.prices, share)) : [];
    const shown = (minor: number | undefined): string | null =>
      minor === undefined ? null : formatAmount({ minor, currency });
    return {
      basis: best?.basis ?? null,
      count: best?.prices.length ?? Math.max(...all.map(({ prices }) => prices.length)),
      currency,
      low: shown(low),
      median: shown(median),
      high: shown(high),
      price: shown(own),
      position: best && own !== undefined ? positionOf(own, Number(low), Number(high)) : null,
      url: best?.search
        ? searchUrl(context.config.origin, best.search, {
            price_min: 0,
            price_currency: currency,
            sort: "price_asc",
          })
        : null,
      note: ASKING_PRICES,
      notices: [
        ...(varies ? [PRICES_VARY] : []),
        ...missingRateNotices(market.currencies, currency, convert),
      ],
    };
  },
});
