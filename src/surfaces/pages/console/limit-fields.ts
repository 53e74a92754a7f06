import { PRICE_HINT } from "../kit/amounts.ts";

/** A limit on deals, as its owner or an operator sets it. */
export const LIMIT_FIELDS = {
  buyer: { max_price: { label: "Most for one deal", hint: PRICE_HINT } },
  seller: {
    max_discount_percent: {
      label: "Most discount, in percent",
      hint: "Off an offer's highest price since the limit began. An assistant that may list goods still sets the first price of a new listing.",
    },
    from_current_prices: {
      label: "Count from today's prices",
      hint: "Tick this after price cuts that were meant. Conversations already begun keep their price.",
    },
  },
};
