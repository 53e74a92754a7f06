import { env } from "cloudflare:workers";
import { describe, expect, it, vi } from "vitest";
import { activate, newAdministrator, newSeller } from "../support/actors.ts";
import { HOUR_MS, travel } from "../support/clock.ts";
import { beforeCommit, dumpTables, rows } from "../support/database.ts";
import { call, newAddress, ORIGIN, ok, race, send, verdict } from "../support/http.ts";
import { logLines } from "../support/log.ts";
import { publish, usd, watch } from "../support/offers.ts";

const admin = await newAdministrator();
const seller = await newSeller(admin);

const under = (key) => ({ headers: { "Idempotency-Key": key } });
const countTitled = async (title) => (await rows("select 1 from offers where title = ?", title)).length;

describe("Idempotency-Key", () => {
  it("commits one of 20 racing duplicates, and replays it to the rest", async () => {
    const offer = watch({ title: "Raced", sku: "raced" });
    const { answers, tally } = await race(20, () => call(seller, "createOffer", offer, under("raced")));
    expect(tally).toEqual({ 201: 20 });
    expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
    expect(answers.filter(({ headers }) => !headers.has("Idempotent-Replayed"))).toHaveLength(1);
    expect(await countTitled("Raced")).toBe(1);
  });

  it("knows a request by its meaning, and a key with or without quotes", async () => {
    const first = await call(
      seller,
      "createOffer",
      { title: "One", attributes: { a: 1, b: 2 } },
      under("quoted"),
    );
    const same = await call(
      seller,
      "createOffer",
      { attributes: { b: 2, a: 1 }, title: "One" },
      under('"quoted"'),
    );
    expect(same.body).toEqual(first.body);
    const other = await call(seller, "createOffer", { title: "Two" }, under("quoted"));
    expect(verdict(other)).toBe("422 idempotency_key_reused");
    expect(verdict(await call(seller, "createOffer", {}, under("k".repeat(256))))).toBe(
      "400 invalid_request",
    );
  });

  it("lets a refused call be fixed under its key", async () => {
    const refused = await call(seller, "createOffer", { publish: true }, under("fixed"));
    expect(verdict(refused)).toBe("422 offer_not_ready");
    expect(verdict(await call(seller, "createOffer", { ...watch(), publish: true }, under("fixed")))).toBe(
      "201",
    );
  });

  it("belongs to the principal, whichever key it calls with, for 72 hours", async () => {
    const owner = await newSeller(admin);
    const create = async (as) => (await call(as, "createOffer", {}, under("kept"))).body.public_id;
    travel(0);
    const first = await create(owner);
    expect(await create(seller)).not.toBe(first);
    const recovered = await activate(admin, owner.invitation, { recovery: true });
    expect(verdict(await call(owner, "createOffer", {}, under("kept")))).toBe("401 unauthorized");
    travel(72 * HOUR_MS - 1);
    expect(await create(recovered)).toBe(first);
    travel(1);
    expect(await create(recovered)).toMatch(new RegExp(`^(?!${first})offer_`));
  });
});

