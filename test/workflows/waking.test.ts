import { Webhook } from "standardwebhooks";
import { describe, expect, it, vi } from "vitest";
import { newAdministrator, newBuyer, newSeller } from "../support/actors.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, travel } from "../support/clock.ts";
import { newTalk, talkAbout } from "../support/deals.ts";
import { call, ok, runCron, usageOf } from "../support/http.ts";
import { publish, publishMany } from "../support/offers.ts";
import { mailing, mailTo, ownerOf } from "../support/owners.ts";
import { newPassport } from "../support/passports.ts";
import { ask, eventsOf, grant } from "../support/trade.ts";

const admin = await newAdministrator();

const say = (as, { id }, body = "Hello", options) => ok(as, "sendMessage", { id, body }, options);

describe("a waiting poll", () => {
  const cursorOf = async (as) => (await ok(as, "listEvents", { limit: 100 })).next_cursor;

  it("answers at its next look after a message", async () => {
    const talk = await newTalk(admin);
    const waiting = call(talk.buyer, "listEvents", { after: await cursorOf(talk.buyer), wait: 25 });
    await scheduler.wait(300);
    await say(talk.seller, talk);
    const answer = await waiting;
    expect(answer.body.items.map(({ type }) => type)).toEqual(["message.received"]);
    expect(usageOf(answer).calls).toBeLessThan(10);
  });

  it("gives nothing to a key that was revoked meanwhile", async () => {
    const talk = await newTalk(admin);
    const waiting = call(talk.buyer, "listEvents", { after: await cursorOf(talk.buyer), wait: 25 });
    await scheduler.wait(300);
    await ok(admin, "revokeKey", { key_id: talk.buyer.key_id });
    await say(talk.seller, talk);
    expect((await waiting).body.items ?? []).toEqual([]);
  });

  it("reads under 200 rows in 25 idle seconds, with a history behind it", async () => {
    const talk = await newTalk(admin);
    for (let count = 0; count < 40; count += 1) await say(talk.buyer, talk);
    const after = await cursorOf(talk.seller);
    const real = globalThis.setTimeout;
    vi.spyOn(globalThis, "setTimeout").mockImplementation((run, ms) => real(run, ms === 1000 ? 0 : ms));
    const answer = await call(talk.seller, "listEvents", { after, wait: 25 });
    expect([answer.body, usageOf(answer).calls]).toEqual([{ items: [], next_cursor: after }, 27]);
    expect(usageOf(answer).read).toBeLessThan(200);
  });
});

describe("a webhook", () => {
  /** Receivers by host, each of which verifies with the library. */
  function receivers() {
    const hosts = new Map();
    vi.spyOn(globalThis, "fetch").mockImplementation(async (url, { headers, body }) => {
      const receiver = hosts.get(new URL(url).host);
      if (!receiver || receiver.isDown) return new Response(null, { status: 503 });
      receiver.got.push(new Webhook(receiver.secret).verify(body, Object.fromEntries(headers)));
      return new Response();
    });
    return async (as) => {
      const host = `${crypto.randomUUID()}.example`;
      const { secret } = await ok(as, "setMyWebhook", { url: `https://${host}/souk` });
      return hosts.set(host, { secret, got: [] }).get(host);
    };
  }

  it("gets signed ids at once, and only what its key may read", async () => {
    const listen = receivers();
    const talk = await newTalk(admin);
    const narrow = await ok(talk.seller, "createNarrowerKey", {
      label: "Stock",
      scopes: ["offers:read", "offers:write"],
    });
    const [whole, partial] = [await listen(talk.seller), await listen(narrow)];
    const { body } = await talk.propose(talk.buyer, 900, { note: "Words" });
    await ok(admin, "takeDownOffer", { public_id: talk.offer.public_id, reason: "Fake" });
    expect(whole.got[0]).toEqual({
      type: "proposal.made",
      timestamp: body.created_at,
      sequence: expect.any(Number),
      data: { conversation_id: talk.id, proposal_id: body.id },
    });
    expect(partial.got.map(({ type }) => type)).toEqual(["offer.taken_down"]);
    await ok(admin, "revokeKey", { key_id: talk.seller.key_id });
    const told = whole.got.length;
    await say(talk.buyer, talk);
    await runCron();
    expect(whole.got).toHaveLength(told);
  });

  it("that is down for an hour then gets every event in order, and delays nobody else", async () => {
    const listen = receivers();
    const talk = await newTalk(admin);
    const earlier = (await eventsOf(talk.seller)).length;
    const [down, up] = [await listen(talk.seller), await listen(talk.buyer)];
    down.isDown = true;
    for (let minutes = 0; minutes < 60; minutes += 5) {
      await Promise.all([say(talk.buyer, talk), say(talk.buyer, talk), grant(admin, talk.seller, 1)]);
      await say(talk.seller, talk);
      expect(up.got).toHaveLength(minutes / 5 + 1);
      travel(5 * MINUTE_MS);
      await runCron();
    }
    expect(await ok(talk.seller, "getMyWebhook")).toMatchObject({
      status: "failing",
      attempts: expect.arrayContaining([expect.objectContaining({ error: "http_503" })]),
    });
    down.isDown = false;
    travel(5 * MINUTE_MS);
    await runCron();
    expect(down.got.map(({ sequence }) => sequence)).toEqual(
      (await eventsOf(talk.seller)).slice(earlier).map(({ sequence }) => sequence),
    );
    expect([down.got.length, (await ok(talk.seller, "getMyWebhook")).status]).toEqual([36, "active"]);
  });

  it("wakes a Passport after its key's hour, and loses nothing when it is set again", async () => {
    const listen = receivers();
    const passport = await newPassport();
    const keyOf = async () => ok(undefined, "createPassportKey", await passport.keyRequest());
    const { seller, offer } = await newTalk(admin);
    const holder = await keyOf();
    const first = await listen(holder);
    const talk = await talkAbout(offer, seller, holder);
    travel(DAY_MS);
    await say(seller, talk);
    first.isDown = true;
    await say(seller, talk);
    const second = await listen(await keyOf());
    await runCron();
    expect([first.got.length, second.got.map(({ type }) => type)]).toEqual([2, ["message.received"]]);
  });
});

