import { beforeEach, describe, expect, it, vi } from "vitest";
import { activate, newAdministrator, newSeller } from "../support/actors.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS, travel } from "../support/clock.ts";
import { beforeCommit, dumpText, rows } from "../support/database.ts";
import { allPages, call, ok, runCron, verdict } from "../support/http.ts";
import { logLines } from "../support/log.ts";
import { publish } from "../support/offers.ts";

const admin = await newAdministrator();

const item = (n, price = 10, stock = 1) => `K-${n},Kettle ${n},${price},${stock}`;
const items = (count) => Array.from({ length: count }, (_, n) => item(n));
const csv = (lines) => ["SKU,Title,Price,Stock", ...lines].join("\n");

/** What each host answers, and what it was asked. */
const shops = new Map();
beforeEach(() => {
  shops.clear();
  vi.spyOn(globalThis, "fetch").mockImplementation(async (url, { headers }) => {
    const shop = shops.get(new URL(url).host);
    if (!shop) throw new Error("No such shop");
    shop.requests.push({ url, headers: new Headers(headers) });
    return typeof shop.file === "function" ? shop.file(new Headers(headers)) : new Response(shop.file);
  });
});

function newShop(file) {
  const shop = { host: `shop-${crypto.randomUUID()}.example`, file, requests: [] };
  shops.set(shop.host, shop);
  return shop;
}

async function newFeed(file, { seller: given, url = (host) => `https://${host}/stock`, ...fields } = {}) {
  const seller = given ?? (await newSeller(admin));
  const shop = newShop(file);
  const terms = { url: url(shop.host), category: "kettles", country: "US", currency: "USD", ...fields };
  const { id } = await ok(seller, "createFeed", terms);
  const offers = async () =>
    Object.fromEntries(
      (await allPages(seller, "listMyOffers", { limit: 100 })).map((offer) => [offer.sku, offer]),
    );
  return {
    id,
    seller,
    shop,
    offers,
    run: (as = seller, options = {}) => ok(as, "runFeed", { id }, options),
    latest: async (as = seller) => (await ok(as, "listFeedRuns", { id })).items[0],
    active: async () => Object.values(await offers()).filter(({ status }) => status === "active").length,
    events: async () => (await ok(seller, "listEvents")).items.filter(({ type }) => type.startsWith("feed.")),
  };
}

