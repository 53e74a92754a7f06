import { describe, expect, it, vi } from "vitest";
import { activate, newAdministrator, newBuyer } from "../support/actors.ts";
import { DAY_MS, fromNow, HOUR_MS, travel } from "../support/clock.ts";
import { beforeCommit, rows } from "../support/database.ts";
import { limit, newHaggler, newTalk, talkAbout } from "../support/deals.ts";
import { call, ok, race, runCron, send, verdict } from "../support/http.ts";
import { publish, usd, watch } from "../support/offers.ts";
import { ownerOf } from "../support/owners.ts";
import { newPassport } from "../support/passports.ts";
import { ask, eventsOf, newTrader } from "../support/trade.ts";

const admin = await newAdministrator();

/** A category of its own, so that the counters can be checked. */
function ownShelf() {
  const category = `c${crypto.randomUUID().slice(0, 8)}`;
  async function shown() {
    const [counted, byPrice, byWords] = await Promise.all(
      [{ facets: "brand" }, { sort: "price_asc" }, { q: "plain watch" }].map((more) =>
        ok(undefined, "searchOffers", { category, ...more }),
      ),
    );
    const { items } = (await send("GET", `/catalog/${category}/brands/testmark/index.json`)).body;
    return [
      counted.total,
      counted.facets.brand[0]?.count ?? 0,
      counted.items.length,
      byPrice.items.length,
      byWords.total,
      items?.length ?? 0,
    ];
  }
  return { category, expectShown: async (count) => expect(await shown()).toEqual(Array(6).fill(count)) };
}

const stepsOf = async (as) =>
  (await eventsOf(as)).map(({ type }) => type).filter((type) => /^(proposal|deal)/.test(type));
const dealsOf = async ({ seller }) => (await ok(seller, "listDeals")).items;

