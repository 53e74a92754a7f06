import { expect } from "vitest";
import { STALL } from "./stall.ts";

const eventsOf = (tables, { participant_id }) =>
  tables.events.filter((row) => row.participant_id === participant_id);

const stallEvents = (tables, stall) =>
  eventsOf(tables, stall.seller).flatMap(({ seq }) => (seq > stall.eventsAfter ? seq : []));

function noItemIsHeldTwice(tables, model, stall) {
  let held = 0;
  for (const { type } of eventsOf(tables, stall.seller)) {
    held += { "deal.held": 1, "deal.completed": -1, "deal.cancelled": -1, "deal.lapsed": -1 }[type] ?? 0;
    expect(held, "no item is held twice").toBeOneOf([0, 1]);
  }
  const ids = (deals) => deals.map(({ id }) => id).sort();
  expect(ids(tables.deals), "the deals are those acknowledged").toEqual(ids(model.deals));
}

/** The audit log has the order of the commits, and the model what each was for. */
function noLimitIsExceeded({ audit_events }, { deals, dealRequests, limits }, stall) {
  for (const buyer of stall.buyers) {
    const own = (facts) => facts.filter((fact) => fact.buyer === buyer);
    const coming = [STALL.firstLimit, ...own(limits).map(({ most }) => most)];
    let [most, approved] = [0, 0];
    for (const { operation, resource_id } of audit_events) {
      const priceIn = (facts) => own(facts).find(({ id }) => id === resource_id)?.price;
      if (operation === "setDealLimits" && resource_id === buyer.participant_id)
        [most, approved] = [coming.shift(), 0];
      if (operation === "approveRequest") approved = priceIn(dealRequests) ?? approved;
      if (operation !== "acceptProposal" || !priceIn(deals)) continue;
      expect(priceIn(deals), "no buyer's limit is exceeded").toBeLessThanOrEqual(Math.max(most, approved));
      approved = 0;
    }
  }
  for (const { price } of deals)
    expect(price, "no seller's limit is exceeded").toBeGreaterThanOrEqual(
      STALL.asked * (1 - STALL.discount / 100),
    );
}

/** A push may come twice, but never before one that it follows. */
function arrivals({ polled }, { pushedEvents }) {
  return { feed: polled, webhook: [...new Set(pushedEvents)] };
}

export function checkDeals(tables, model, { stall }, surroundings) {
  noItemIsHeldTwice(tables, model, stall);
  noLimitIsExceeded(tables, model, stall);
  expect(new Set(model.spentSecrets).size, "a code or a refresh token works once").toBe(
    model.spentSecrets.length,
  );
  for (const [way, arrived] of Object.entries(arrivals(model, surroundings)))
    expect(arrived, `events reach the ${way} in order`).toEqual(
      stallEvents(tables, stall).slice(0, arrived.length),
    );
}

export function expectAllTold(tables, model, { stall }, surroundings) {
  for (const [way, arrived] of Object.entries(arrivals(model, surroundings)))
    expect(arrived, `every event reaches the ${way}`).toEqual(stallEvents(tables, stall));
  const matches = eventsOf(tables, stall.buyers[0]).filter(({ type }) => type === "want.matched");
  const told = matches.reduce((sum, { data }) => sum + (JSON.parse(data).count ?? 1), 0);
  expect(told, "a want tells of each new offer once").toBe(model.wanted);
  const listed = tables.offers.filter(({ sku }) => sku === "S").map(({ price_minor }) => price_minor);
  expect(listed, "the offer follows its feed").toEqual([STALL.asked * 100]);
}