describe("a feed", () => {
  it("is pulled on schedule, and follows a changed price, a sold item and a new one", async () => {
    const feed = await newFeed(csv(items(10)), { every_hours: 2 });
    await runCron();
    const first = await feed.offers();
    expect([await feed.active(), first["K-0"].price.amount]).toEqual([10, "10.00"]);

    feed.shop.file = csv([item(0, 12), item(1, 10, 0), ...items(9).slice(2), item(99)]);
    travel(HOUR_MS);
    await runCron();
    expect(feed.shop.requests).toHaveLength(1);
    travel(HOUR_MS);
    await runCron();
    const later = await feed.offers();
    expect(later["K-0"]).toMatchObject({ public_id: first["K-0"].public_id, price: { amount: "12.00" } });
    expect(["K-1", "K-9", "K-99"].map((sku) => later[sku].status)).toEqual(["paused", "paused", "active"]);
    expect((await feed.latest()).report).toMatchObject({
      rows: 10,
      created: 1,
      updated: 2,
      unchanged: 7,
      unlisted: 1,
    });

    feed.shop.file = csv(items(10));
    await feed.run();
    expect((await feed.offers())["K-9"].status).toBe("active");
    const audited = await rows(
      "select distinct principal_id, reason from audit_events where operation = 'pullFeed' and resource_id = ?",
      feed.id,
    );
    expect(audited).toEqual(
      Array(3).fill({ principal_id: feed.seller.participant_id, reason: expect.any(String) }),
    );
  });

  it("writes no offer when unchanged, and asks conditionally but for once a day", async () => {
    const file = (headers) =>
      headers.get("If-None-Match") === '"1"'
        ? new Response(null, { status: 304 })
        : new Response(csv(items(3)), { headers: { ETag: '"1"' } });
    const feed = await newFeed(file);
    await feed.run();
    const before = await feed.offers();
    expect((await feed.run()).status).toBe("not_modified");
    travel(DAY_MS);
    expect(await feed.run()).toMatchObject({ status: "succeeded", report: { unchanged: 3 } });
    expect(await feed.offers()).toEqual(before);
  });

  it("keeps each look-alike's offer when another goes, and counts a product's rows", async () => {
    const brooch = (color) => ({ title: "Brooch", description: `A ${color} stone`, price: 20 });
    const feed = await newFeed(JSON.stringify(["blue", "red", "green", "pink"].map(brooch)));
    await feed.run();
    const before = await feed.offers();
    feed.shop.file = JSON.stringify(["pink", "green", "red"].map(brooch));
    expect((await feed.run()).report).toMatchObject({ created: 0, unchanged: 3, unlisted: 1 });
    const paused = Object.values(await feed.offers()).filter(({ status }) => status === "paused");
    expect(paused.map(({ sku }) => before[sku].description)).toEqual(["A blue stone"]);

    const header = "ID,Type,SKU,Name,Published,Regular price,In stock?,Parent,Attribute 1 value(s)";
    const shop = await newFeed(
      [header, "1,variable,T,Tee,1,,1,,", "2,variation,T-S,Tee - S,1,9,1,T,S"].join("\n"),
    );
    expect((await shop.run()).report).toMatchObject({ rows: 2, created: 1, merged: 1 });
  });

  it.each([
    ["Invalid token: /stock?token=SECRET-TOKEN", /Add `map` \{"COLUMN": "title"\}.*"Invalid token: …"/],
    [csv([item(0, ""), item(1, "")]), /No row can be read. The first is line 2: Price/],
    [new Uint8Array([0x1f, 0x8b, 8, 0]), /is compressed/],
  ])("says what is wrong with a file, and never quotes its URL's secrets (%#)", async (file, message) => {
    const feed = await newFeed(file, { url: (host) => `https://${host}/stock?token=SECRET-TOKEN` });
    expect(await feed.run()).toMatchObject({
      status: "failed",
      report: { error: { message: expect.stringMatching(message) } },
    });
    expect(await dumpText()).not.toContain("SECRET-TOKEN");
  });

  it("touches only its own offers, and leaves a rejected row's offer as it is", async () => {
    const feed = await newFeed(csv(items(4)));
    const { seller } = feed;
    await publish(seller, { sku: "BY-HAND" });
    await feed.run();
    const other = await newFeed(csv([item(0, 99), item(50)]), { seller });
    const { report } = await other.run();
    expect(report.problems).toMatchObject([{ line: 2, problems: [{ code: "offer_of_another_feed" }] }]);

    feed.shop.file = csv([item(0, "soon"), ...items(4).slice(1)]);
    expect((await feed.run()).report).toMatchObject({ rejected: 1, unchanged: 3, unlisted: 0 });
    expect([await feed.active(), (await feed.offers())["K-0"].price.amount]).toEqual([6, "10.00"]);
    expect((await feed.events()).at(-1)).toMatchObject({ type: "feed.rows_rejected", data: { count: 1 } });

    await ok(seller, "deleteFeed", { id: feed.id });
    expect((await other.run()).report).toMatchObject({ updated: 1, rejected: 0 });
  });

  it("takes a map, and is read anew when that changes", async () => {
    const feed = await newFeed("Code,Was,Wieviel\nK-1,Kettle,10");
    expect((await feed.run()).report.error.message).toContain("`map`");
    await ok(feed.seller, "updateFeed", {
      id: feed.id,
      map: { Code: "sku", Was: "title", Wieviel: "price" },
    });
    await runCron();
    expect(await feed.active()).toBe(1);
    for (const fields of [{ map: ["Code=colour_of_money"] }, { encoding: "klingon" }])
      expect(verdict(await call(feed.seller, "updateFeed", { id: feed.id, ...fields }))).toBe(
        "400 invalid_request",
      );
  });
});

describe("a bad file changes nothing, and the seller is told", () => {
  const endless = () =>
    new Response(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(2 ** 20)) }));
  const brokenOff = () =>
    new Response(new ReadableStream({ start: (stream) => stream.error(new Error("Reset")) }));

  it.each([
    ["http_503", () => new Response(null, { status: 503 })],
    ["connection_failed", brokenOff],
    ["too_large", () => new Response("x", { headers: { "Content-Length": String(2 ** 30) } })],
    ["too_large", endless],
    ["unreadable_file", `${csv(items(2))}\nK-7,"Kettle,10,1\nK-8,Kettle,10,1`],
    ["unreadable_file", "<!DOCTYPE html><title>Sign in</title>"],
    ["url_not_allowed", () => Response.redirect("https://printer.internal/stock", 302)],
    ["url_not_allowed", () => Response.redirect("http://plain.example/stock", 302)],
    ["too_many_redirects", () => new Response(null, { status: 307, headers: { Location: "/again" } })],
  ])("%s", async (code, file) => {
    const feed = await newFeed(csv(items(4)));
    await feed.run();
    const before = await feed.offers();
    feed.shop.file = file;
    await feed.run();
    expect(await feed.latest()).toMatchObject({ status: "failed", report: { error: { code } } });
    expect(await feed.events()).toMatchObject([{ type: "feed.failed", data: { feed_id: feed.id, code } }]);
    expect(await feed.offers()).toEqual(before);
  });

  it.each([
    ["empty", csv([]), 0],
    ["empty", "", 0],
    ["empty", "[]", 0],
    ["too_many_paused", csv([item(0, 11), ...items(6).slice(1)]), 6],
    ["too_many_paused", csv([...items(6), ...[6, 7, 8, 9].map((n) => item(n, 10, 0))]), 6],
  ])("%s, until it is confirmed", async (code, file, left) => {
    const feed = await newFeed(csv(items(10)));
    await feed.run();
    const before = await feed.offers();
    feed.shop.file = file;
    const [stale, held] = [await feed.run(), await feed.run()];
    expect(held).toMatchObject({ status: "held", report: { error: { code } } });
    expect((await feed.events()).at(-1)).toMatchObject({ type: "feed.held", data: { run_id: held.id } });
    expect(await feed.offers()).toEqual(before);

    const confirm = ({ id }) => call(feed.seller, "confirmFeedRun", { id: feed.id, run_id: id });
    expect(verdict(await confirm(stale))).toBe("409 feed_run_not_held");
    expect([(await confirm(held)).body.status, await feed.active()]).toEqual(["succeeded", left]);
  });
});

