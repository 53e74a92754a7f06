import { newBuyer } from "./actors.ts";
import { call, ok } from "./http.ts";
import { publish, usd } from "./offers.ts";
import { ask, delegate, newTrader, open, quote } from "./trade.ts";

export async function newHaggler(admin) {
  const buyer = await newBuyer(admin);
  await delegate(admin, buyer, { scopes: ["deals:write"] });
  return buyer;
}

/** A conversation about the offer, with shorthands that give the whole answer. */
export async function talkAbout(offer, seller, buyer) {
  const { id } = await open(seller, await quote(seller, await ask(buyer, offer)));
  const propose = (as, price, more, options) =>
    call(
      as,
      "createProposal",
      { id, price: typeof price === "number" ? usd(price) : price, ...more },
      options,
    );
  const answer =
    (verb) =>
    (as, { body }, options) =>
      call(as, `${verb}Proposal`, { id, proposal_id: body.id }, options);
  const [accept, decline, withdraw] = ["accept", "decline", "withdraw"].map(answer);
  const hold = async (price = 900, more) => (await accept(seller, await propose(buyer, price, more))).body;
  return { id, offer, seller, buyer, propose, accept, decline, withdraw, hold };
}

/** The offer asks $1,000 unless `fields` say otherwise. */
export async function newTalk(admin, fields) {
  const [seller, buyer] = await Promise.all([newTrader(admin), newHaggler(admin)]);
  return talkAbout(await publish(seller, fields), seller, buyer);
}

export const limit = (admin, { participant_id }, limits) =>
  ok(admin, "setDealLimits", { id: participant_id, ...limits });