describe("a deal", () => {
  it("goes from a proposal and a counter to a hold, and a sale at the agreed price", async () => {
    const { category, expectShown } = ownShelf();
    const { id, offer, seller, buyer, propose, accept } = await newTalk(admin, { category });
    await expectShown(1);
    const first = await propose(buyer, 850);
    const counter = await propose(seller, 920, { hold_until: fromNow(5 * DAY_MS), note: "With the strap" });
    expect([verdict(await accept(seller, first)), verdict(await accept(seller, counter))]).toEqual([
      "409 proposal_not_open",
      "403 wrong_side",
    ]);
    const { body: deal } = await accept(buyer, counter);
    expect(deal).toMatchObject({ status: "held", price: usd("920.00"), offer: { price: usd("1000.00") } });

    await expectShown(0);
    const read = async (as) => (await call(as, "getOffer", { public_id: offer.public_id })).status;
    expect([await read(buyer), await read(undefined), await read(await newBuyer(admin))]).toEqual([
      200, 404, 404,
    ]);
    expect(verdict(await call(seller, "markOfferSold", { public_id: offer.public_id }))).toBe(
      "409 offer_held",
    );
    expect([
      verdict(await call(buyer, "completeDeal", { id: deal.id })),
      verdict(await call(seller, "confirmDeal", { id: deal.id })),
    ]).toEqual(Array(2).fill("403 wrong_side"));
    await ok(seller, "completeDeal", { id: deal.id });
    await ok(buyer, "confirmDeal", { id: deal.id });

    await expectShown(0);
    expect((await ok(seller, "getMyOffer", { public_id: offer.public_id })).status).toBe("sold");
    expect((await ok(buyer, "listProposals", { id })).items.map(({ status }) => status)).toEqual([
      "replaced",
      "accepted",
    ]);
    expect((await ok(seller, "listMySales", { since: fromNow(-HOUR_MS) })).totals).toEqual([
      { ...usd("920.00"), count: 1 },
    ]);
    expect((await ok(seller, "listMySales", { until: fromNow(-HOUR_MS) })).totals).toEqual([]);
    for (const side of [seller, buyer])
      expect(await stepsOf(side)).toEqual([
        "proposal.made",
        "proposal.made",
        "deal.held",
        "deal.completed",
        "deal.confirmed",
      ]);
    await ok(seller, "publishOffer", { public_id: offer.public_id });
    await expectShown(1);
  });

  it("puts its item back when it is cancelled, and when it lapses with cron missed", async () => {
    const { category, expectShown } = ownShelf();
    const talk = await newTalk(admin, { category });
    await ok(talk.buyer, "cancelDeal", { id: (await talk.hold()).id });
    await expectShown(1);
    const { id } = await talk.hold();
    travel(3 * DAY_MS - 5000);
    await expectShown(0);
    travel(7000);
    await expectShown(1);
    expect(verdict(await call(talk.seller, "completeDeal", { id }))).toBe("409 deal_not_held");
    expect((await (await talkAbout(talk.offer, talk.seller, await newHaggler(admin))).hold()).status).toBe(
      "held",
    );
    await expectShown(0);
    travel(4 * DAY_MS);
    await runCron();
    await expectShown(1);
    expect((await dealsOf(talk)).map(({ status }) => status)).toEqual(["lapsed", "lapsed", "cancelled"]);
    expect(await eventsOf(talk.seller, "deal.lapsed")).toHaveLength(2);
  });

  it("is not undone by an import, whose own new count is believed", async () => {
    const fields = { sku: "S", quantity: 2 };
    const talk = await newTalk(admin, fields);
    const { seller, offer } = talk;
    const importing = async (more) =>
      (
        await ok(seller, "upsertOffers", {
          offers: [watch({ ...fields, available: true, ...more })],
          publish: true,
        })
      ).results[0];
    const left = async () =>
      (await call(undefined, "getOffer", { public_id: offer.public_id })).body.quantity;
    await ok(seller, "completeDeal", { id: (await talk.hold()).id });
    expect([(await importing()).problems[0].code, await left()]).toEqual(["quantity_kept", 1]);
    await ok(seller, "updateOffer", { public_id: offer.public_id, quantity: 1 });
    await importing();
    expect(await left()).toBe(1);
    await importing({ quantity: undefined, available: false });
    await importing();
    await ok(seller, "completeDeal", { id: (await talk.hold()).id });
    expect(await left()).toBe(1);
    const last = await talk.hold();
    await importing({ price: usd(1100) });
    expect(await left()).toBeUndefined();
    await importing({ quantity: 4 });
    expect(await left()).toBe(3);
    await importing({ quantity: 1 });
    await ok(seller, "completeDeal", { id: last.id });
    expect((await importing({ quantity: 5 })).problems[0].code).toBe("offer_sold");
  });

  it("ends with a takedown, and with its buyer's suspension, as do that buyer's requests", async () => {
    const [taken, other] = [await newTalk(admin), await newTalk(admin)];
    const waiting = await ask(other.buyer, taken.offer);
    await Promise.all([taken.hold(), other.hold()]);
    await ok(admin, "setParticipantStatus", {
      id: other.buyer.participant_id,
      status: "suspended",
      reason: "Spam",
    });
    expect((await ok(taken.seller, "getContactRequest", { id: waiting.id })).status).toBe("withdrawn");
    await ok(admin, "takeDownOffer", { public_id: taken.offer.public_id, reason: "Fake" });
    expect([...(await dealsOf(taken)), ...(await dealsOf(other))].map(({ status }) => status)).toEqual([
      "cancelled",
      "cancelled",
    ]);
    await ok(undefined, "getOffer", { public_id: other.offer.public_id });
  });
});