describe("e-mail", () => {
  const sending = { settings: mailing };
  async function later() {
    travel(5 * MINUTE_MS);
    await runCron(mailing);
  }

  it("about fifty requests in a minute is at most three, with every artifact, the offers' names and the owner's page", async () => {
    const seller = await newSeller(admin);
    const person = await ownerOf(admin, seller);
    await person.submit("/account", "setMailTopics", { questions: "on", messages: "on" });
    await ok(seller, "requestEmailVerification", {}, sending);
    await ok(undefined, "confirmNotificationEmail", {
      token: /token=(\w+)/.exec(mailTo(person.email).at(-1).text)[1],
      consent: true,
    });
    const [before, buyer] = [mailTo(person.email).length, await newBuyer(admin)];
    const ids = await publishMany(seller, Array(50).fill({ title: "A named watch" }));
    for (const group of [ids.slice(0, 20), ids.slice(20, 21), ids.slice(21)]) {
      await Promise.all(
        group.map((public_id) =>
          ok(buyer, "createContactRequest", { public_id, message: "Private words" }, sending),
        ),
      );
      travel(25_000);
      await runCron(mailing);
    }
    for (const _round of [1, 2, 3]) await later();
    const texts = mailTo(person.email)
      .slice(before)
      .map(({ text }) => text);
    expect(texts.length).toBeLessThanOrEqual(3);
    expect([
      texts.join("\n").match(/^eyJ\S+$/gm).length,
      new Set(texts.join("\n").match(/^eyJ\S+$/gm)).size,
    ]).toEqual([50, 50]);
    expect(texts[0]).toMatch(new RegExp(`${person.page}/questions.*A named watch`, "s"));
    expect(texts.join()).not.toContain("Private words");
  });

  it("tells an owner of the topics that they chose, a burst as one digest, and not of their own side's steps", async () => {
    const talk = await newTalk(admin);
    const person = await ownerOf(admin, talk.seller);
    const digests = () =>
      mailTo(person.email)
        .filter(({ subject }) => subject === "News on Souk")
        .map(({ text }) => text.split("\n")[0]);
    await say(talk.buyer, talk, "Before", sending);
    await person.submit("/account", "setMailTopics", { messages: "on", proposals: "on" });
    await talk.propose(talk.seller, 950, {}, sending);
    await ask(talk.buyer, await publish(talk.seller));
    await later();
    expect(digests()).toEqual([]);
    for (let count = 0; count < 10; count += 1) await say(talk.buyer, talk, "Hello", sending);
    await talk.propose(talk.buyer, 900, {}, sending);
    await later();
    travel(HOUR_MS);
    await later();
    expect(digests()).toEqual(["New: 1 message.", "New: 9 messages, 1 step in a proposal or deal."]);
  });
});
