import { SHOPPING_TASK } from "../../src/cli/samples/apps.ts";
import { admit, DOMAIN, newOffer, WORDS } from "./market.ts";

export function readOffer({ get, market: { offers }, number }) {
  return get(`/api/v1/offers/${offers[number % offers.length]}`);
}

function search({ get, number }) {
  return get(`/api/v1/offers?q=${WORDS[number % WORDS.length]}&limit=10`);
}

function listOwnOffers({ get, market }) {
  return get("/api/v1/my/offers", market.seller);
}

async function publish({ post, acknowledge, market: { seller }, number }) {
  const { public_id, title } = await post("/api/v1/my/offers", seller, newOffer(number));
  acknowledge("offer", `/api/v1/my/offers/${public_id}`, seller, { title });
}

/** A buyer may ask about each offer once, so a connection takes a new one when it has asked about them all. */
async function nextLead({ operator, offers }, visitor) {
  if (!visitor.unasked?.length) {
    visitor.buyer = (await admit(operator, "buyer")).api_key;
    visitor.unasked = [...offers];
  }
  return { buyer: visitor.buyer, offer: visitor.unasked.pop() };
}

async function trade({ post, acknowledge, market, visitor, number }) {
  const { seller } = market;
  const { buyer, offer } = await nextLead(market, visitor);
  const contact = await post(`/api/v1/offers/${offer}/contact-requests`, buyer, { message: "For sale?" });
  const contactPath = `/api/v1/my/contact-requests/${contact.id}`;
  acknowledge("contact request", contactPath, buyer, { id: contact.id });
  const quote = await post(`${contactPath}/quote`, seller);
  acknowledge("quote", `/api/v1/my/conversation-quotes/${quote.id}`, seller, { id: quote.id });
  const { id } = await post("/api/v1/conversations", seller, { quote_id: quote.id });
  acknowledge("conversation", `/api/v1/conversations/${id}`, buyer, { id });
  const body = `Yes, number ${number} is.`;
  const message = await post(`/api/v1/conversations/${id}/messages`, seller, { body });
  acknowledge("message", `/api/v1/conversations/${id}/messages/${message.id}`, buyer, { body });
}

/** Each shopper wants something else, as a task that many repeat is not paid for. */
async function shop({ post, acknowledge, market: { publisher, store }, number }) {
  const session_id = `shopper-${number}`;
  const facts = [{ attribute: "feature", value: `style ${number}`, strength: "preferred" }];
  const task = { ...SHOPPING_TASK, summary: `${SHOPPING_TASK.summary} Style ${number}.`, facts };
  await post("/api/aix/intents", publisher, { session_id, task, country: "US" });
  const destination_url = `https://${DOMAIN}/boots`;
  const { handoff_id } = await post("/api/aix/handoffs", publisher, { session_id, destination_url });
  const redemption = await post(`/api/aix/handoffs/${handoff_id}/redeem`, store, { order_id: session_id });
  if (!redemption.redeemed) throw new Error(`Nothing was delivered: ${redemption.reason}`);
  const { receipt_id } = redemption;
  acknowledge("delivery", `/api/aix/deliveries/${receipt_id}/status`, store, { receipt_id });
}

/** A round is 16 requests, half of them writes. */
export const MIXED = [
  trade,
  readOffer,
  search,
  shop,
  readOffer,
  search,
  publish,
  readOffer,
  search,
  readOffer,
  listOwnOffers,
];
