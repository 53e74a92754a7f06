import { describe, expect, it } from "vitest";
import { newAdministrator, newOperator, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow, SECOND_MS, travel } from "../support/clock.ts";
import { rows } from "../support/database.ts";
import { allPages, call, ok, send, usageOf, verdict } from "../support/http.ts";
import { idsOf, publish } from "../support/offers.ts";
import { signIn } from "../surfaces/console-session.ts";

const admin = await newAdministrator();
const seller = await newSeller(admin);

const takeDown = ({ public_id }) => ok(admin, "takeDownOffer", { public_id, reason: "Counterfeit" });
const restore = ({ public_id }) => call(admin, "restoreOffer", { public_id, reason: "Genuine" });
const isPublic = async ({ public_id }) => (await call(undefined, "getOffer", { public_id })).status === 200;

describe("restoring an offer", () => {
  it("makes it public again, tells its seller, and works once", async () => {
    const offer = await publish(seller, { title: "Wronged" });
    await takeDown(offer);
    expect((await restore(offer)).body).toMatchObject({
      status: "active",
      takedown: null,
      expires_at: offer.expires_at,
    });
    expect(idsOf((await ok(undefined, "searchOffers", { q: "wronged" })).items)).toEqual([offer.public_id]);
    const { items } = await ok(seller, "listEvents");
    expect(items.map(({ type }) => type)).toEqual(["offer.taken_down", "offer.restored"]);
    expect(verdict(await restore(offer))).toBe("409 invalid_offer_state");
  });

  const stock =
    (available) =>
    ({ sku }) =>
      ok(seller, "upsertOffers", { offers: [{ sku, available }] });
  const act =
    (id, more) =>
    ({ public_id }) =>
      ok(seller, id, { public_id, ...more });

  it.each([
    ["paused before", [act("pauseOffer"), takeDown], "paused"],
    ["paused meanwhile", [takeDown, act("pauseOffer")], "paused"],
    ["sold meanwhile", [takeDown, act("markOfferSold")], "sold"],
    ["left without a title", [takeDown, act("updateOffer", { title: null })], "paused"],
    ["out of stock meanwhile", [takeDown, stock(false)], "paused"],
    ["out of stock before", [stock(false), takeDown, stock(true)], "paused"],
    ["imported meanwhile", [takeDown, stock(true)], "active"],
    ["past its date", [takeDown, () => travel(2 * DAY_MS)], "expired"],
  ])("undoes only the takedown of one that was %s", async (sku, steps, status) => {
    const offer = await publish(seller, { sku, expires_at: fromNow(DAY_MS) });
    for (const step of steps) await step(offer);
    expect(await isPublic(offer)).toBe(false);
    expect([(await restore(offer)).body.status, await isPublic(offer)]).toEqual([
      status,
      status === "active",
    ]);
  });

  it("is offered beside each takedown in the list, and in the console", async () => {
    const [first, second] = [await publish(seller), await publish(seller)];
    await takeDown(second);
    travel(SECOND_MS);
    await takeDown(first);
    const listed = () => allPages(admin, "listTakedowns", { limit: 1 });
    expect(await listed()).toMatchObject([
      { public_id: first.public_id, reason: "Counterfeit", title: "A plain watch" },
      { public_id: second.public_id },
    ]);
    const { submit } = await signIn(await newOperator(admin, ["offers:takedown"]));
    await submit("/console/takedown", "restoreOffer", { reason: "Genuine" });
    expect([idsOf(await listed()), await isPublic(first)]).toEqual([[second.public_id], true]);
  });
});

describe("cached pages", () => {
  const cached = (url) => send("GET", url, { cached: true });
  async function cachedOffer(fields) {
    const [owner, brand] = [await newSeller(admin), `b${crypto.randomUUID().slice(0, 8)}`];
    const { public_id } = await publish(owner, { brand, ...fields });
    const urls = [
      `/api/v1/offers?brand=${brand}`,
      `/catalog/watches/brands/${brand}/index.json`,
      `/offers?brand=${brand}`,
    ];
    const showing = async () =>
      (await Promise.all(urls.map(cached))).filter(({ text }) => text.includes(public_id)).length;
    expect(await showing()).toBe(urls.length);
    return { owner, public_id, showing, search: urls[0] };
  }

  it.each(["pauseOffer", "markOfferSold", "withdrawOffer"])("lose an offer at once after %s", async (id) => {
    const { owner, public_id, showing } = await cachedOffer();
    await ok(owner, id, { public_id });
    expect(await showing()).toBe(0);
  });

  it("follow a takedown, a restoration and a suspension at once", async () => {
    const offer = await cachedOffer();
    await takeDown(offer);
    expect(await offer.showing()).toBe(0);
    await restore(offer);
    expect(await offer.showing()).toBe(3);
    const id = offer.owner.participant_id;
    await ok(admin, "setParticipantStatus", { id, status: "suspended", reason: "Test" });
    expect(await offer.showing()).toBe(0);
  });

  it("lose an offer as it expires", async () => {
    const { showing } = await cachedOffer({ expires_at: fromNow(10 * SECOND_MS) });
    travel(10 * SECOND_MS);
    expect(await showing()).toBe(0);
  });

  it("cost a busy isolate no round trip, and follow another isolate's change within two seconds", async () => {
    travel(0);
    const { public_id, search } = await cachedOffer();
    for (let step = 0; step < 8; step += 1) {
      travel(SECOND_MS / 2);
      expect(usageOf(await cached(search)).calls).toBe(0);
    }
    // What a command in another isolate leaves behind.
    await rows("update offers set expires_at = '2000' where public_id = ?", public_id);
    await rows("insert into cache_version values (1, 1) on conflict do update set version = version + 1");
    travel(2 * SECOND_MS);
    expect((await cached(search)).body.items).toEqual([]);
  });
});
