import { newBuyer, newSeller } from "../support/actors.ts";
import { limit } from "../support/deals.ts";
import { ok } from "../support/http.ts";
import { usd } from "../support/offers.ts";
import { authorization, ownerOf, register } from "../support/owners.ts";
import { ask, delegate, grant, mandate, quote } from "../support/trade.ts";

export const STALL = {
  asked: 1000,
  discount: 15,
  firstLimit: 950,
  feed: "https://stall.example/stock.csv",
  webhook: "https://stall.example/events",
};

export const stockFile = (price, stock) => `SKU,Title,Price,Stock\nS,A clock,${price} USD,${stock}\n`;

async function castHaggler(admin, seller, offer, terms, facts) {
  const buyer = await newBuyer(admin);
  await delegate(admin, buyer, { scopes: ["deals:write"] });
  await limit(admin, buyer, { max_price: usd(STALL.firstLimit) });
  const under = {
    id: (await mandate(admin, seller, { ...terms, owner_attestation: buyer.key_id })).id,
    seller,
  };
  const asked = await ask(buyer, offer);
  const { id: quote_id, opening_credits: amount } = await quote(seller, asked);
  const { id } = await ok(seller, "openConversation", { quote_id, mandate_id: under.id });
  facts.mandates.push(under);
  facts.requests.push({ id: asked.id, seller, buyer, status: "opened" });
  facts.conversations.push({ id, seller, buyer, amount, mandate: under, status: "open" });

  const owner = await ownerOf(admin, buyer);
  const consent = authorization(await register(), { resource: "" });
  const consentForm = await owner.fill(consent.path, "approveClient");
  return { ...buyer, conversation: id, owner, consent, consentForm };
}

/** One item, listed by a feed, that three buyers are after. `facts` are for the model. */
export async function castStall(admin, mandateTerms) {
  const seller = await newSeller(admin);
  await delegate(admin, seller);
  await limit(admin, seller, { max_discount_percent: STALL.discount });
  const { id: grantId, amount } = await grant(admin, seller, 30);
  const facts = { grants: [{ id: grantId, seller, amount }], mandates: [], requests: [], conversations: [] };
  const feed = await ok(seller, "createFeed", { url: STALL.feed, category: "clocks", country: "US" });
  await ok(seller, "runFeed", { id: feed.id });
  const [offer] = (await ok(seller, "listMyOffers")).items;
  const buyers = [];
  while (buyers.length < 3) buyers.push(await castHaggler(admin, seller, offer, mandateTerms, facts));
  await ok(buyers[0], "createWant", { name: "Any", search: { q: "sundial" } });
  await ok(seller, "setMyWebhook", { url: STALL.webhook });
  const { next_cursor: cursor, items } = await ok(seller, "listEvents", { limit: 100 });
  return { seller, feed, offer, buyers, facts, cursor, eventsAfter: items.at(-1).sequence };
}