describe("a proposal", () => {
  it("keeps to the offer's currency and to 14 days, and follows the request's own price in the history", async () => {
    const { buyer, seller, propose, offer } = await newTalk(admin);
    const refused = [
      await propose(buyer, { amount: 900, currency: "EUR" }),
      await propose(buyer, 900, { hold_until: fromNow(15 * DAY_MS) }),
    ];
    expect(refused.map(({ body }) => body.issues[0].path)).toEqual(["price.currency", "hold_until"]);
    const unpriced = await newTalk(admin, { price: null });
    expect(verdict(await unpriced.propose(unpriced.buyer, { amount: 900, currency: "EUR" }))).toBe("201");

    const holder = await ok(undefined, "createPassportKey", await (await newPassport()).keyRequest());
    await ok(holder, "createContactRequest", {
      public_id: offer.public_id,
      message: "Is it still for sale?",
      proposed_price: usd(800),
    });
    const [request] = (await ok(holder, "listContactRequests")).items;
    const { id } = await ok(seller, "openConversation", {
      quote_id: (await ok(seller, "createQuote", { id: request.id })).id,
    });
    await ok(holder, "createProposal", { id, price: usd(810) });
    expect(
      (await ok(seller, "listProposals", { id })).items.map(
        ({ status, price }) => `${status} ${price.amount}`,
      ),
    ).toEqual(["suggested 800.00", "open 810.00"]);
  });

  it("ends when the offer becomes something else, but not when its price moves", async () => {
    const { buyer, seller, offer, propose, accept, id } = await newTalk(admin);
    const made = await propose(buyer, 900);
    const change = (fields) => ok(seller, "updateOffer", { public_id: offer.public_id, ...fields });
    await change({ price: usd(990) });
    expect((await ok(buyer, "getProposal", { id, proposal_id: made.body.id })).status).toBe("open");
    await change({ title: "A plain strap" });
    expect([(await accept(seller, made)).body.proposal_status, await stepsOf(buyer)]).toEqual([
      "ended",
      ["proposal.made", "proposal.ended"],
    ]);
  });
});

describe("a race", () => {
  it.each([1, 3])("of 20 acceptances for %i makes as many deals", async (quantity) => {
    const seller = await newTrader(admin, { credits: 200 });
    const offer = await publish(seller, { quantity });
    const talks = await Promise.all(
      Array.from({ length: 20 }, async () => talkAbout(offer, seller, await newHaggler(admin))),
    );
    const made = await Promise.all(talks.map((talk) => talk.propose(seller, 900)));
    const { tally } = await race(20, (at) => talks[at].accept(talks[at].buyer, made[at]));
    expect([tally, (await dealsOf({ seller })).length]).toEqual([
      { 201: quantity, "409 offer_unavailable": 20 - quantity },
      quantity,
    ]);
  });

  async function runFeed({ seller }, csv) {
    vi.spyOn(globalThis, "fetch").mockImplementation(async () => new Response(csv));
    const { id } = await ok(seller, "createFeed", { url: "https://shop.example/stock.csv" });
    expect((await ok(seller, "runFeed", { id })).status).toBe("succeeded");
  }

  const CONCURRENT = {
    "a counter": [({ propose, seller }) => propose(seller, 950), "409 proposal_not_open"],
    "a withdrawal": [({ withdraw, seller }, made) => withdraw(seller, made), "409 proposal_not_open"],
    "an expiry": [
      () => Promise.resolve(travel(2 * DAY_MS + 1000)).then(() => runCron()),
      "409 proposal_not_open",
    ],
    "a takedown": [
      ({ offer }) => call(admin, "takeDownOffer", { public_id: offer.public_id, reason: "Fake" }),
      "409 proposal_not_open",
    ],
    "a feed run": [
      (talk) => runFeed(talk, "SKU,Title,Price,Stock\nS,A plain watch,1000 USD,0\n"),
      "409 offer_unavailable",
    ],
    "the buyer's lowered limit": [
      ({ buyer }) => limit(admin, buyer, { max_price: usd(800) }),
      "403 deal_limit_exceeded",
    ],
    "the seller's lowered limit": [
      ({ seller }) => limit(admin, seller, { max_discount_percent: 1 }),
      "409 proposal_not_open",
    ],
  };

  it.each(Object.entries(CONCURRENT))("lost to %s does nothing", async (_name, [interfere, refusal]) => {
    const talk = await newTalk(admin, { sku: "S" });
    const made = await talk.propose(talk.seller, 900);
    expect(
      verdict(
        await talk.accept(
          talk.buyer,
          made,
          beforeCommit(() => interfere(talk, made)),
        ),
      ),
    ).toBe(refusal);
    expect([await dealsOf(talk), await eventsOf(talk.buyer, "deal.held")]).toEqual([[], []]);
    expect(await rows("select held_until from offers where public_id = ?", talk.offer.public_id)).toEqual([
      { held_until: null },
    ]);
  });

  it("won by the acceptance refuses a counter and a withdrawal, and outlasts an import", async () => {
    for (const [loser, expected] of [
      [(talk, _made, options) => talk.propose(talk.seller, 950, {}, options), "409 deal_already_held"],
      [(talk, made, options) => talk.withdraw(talk.seller, made, options), "409 proposal_not_open"],
      [
        (talk, _made, options) =>
          call(
            talk.seller,
            "upsertOffers",
            { offers: [watch({ sku: "S", price: usd(5) })], publish: true },
            options,
          ),
        "200",
      ],
    ]) {
      const talk = await newTalk(admin, { sku: "S" });
      const made = await talk.propose(talk.seller, 900);
      expect(
        verdict(
          await loser(
            talk,
            made,
            beforeCommit(() => talk.accept(talk.buyer, made)),
          ),
        ),
      ).toBe(expected);
      expect(await dealsOf(talk)).toMatchObject([{ status: "held", price: usd("900.00") }]);
      expect((await call(undefined, "getOffer", { public_id: talk.offer.public_id })).status).toBe(404);
    }
  });
});