describe("a batch", () => {
  it("is a 503 when D1 fails for no known reason, and a retry then finds the one result", async () => {
    const lost = beforeCommit(async (statements) => {
      await env.DB.batch(statements);
      throw new Error("D1_ERROR: internal error");
    });
    const failed = await call(seller, "createOffer", { title: "Lost" }, { ...lost, ...under("lost") });
    expect([verdict(failed), failed.headers.get("Retry-After")]).toEqual([
      "503 temporarily_unavailable",
      "2",
    ]);
    const retried = await call(seller, "createOffer", { title: "Lost" }, under("lost"));
    expect(retried.headers.get("Idempotent-Replayed")).toBe("true");
    expect(await countTitled("Lost")).toBe(1);
  });

  it("leaves nothing when a late statement fails, and tells only the log why", async () => {
    const before = await dumpTables();
    const broken = beforeCommit((statements) => statements.push(env.DB.prepare("select * from nowhere")));
    const answer = await call(
      seller,
      "createOffer",
      { ...watch({ title: "Private" }), publish: true },
      broken,
    );
    expect(verdict(answer)).toBe("500 internal_error");
    expect(answer.text).not.toContain("nowhere");
    expect(JSON.parse(logLines.at(-1))).toMatchObject({ request_id: answer.body.request_id, status: 500 });
    expect(logLines.at(-1)).toContain("nowhere");
    expect(logLines.at(-1)).not.toContain("Private");
    expect(await dumpTables()).toEqual(before);
  });

  it("runs again on top of a concurrent request's change, unless If-Match forbids it", async () => {
    const { public_id } = await publish(seller);
    const concurrent = (title) => beforeCommit(() => ok(seller, "updateOffer", { public_id, title }));
    const merged = await call(seller, "updateOffer", { public_id, price: usd(5) }, concurrent("Theirs"));
    expect(merged.body).toMatchObject({ title: "Theirs", price: usd("5.00"), version: 3 });

    const options = { ...concurrent("Again"), headers: { "If-Match": merged.headers.get("ETag") } };
    expect(verdict(await call(seller, "updateOffer", { public_id, price: usd(6) }, options))).toBe(
      "412 version_conflict",
    );
  });

  it("meets the real call's problem in a dry run", async () => {
    const concurrent = beforeCommit(() => ok(seller, "createOffer", { sku: "contested" }));
    const answer = await call(
      seller,
      "createOffer",
      { sku: "contested" },
      { ...concurrent, headers: { "X-Dry-Run": "true" } },
    );
    expect([verdict(answer), answer.headers.get("X-Dry-Run")]).toEqual(["409 sku_taken", "true"]);
    expect(verdict(await call(seller, "createOffer", {}, { headers: { "X-Dry-Run": "1" } }))).toBe(
      "400 invalid_request",
    );
  });
});

describe("rate limits", () => {
  // A burst of twice the limit and one more passes it even if the limiter's window turns over midway.
  const burst = (start) => race(121, start);

  it("slow down failed authentication by address, and nobody else", async () => {
    const headers = { "CF-Connecting-IP": newAddress() };
    const { answers, tally } = await burst(() => call({ api_key: "guess" }, "getMe", {}, { headers }));
    expect(Object.keys(tally).sort()).toEqual(["401 unauthorized", "429 rate_limited"]);
    expect(tally["401 unauthorized"]).toBeGreaterThanOrEqual(60);
    const limited = answers.find(({ status }) => status === 429);
    expect([limited.headers.get("Retry-After"), limited.body.retry_after]).toEqual(["60", 60]);
    expect(verdict(await call(seller, "getMe", {}, { headers }))).toBe("200");
    expect(verdict(await call({ api_key: "guess" }, "getMe"))).toBe("401 unauthorized");
  });

  it("count by principal where there is one, and otherwise by address", async () => {
    const keys = [];
    const limit = ({ key }) => keys.push(key) && env.PER_MINUTE_600.limit({ key });
    const options = { settings: { PER_MINUTE_600: { limit } }, headers: { "CF-Connecting-IP": "192.0.2.7" } };
    for (const as of [seller, undefined, { api_key: "stale" }]) await ok(as, "searchOffers", {}, options);
    expect(keys).toEqual(
      [`${seller.participant_id} live`, "192.0.2.7", "192.0.2.7"].map((who) => `searchOffers ${who}`),
    );
  });

  it.each([
    [ORIGIN, false],
    ["https://market.example", true],
  ])("with RATE_LIMITS off at %s, apply: %s", async (PUBLIC_ORIGIN, applies) => {
    const options = {
      settings: { PUBLIC_ORIGIN, RATE_LIMITS: "off" },
      headers: { "CF-Connecting-IP": newAddress() },
    };
    const { answers, tally } = await burst(() => call(undefined, "getMe", {}, options));
    expect("429 rate_limited" in tally).toBe(applies);
    expect(answers[0].headers.has("Server-Timing")).toBe(!applies);
  });
});

it("only search and the catalog read a replica, and not when asked for current state", async () => {
  const { public_id } = await publish(seller);
  async function usesReplica(id, input, cached) {
    const withSession = vi.fn((constraint) => env.DB.withSession(constraint));
    const DB = {
      withSession,
      prepare: (sql) => env.DB.prepare(sql),
      batch: (statements) => env.DB.batch(statements),
    };
    await ok(seller, id, input, { settings: { DB }, cached });
    return withSession.mock.calls.length > 0;
  }
  expect([
    await usesReplica("searchOffers", { q: "replica" }, true),
    await usesReplica("getCatalog", {}, true),
  ]).toEqual([true, true]);
  for (const call of [
    ["searchOffers", {}, false],
    ["getOffer", { public_id }, true],
    ["getMe", {}, true],
    ["createOffer", {}, true],
  ]) {
    expect(await usesReplica(...call), call[0]).toBe(false);
  }
});

