import { describe, expect, it } from "vitest";
import { newAdministrator, newBuyer, newSeller } from "../support/actors.ts";
import { DAY_MS, HOUR_MS, travel } from "../support/clock.ts";
import { beforeCommit, rows } from "../support/database.ts";
import { call, ok, race, verdict } from "../support/http.ts";
import { publish, publishMany, usd } from "../support/offers.ts";
import { ask, eventsOf, newConversation } from "../support/trade.ts";

const admin = await newAdministrator();

async function newMarket() {
  const [seller, buyer] = await Promise.all([newSeller(admin), newBuyer(admin)]);
  const offer = await publish(seller);
  const tryAsking = (fields, options) =>
    call(buyer, "createContactRequest", { public_id: offer.public_id, message: "Hello", ...fields }, options);
  return { seller, buyer, offer, tryAsking };
}

describe("a contact request", () => {
  it("reaches the seller's inbox and feed, with the offer as it stood", async () => {
    const { seller, buyer, offer, tryAsking } = await newMarket();
    const { id } = (await tryAsking({ proposed_price: usd(900) })).body;
    await ok(seller, "updateOffer", { public_id: offer.public_id, title: "Renamed", price: usd(5) });

    const [received] = (await ok(seller, "listContactRequests", { direction: "received", status: "pending" }))
      .items;
    const asAsked = { title: "A plain watch", price: usd("1000.00") };
    expect(received).toMatchObject({ id, message: "Hello", proposed_price: usd("900.00"), offer: asAsked });
    const { notification_id } = received;
    expect(await eventsOf(seller, "contact_request.received")).toEqual([
      { contact_request_id: id, public_id: offer.public_id, notification_id },
    ]);
    expect((await ok(buyer, "listContactRequests")).items).toEqual([
      { ...received, direction: "sent", notification_id: undefined, buyer_record: undefined },
    ]);
    expect((await ok(buyer, "listContactRequests", { direction: "received" })).items).toEqual([]);
  });

  it("is one request and one notification however many race", async () => {
    const { seller, tryAsking } = await newMarket();
    const { answers, tally } = await race(20, () => tryAsking());
    expect(tally).toEqual({ 201: 1, 200: 19 });
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
    expect(verdict(await tryAsking({ proposed_price: usd(1) }))).toBe("409 contact_request_pending");
    expect((await ok(seller, "listNotifications")).items).toHaveLength(1);
    expect(await eventsOf(seller)).toHaveLength(1);
  });

  it("needs 1 to 1,000 characters, and someone else's offer that is public at the commit", async () => {
    const { seller, offer, tryAsking } = await newMarket();
    const { public_id } = offer;
    for (const message of [" ", "x".repeat(1001)])
      expect(verdict(await tryAsking({ message }))).toBe("400 invalid_request");
    await rows(
      `update api_keys set scopes = json_insert(scopes, '$[#]', 'contact_requests:write') where id = ?`,
      seller.key_id,
    );
    expect(verdict(await call(seller, "createContactRequest", { public_id, message: "Me" }))).toBe(
      "409 own_offer",
    );
    const sale = beforeCommit(() => ok(seller, "markOfferSold", { public_id }));
    expect(verdict(await tryAsking({ message: "😀".repeat(1000) }, sale))).toBe("404 not_found");
  });

  it("is limited to 50 in a rolling day, also in a race", async () => {
    const { seller, tryAsking } = await newMarket();
    const ids = await publishMany(seller, Array(56).fill({}));
    travel(0);
    const { tally } = await race(55, (index) => tryAsking({ public_id: ids[index] }));
    expect(tally).toEqual({ 201: 50, "429 contact_limit_reached": 5 });
    travel(23 * HOUR_MS);
    expect((await tryAsking({ public_id: ids[55] })).headers.get("Retry-After")).toBe("3600");
    travel(HOUR_MS);
    expect(verdict(await tryAsking({ public_id: ids[55] }))).toBe("201");
  });

  it("is declined by its seller or withdrawn by its buyer, once, and can then be sent anew", async () => {
    const { seller, buyer, offer } = await newMarket();
    const { id } = await ask(buyer, offer);
    expect(verdict(await call(buyer, "declineContactRequest", { id }))).toBe("404 not_found");
    expect(verdict(await call(seller, "declineContactRequest", { id, reason: "Call me" }))).toBe(
      "400 invalid_request",
    );
    await ok(seller, "declineContactRequest", { id, reason: "spam" });
    expect(await eventsOf(buyer, "contact_request.declined")).toMatchObject([
      { contact_request_id: id, reason: "spam" },
    ]);
    expect(verdict(await call(buyer, "withdrawContactRequest", { id }))).toBe(
      "409 contact_request_not_pending",
    );

    const again = await ask(buyer, offer);
    const withdrawal = beforeCommit(() => ok(buyer, "withdrawContactRequest", { id: again.id }));
    const late = await call(seller, "declineContactRequest", { id: again.id }, withdrawal);
    expect([verdict(late), late.body.request_status]).toEqual([
      "409 contact_request_not_pending",
      "withdrawn",
    ]);
    expect(await eventsOf(seller, "contact_request.withdrawn")).toHaveLength(1);
  });

  it("does not expire by itself", async () => {
    const { buyer, offer } = await newMarket();
    const { id } = await ask(buyer, offer);
    travel(29 * DAY_MS);
    expect((await ok(buyer, "getContactRequest", { id })).status).toBe("pending");
  });

  it.each(["markOfferSold", "withdrawOffer", "takeDownOffer"])(
    "is declined by %s, which tells open conversations",
    async (id) => {
      const { seller, buyer, offer, conversation } = await newConversation(admin);
      const waiting = await newBuyer(admin);
      const request = await ask(waiting, offer);
      const { public_id } = offer;
      await (id === "takeDownOffer"
        ? ok(admin, id, { public_id, reason: "Test" })
        : ok(seller, id, { public_id }));
      const declined = await ok(waiting, "getContactRequest", { id: request.id });
      expect(declined).toMatchObject({ status: "declined", decline_reason: "offer_unavailable" });
      expect(await eventsOf(waiting, "contact_request.declined")).toHaveLength(1);
      expect(await eventsOf(buyer, "conversation.offer_unavailable")).toMatchObject([
        { conversation_id: conversation.id },
      ]);
      expect(await eventsOf(seller, "offer.taken_down")).toHaveLength(id === "takeDownOffer" ? 1 : 0);
    },
  );
});