describe("an owner's limit", () => {
  const BEYOND = "403 deal_limit_exceeded";

  it("holds for a seller through a lower asking price, a second conversation, another buyer and another currency", async () => {
    const talk = await newTalk(admin);
    const { seller, buyer, offer, propose, accept } = talk;
    await limit(admin, seller, { max_discount_percent: 8 });
    expect([verdict(await propose(seller, 920)), verdict(await propose(seller, 919.99))]).toEqual([
      "201",
      BEYOND,
    ]);
    const change = (price) => ok(seller, "updateOffer", { public_id: offer.public_id, price });
    await change(usd(500));
    const tries = [
      await accept(seller, await propose(buyer, 500)),
      await (await talkAbout(offer, seller, await newHaggler(admin))).propose(seller, 500),
    ];
    travel(20 * DAY_MS);
    for (const writer of [buyer, await newHaggler(admin)])
      tries.push(await (await talkAbout(offer, seller, writer)).propose(seller, 500));
    const yen = { amount: 1000, currency: "JPY" };
    for (const price of [yen, null]) {
      await change(price);
      tries.push(
        await propose(seller, yen),
        await (await talkAbout(offer, seller, buyer)).propose(seller, yen),
      );
    }
    expect(tries.map(verdict)).toEqual(Array(8).fill(BEYOND));
  });

  it("holds when the price is lowered before anyone writes, or the offer becomes something dearer", async () => {
    const { seller, buyer, offer, propose } = await newTalk(admin);
    await limit(admin, seller, { max_discount_percent: 10 });
    const unasked = await publish(seller);
    await ok(seller, "updateOffer", { public_id: unasked.public_id, price: usd(1) });
    await ok(seller, "updateOffer", { public_id: offer.public_id, title: "A gold watch", price: usd(5000) });
    const tries = [
      await (await talkAbout(unasked, seller, buyer)).propose(seller, 1),
      await propose(seller, 1000),
      await propose(seller, 4500),
    ];
    expect(tries.map(verdict)).toEqual([BEYOND, BEYOND, "201"]);
    expect(tries[1].body).not.toHaveProperty("ask_owner_for");
  });

  it("holds when the offer is withdrawn and listed again under its SKU", async () => {
    const { seller, buyer, offer } = await newTalk(admin, { sku: "W-1" });
    await limit(admin, seller, { max_discount_percent: 10 });
    let listed = offer;
    for (const amount of [700, 500]) {
      await ok(seller, "withdrawOffer", { public_id: listed.public_id });
      listed = await publish(seller, { sku: "W-1", price: usd(amount) });
    }
    const { propose } = await talkAbout(listed, seller, buyer);
    expect([verdict(await propose(seller, 899)), verdict(await propose(seller, 900))]).toEqual([
      BEYOND,
      "201",
    ]);
  });

  it("holds through a cut to a draft, and a sale that is made to last", async () => {
    const { seller, buyer } = await newTalk(admin);
    await limit(admin, seller, { max_discount_percent: 10 });
    const draft = await ok(seller, "createOffer", watch());
    await ok(seller, "updateOffer", { public_id: draft.public_id, price: usd(500) });
    await ok(seller, "publishOffer", { public_id: draft.public_id });
    const changed = [draft];
    const sale = { regular_price: usd(1000), ends_at: fromNow(DAY_MS) };
    for (const next of [null, { ...sale, ends_at: fromNow(80 * DAY_MS) }]) {
      const { public_id } = await publish(seller, { price: usd(500), sale });
      changed.push(await ok(seller, "updateOffer", { public_id, sale: next }));
    }
    for (const offer of changed) {
      const { propose } = await talkAbout(offer, seller, buyer);
      expect([verdict(await propose(seller, 899)), verdict(await propose(seller, 900))]).toEqual([
        BEYOND,
        "201",
      ]);
    }
  });

  it("is not lifted by counting from today's prices, which also covers withdrawn offers", async () => {
    const { seller, buyer, offer } = await newTalk(admin, { sku: "W-1" });
    await limit(admin, seller, { max_discount_percent: 10 });
    await ok(seller, "withdrawOffer", { public_id: offer.public_id });
    const alone = await call(admin, "setDealLimits", {
      id: seller.participant_id,
      from_current_prices: true,
    });
    expect(verdict(alone)).toBe("400 invalid_request");
    await limit(admin, seller, { max_discount_percent: 10, from_current_prices: true });
    const { propose } = await talkAbout(
      await publish(seller, { sku: "W-1", price: usd(500) }),
      seller,
      buyer,
    );
    expect([verdict(await propose(seller, 449)), verdict(await propose(seller, 450))]).toEqual([
      BEYOND,
      "201",
    ]);
  });

  it("tells the owner who is asked what it counts from, and when allowing would do nothing", async () => {
    const { seller, offer } = await newTalk(admin);
    const person = await ownerOf(admin, seller);
    await limit(admin, seller, { max_discount_percent: 10 });
    await ok(seller, "updateOffer", { public_id: offer.public_id, price: usd(500) });
    const { propose } = await talkAbout(offer, seller, await newHaggler(admin));
    const { body } = (await propose(seller, 500)).body.ask_owner_for.request;
    const { approval_url } = await ok(seller, "createAuthorizationRequest", body);
    expect((await person.get(approval_url)).text).toMatch(/asking price was: \$500.*counts from \$1,000/s);
    await ok(seller, "updateOffer", { public_id: offer.public_id, title: "A gold watch" });
    expect((await person.get(approval_url)).text).toContain("allowing it would do nothing");
  });

  it("counts from the prices as they were when it began, until its owner says today's", async () => {
    const { seller, offer } = await newTalk(admin);
    const person = await ownerOf(admin, seller);
    const save = (fields) => person.submit(`${person.page}/deals`, "setMyDealLimit", fields);
    const ask = (amount) => ok(seller, "updateOffer", { public_id: offer.public_id, price: usd(amount) });
    async function expectLeast(amount) {
      const { propose } = await talkAbout(offer, seller, await newHaggler(admin));
      const tries = [await propose(seller, amount - 0.01), await propose(seller, amount)];
      expect(tries.map(verdict)).toEqual([BEYOND, "201"]);
    }
    await ask(800);
    await save({ max_discount_percent: "10" });
    await expectLeast(720);
    await ask(500);
    await save({ max_discount_percent: "20" });
    await expectLeast(640);
    await save({ max_discount_percent: "20", from_current_prices: "true" });
    await expectLeast(400);
  });

  it("holds for a buyer through a narrower key, a renewal and a conversion, and where no rate converts", async () => {
    const { buyer, seller, propose, accept } = await newTalk(admin);
    await limit(admin, buyer, { max_price: { amount: 700, currency: "EUR" } });
    expect(verdict(await propose(buyer, 1))).toBe(BEYOND);
    await ok(admin, "setCurrencyRates", {
      base: "EUR",
      date: fromNow(0).slice(0, 10),
      rates: { USD: "1.25" },
    });
    const narrow = await ok(buyer, "createNarrowerKey", { label: "Haggler", scopes: ["deals:write"] });
    expect([verdict(await propose(narrow, 875)), verdict(await propose(narrow, 876))]).toEqual([
      "201",
      BEYOND,
    ]);
    const renewed = await activate(admin, buyer.invitation, { renewal: true }, "Buyer");
    expect(verdict(await accept(renewed, await propose(seller, 900)))).toBe(BEYOND);
    expect(verdict(await call(renewed, "setDealLimits", { id: buyer.participant_id }))).toBe(
      "401 unauthorized",
    );
  });

  it("is passed for the one deal that the owner approves, at no worse a price, and only once", async () => {
    const talk = await newTalk(admin, { quantity: 5 });
    const { buyer, seller, propose, accept, offer } = talk;
    const person = await ownerOf(admin, buyer);
    const setting = (max_price) => person.submit(`${person.page}/deals`, "setMyDealLimit", { max_price });
    expect([
      (await setting("800")).status,
      (await setting("1.000 USD")).status,
      (await setting("usd 800")).status,
    ]).toEqual([400, 400, 303]);
    const { method, url, body } = (await propose(buyer, 900)).body.ask_owner_for.request;
    const { approval_url } = (await send(method, url, { as: buyer, body })).body;
    expect((await person.get(approval_url)).text).toMatch(/pay up to <strong>\$900.*A plain watch/s);
    await person.submit(approval_url, "approveRequest");
    expect([
      verdict(await propose(buyer, 901)),
      verdict(await (await talkAbout(offer, seller, buyer)).propose(buyer, 900)),
    ]).toEqual([BEYOND, BEYOND]);
    await ok(seller, "completeDeal", { id: (await talk.hold(900)).id });
    const next = await propose(seller, 900);
    expect(verdict(await accept(buyer, next))).toBe(BEYOND);
    await person.submit(`${person.page}/conversations/${talk.id}`, "acceptProposal");
    expect((await person.get(`${person.page}/deals`)).text).toContain("Held until");
  });

  it("is told to neither side, and nor is who the other is", async () => {
    const talk = await newTalk(admin);
    const { id, buyer, seller, offer, propose, accept } = talk;
    await limit(admin, buyer, { max_price: usd(937.77) });
    await limit(admin, seller, { max_discount_percent: 11.33 });
    const sellers = [await accept(seller, await propose(buyer, 100))];
    const buyers = [
      await accept(buyer, await propose(seller, 990)),
      await call(buyer, "getOffer", { public_id: offer.public_id }),
    ];
    await talk.hold(900);
    for (const [as, other, seen] of [
      [seller, buyer, sellers],
      [buyer, seller, buyers],
    ]) {
      for (const name of ["listEvents", "listDeals", "listContactRequests"]) seen.push(await call(as, name));
      seen.push(await call(as, "listProposals", { id }));
      const secrets = [
        other.participant_id,
        other.key_id,
        other.agent_id,
        other.invitation.display_name,
        "937\\.77",
        "11\\.33[^\\dZ]",
      ];
      expect(seen.map(({ text }) => text).join()).not.toMatch(new RegExp(secrets.join("|")));
    }
  });
});