describe("HTTP", () => {
  it("answers an unknown path and a wrong method with problems", async () => {
    const missing = await send("GET", "https://forged.example/nowhere");
    expect(missing.headers.get("Content-Type")).toBe("application/problem+json");
    expect(missing.body).toMatchObject({
      type: `${ORIGIN}/problems/not_found`,
      status: 404,
      error: "not_found",
    });
    const wrong = await send("PUT", "/api/v1/my/offers");
    expect([verdict(wrong), wrong.headers.get("Allow")]).toEqual([
      "405 method_not_allowed",
      "POST, GET, HEAD",
    ]);
    expect((await send("GET", "/api/v1/my/offers/batch")).headers.get("Allow")).toBe("POST");
  });

  it("shares public reads with any origin, and lets nothing else be kept", async () => {
    const head = await send("HEAD", "/api/v1/offers");
    expect([head.status, head.text, head.headers.get("Access-Control-Allow-Origin")]).toEqual([200, "", "*"]);
    expect((await send("OPTIONS", "/api/v1/offers")).status).toBe(204);
    const refused = await send("GET", "/api/v1/offers?limit=0");
    expect(refused.headers.get("Access-Control-Allow-Origin")).toBe("*");
    for (const { headers } of [refused, await call(seller, "getMe")])
      expect(headers.get("Cache-Control")).toBe("no-store");
    expect((await call(seller, "getMe")).headers.has("Access-Control-Allow-Origin")).toBe(false);
  });

  it("names the nearest valid field or parameter", async () => {
    const { body } = await call(seller, "createOffer", { titel: "x", location: { contry: "CH" } });
    expect(body.issues).toEqual([
      { path: "location.contry", message: 'Unknown name "contry". Did you mean "country"?' },
      { path: "titel", message: 'Unknown name "titel". Did you mean "title"?' },
    ]);
    expect((await send("GET", "/api/v1/offers?pricemax=5")).body.detail).toContain('"price_max"');
    expect(verdict(await send("GET", "/api/v1/offers?limit=1&limit=2"))).toBe("400 invalid_request");
  });

  it("reads no credential from a query string or a cookie", async () => {
    const headers = { Cookie: `api_key=${seller.api_key}` };
    expect(verdict(await send("GET", `/api/v1/me?api_key=${seller.api_key}`, { headers }))).toBe(
      "401 unauthorized",
    );
    expect(logLines.at(-1)).not.toContain(seller.api_key);
  });

  it("takes JSON under any Content-Type, and an empty body as {}", async () => {
    const headers = { "Content-Type": "application/x-www-form-urlencoded" };
    const form = await send("POST", "/api/v1/my/offers", { as: seller, headers, body: '{"title":"a=b&c"}' });
    expect(form.body.title).toBe("a=b&c");
    expect(verdict(await send("POST", "/api/v1/my/offers", { as: seller }))).toBe("201");
  });

  it("refuses bodies that are endless, too deep or not UTF-8", async () => {
    const post = async (body) => verdict(await send("POST", "/api/v1/my/offers/batch", { as: seller, body }));
    const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(8192).fill(32)) });
    expect(await post(endless)).toBe("413 payload_too_large");
    expect(await post(`{"offers":${"[".repeat(9000)}${"]".repeat(9000)}}`)).toBe("400 invalid_request");
    expect(await post(new Uint8Array([123, 34, 0xff, 34, 58, 49, 125]))).toBe("400 invalid_request");
  });

  it("names a bad setting, and not its value", async () => {
    const answer = await send("GET", "/api/v1/status", {
      settings: { HASH_SECRET: "too-short", PUBLIC_ORIGIN: undefined },
    });
    expect([verdict(answer), answer.body.settings]).toEqual([
      "503 misconfigured",
      ["PUBLIC_ORIGIN", "HASH_SECRET"],
    ]);
    expect(answer.text + logLines.at(-1)).not.toContain("too-short");
  });
});
