import { expect } from "vitest";
import { fromNow, MINUTE_MS } from "../support/clock.ts";
import { ORIGIN, send } from "../support/http.ts";
import { usd, watch } from "../support/offers.ts";
import { REDIRECT } from "../support/owners.ts";
import { STALL, stockFile } from "./stall.ts";

/** What the stall's seller, its buyers, their owners and their assistants do. */
export function dealActions({ cast: { admin, stall }, model, random, request, surroundings, note }) {
  const { seller, buyers, offer } = stall;
  const { settings } = surroundings;
  const busy = new Set();

  /** So that the model knows the order of these calls. */
  async function oneAtATime(name, act) {
    if (busy.has(name)) return;
    busy.add(name);
    await act();
    busy.delete(name);
  }

  /** Forms and OAuth are outside the API. The tables tell what came of them. */
  async function post(name, path, fields, headers) {
    const answer = await send("POST", path, { body: String(new URLSearchParams(fields)), headers, settings });
    expect(answer.status, `${name} answered ${answer.text}`).not.toBe(500);
    note("operations");
    note(`${name} ${answer.status}`);
    return answer;
  }

  function submit({ owner, consentForm }, path, fields) {
    const { _token } = Object.fromEntries(consentForm);
    const form = [
      ...fields.filter(([name]) => name !== "_once"),
      ["_token", _token],
      ["_once", crypto.randomUUID()],
    ];
    return post(Object.fromEntries(fields)._operation, path, form, { Cookie: owner.Cookie, Origin: ORIGIN });
  }

  async function askOwner(buyer, refusal, price) {
    const { ok, body } = await request(
      buyer,
      "createAuthorizationRequest",
      refusal.ask_owner_for.request.body,
    );
    if (!ok) return;
    model.dealRequests.push({ id: body.id, buyer, price });
    const _operation = random.pick(["approveRequest", "approveRequest", "denyRequest"]);
    await submit(
      buyer,
      body.approval_url,
      Object.entries({ _operation, _fixed: JSON.stringify({ id: body.id }) }),
    );
  }

  async function bargain(as, buyer, operationId, input, price) {
    const answer = await request(as, operationId, { id: buyer.conversation, ...input });
    if (as === buyer && answer.body.ask_owner_for && random.chance(0.5))
      await askOwner(buyer, answer.body, price);
    return answer;
  }

  async function haggle(buyer = random.pick(buyers)) {
    const [author, other] = random.chance(0.5) ? [buyer, seller] : [seller, buyer];
    const price = random.pick([700, 850, 900, 900, 900, 990]);
    const terms = { price: usd(price), hold_until: fromNow(random.pick([5, 30, 3000]) * MINUTE_MS) };
    const proposed = await bargain(author, buyer, "createProposal", terms, price);
    if (!proposed.ok) return;
    const accept = () => bargain(other, buyer, "acceptProposal", { proposal_id: proposed.body.id }, price);
    const first = await accept();
    // Its owner may have approved meanwhile.
    const { ok, body } = first.body.ask_owner_for ? await accept() : first;
    if (ok) model.deals.push({ id: body.id, buyer, price });
  }

  async function endDeal(deal = model.deals.at(-1)) {
    if (!deal) return;
    const [as, operationId] = random.pick([
      [deal.buyer, "cancelDeal"],
      [seller, "cancelDeal"],
      [seller, "completeDeal"],
    ]);
    await request(as, operationId, { id: deal.id });
    await request(seller, "publishOffer", { public_id: offer.public_id });
  }

  const changeLimit = (buyer = random.pick(buyers)) =>
    oneAtATime(buyer, async () => {
      const most = random.pick([800, STALL.firstLimit, STALL.firstLimit]);
      await request(admin, "setDealLimits", { id: buyer.participant_id, max_price: usd(most) });
      model.limits.push({ buyer, most });
    });

  function restock() {
    surroundings.stockFile = stockFile(random.pick([STALL.asked, 700]), random.chance(0.9) ? 1 : 0);
    return request(seller, "runFeed", { id: stall.feed.id });
  }

  async function listWanted() {
    const { ok } = await request(seller, "createOffer", watch({ title: "A sundial", publish: true }));
    if (ok) model.wanted += 1;
  }

  const poll = () =>
    oneAtATime("poll", async () => {
      const { body } = await request(seller, "listEvents", { after: model.cursor, limit: 100 });
      model.polled.push(...body.items.map(({ sequence }) => sequence));
      model.cursor = body.next_cursor;
    });

  /** Sends a code or a refresh token once or twice at the same time, and gives the tokens that came. */
  async function trade(secret, fields) {
    const copies = Array.from({ length: random.pick([1, 2]) }, () =>
      post("issueToken", "/oauth/token", fields),
    );
    const issued = (await Promise.all(copies)).filter(({ status }) => status === 200);
    model.spentSecrets.push(...issued.map(() => secret));
    return issued[0]?.body;
  }

  async function connect(buyer = random.pick(buyers)) {
    const { path, client_id, code_verifier } = buyer.consent;
    const location = (await submit(buyer, path, buyer.consentForm)).headers.get("Location");
    const code = location && new URL(location, ORIGIN).searchParams.get("code");
    if (!code) return;
    const tokens = await trade(code, {
      grant_type: "authorization_code",
      client_id,
      code,
      code_verifier,
      redirect_uri: REDIRECT,
    });
    if (!tokens) return;
    const { refresh_token } = tokens;
    await trade(refresh_token, { grant_type: "refresh_token", client_id, refresh_token });
  }

  return {
    everyday: [haggle, haggle, endDeal, changeLimit, restock, listWanted, poll, connect],
    freeItem: endDeal,
    /** Every buyer is after the one item, while a limit moves and assistants connect. */
    rush: () => [...buyers.map((buyer) => () => haggle(buyer)), changeLimit, changeLimit, connect, poll],
    async pollToEnd() {
      for (let before = -1; before < model.polled.length; await poll()) before = model.polled.length;
    },
  };
}