it("keeps records in bands, counting a partner once and no outcome", async () => {
  const talk = await newTalk(admin, { quantity: 9 });
  const { seller, buyer, offer } = talk;
  const record = async () => (await ok(undefined, "getOffer", { public_id: offer.public_id })).seller_record;
  expect(await record()).toEqual({
    on_market: "under_a_month",
    answered: null,
    answers_within: null,
    confirmed_partners: "none",
  });
  for (let count = 0; count < 5; count += 1) {
    const again = await talkAbout(offer, seller, buyer);
    await ok(seller, "sendMessage", { id: again.id, body: "Hello" });
    if (count < 3) await ok(buyer, "sendMessage", { id: again.id, body: "Hello" });
    const { id } = await again.hold();
    await ok(seller, "completeDeal", { id });
    await ok(buyer, "reportOutcome", { id: again.id, outcome: "problem" });
    await ok(buyer, "confirmDeal", { id });
  }
  const unanswered = await ask(buyer, offer);
  expect(await record()).toMatchObject({
    answered: "nearly_all",
    answers_within: "an_hour",
    confirmed_partners: "1_to_4",
  });
  travel(3 * DAY_MS);
  expect((await record()).answered).toBe("most");
  expect((await ok(seller, "getContactRequest", { id: unanswered.id })).buyer_record).toMatchObject({
    answered: "most",
    answers_within: "an_hour",
    confirmed_partners: "1_to_4",
  });
  expect(await ok(buyer, "getContactRequest", { id: unanswered.id })).not.toHaveProperty("buyer_record");
});