describe("a feed's URL", () => {
  it("is never shown, stored in the clear or logged, and its password goes to no other host", async () => {
    const mirror = newShop("not,a\nstock,file");
    const url = (host) => `https://dealer:p%40ss-one@${host}/path-two/stock.csv?token=token-three`;
    const feed = await newFeed(() => Response.redirect(`https://${mirror.host}/file`, 302), { url });
    const shown = [await feed.run(), await ok(feed.seller, "listFeeds"), await feed.events()];
    expect(feed.shop.requests[0].url).toBe(`https://${feed.shop.host}/path-two/stock.csv?token=token-three`);
    expect(feed.shop.requests[0].headers.get("Authorization")).toBe(`Basic ${btoa("dealer:p@ss-one")}`);
    expect(mirror.requests.map(({ headers }) => headers.get("Authorization"))).toEqual([null]);
    expect(JSON.stringify(shown) + (await dumpText()) + logLines.join()).not.toMatch(
      /ss-one|path-two|token-three/,
    );
  });

  it.each([
    "http://shop.example/a",
    "https://192.0.2.1/a",
    "https://localhost/a",
    "ftp://shop.example/a",
    "stock.csv",
  ])("may not be %s", async (url) => {
    const deployed = { settings: { PUBLIC_ORIGIN: "https://market.example" } };
    expect(verdict(await call(await newSeller(admin), "createFeed", { url }, deployed))).toBe(
      "400 invalid_request",
    );
  });
});

describe("a run that is cut short", () => {
  const crash = (write, after) => {
    let seen = 0;
    return beforeCommit(() => (++seen > after ? Promise.reject(new Error("Killed")) : undefined), {
      write,
      times: 99,
    });
  };

  it.each([
    ["reading", /^insert into "feed_pages"/, 0],
    ["applying", /insert into "offers"/, 500],
  ])("while %s is finished by cron", async (status, write, done) => {
    const feed = await newFeed(csv(items(700)));
    await runCron(crash(write, 1).settings);
    const count = async () =>
      (await rows("select count(*) as n from offers where feed_id = ?", feed.id))[0].n;
    expect([(await feed.latest()).status, await count()]).toEqual([status, done]);
    travel(2 * MINUTE_MS);
    await Promise.all([runCron(), runCron()]);
    expect(await feed.latest()).toMatchObject({
      status: "succeeded",
      report: { rows: 700, created: 700, unchanged: 0 },
    });
    expect([await count(), await rows("select 1 from feed_pages where feed_id = ?", feed.id)]).toEqual([
      700,
      [],
    ]);
  });
});

describe("a feed's authority", () => {
  it("ends with the key that set it up, even as a batch commits, and a live key resumes it", async () => {
    const seller = await newSeller(admin);
    const narrower = await ok(seller, "createNarrowerKey", { label: "Feeds", scopes: ["offers:write"] });
    const feed = await newFeed(csv(items(2)), { seller: narrower });
    const revoke = () => rows("update api_keys set revoked_at = created_at where id = ?", narrower.id);
    await runCron(beforeCommit(revoke, { write: /insert into "offers"/ }).settings);
    await runCron();
    expect((await feed.latest(seller)).report.error.code).toBe("authority_ended");
    expect((await ok(seller, "getFeed", { id: feed.id })).status).toBe("stopped");
    expect((await ok(seller, "listMyOffers")).items).toEqual([]);
    expect((await feed.run(seller)).report.created).toBe(2);
  });

  it.each([
    [{ renewal: true }, "active"],
    [{ recovery: true }, "stopped"],
  ])("after %j is %s", async (terms, status) => {
    const { id, seller } = await newFeed(csv(items(1)));
    await activate(admin, seller.invitation, { renewal: true });
    expect((await ok(await activate(admin, seller.invitation, terms), "getFeed", { id })).status).toBe(
      status,
    );
  });

  it("is not used while the seller is suspended", async () => {
    const feed = await newFeed(csv(items(2)));
    const setStatus = (status) =>
      ok(admin, "setParticipantStatus", { id: feed.seller.participant_id, status, reason: "Test" });
    await setStatus("suspended");
    await runCron();
    expect(feed.shop.requests).toEqual([]);
    await setStatus("active");
    travel(6 * HOUR_MS);
    await runCron();
    expect(await feed.active()).toBe(2);
  });
});
