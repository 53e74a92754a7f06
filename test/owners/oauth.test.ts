import { describe, expect, it, vi } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { DAY_MS, fromNow, HOUR_MS, MINUTE_MS, travel } from "../support/clock.ts";
import { dumpText } from "../support/database.ts";
import { call, ORIGIN, ok, race, send, verdict } from "../support/http.ts";
import {
  authorization,
  callTool,
  connected,
  consent,
  oauth,
  ownerOf,
  REDIRECT,
  register,
  signInAs,
} from "../support/owners.ts";

const admin = await newAdministrator();

const refresh = ({ refresh_token, client_id }) =>
  oauth("token", { grant_type: "refresh_token", refresh_token, client_id });
const bearer = ({ body }) => ({ api_key: body.access_token });

describe("the code flow", () => {
  it("starts from a tool's challenge, while search needs no token", async () => {
    expect((await callTool(undefined, "search_offers")).status).toBe(200);
    const { status, headers, body } = await callTool(undefined, "list_events");
    const [, url] = /^Bearer realm="souk", resource_metadata="(.+)"$/.exec(headers.get("WWW-Authenticate"));
    expect([status, body.result._meta["mcp/www_authenticate"][0]]).toEqual([
      401,
      expect.stringContaining(url),
    ]);
    expect((await send("GET", url)).body).toMatchObject({
      resource: `${ORIGIN}/mcp`,
      authorization_servers: [ORIGIN],
    });
  });

  it("answers with the state and the issuer, also at a second click, and stores no token", async () => {
    const person = await signInAs();
    const { path, ...proof } = authorization(await register());
    const form = await person.fill(path, "approveClient");
    const [first, second] = [await person.post(path, form), await person.post(path, form)].map(
      ({ headers }) => headers.get("Location"),
    );
    const { code, ...rest } = Object.fromEntries(new URL(first).searchParams);
    expect([second, rest]).toEqual([first, { state: "a b&c", iss: ORIGIN }]);
    const tokens = await oauth("token", { grant_type: "authorization_code", code, ...proof });
    expect((await callTool(bearer(tokens), "get_me")).body.result.structuredContent.role).toBe("buyer");
    const secrets = [code, tokens.body.access_token, ...tokens.body.refresh_token.split("_").slice(2)];
    expect(await dumpText()).not.toMatch(new RegExp(secrets.join("|")));
  });

  it("refuses a wrong verifier, redirect, client or audience, and still takes the right ones", async () => {
    const redemption = await consent(await signInAs());
    const wrong = [
      { code_verifier: "x".repeat(43) },
      { redirect_uri: `${REDIRECT}/` },
      { client_id: await register({ client_name: "Other" }) },
      { resource: `${ORIGIN}/api/v1` },
      { resource: "https://evil.example/mcp" },
      { code_verifier: "" },
    ];
    const errors = [];
    for (const change of wrong) errors.push((await oauth("token", { ...redemption, ...change })).body.error);
    expect(errors).toEqual([
      "invalid_grant",
      "invalid_grant",
      "invalid_grant",
      "invalid_target",
      "invalid_target",
      "invalid_request",
    ]);
    const agent = bearer(await oauth("token", redemption));
    expect([(await callTool(agent, "get_me")).status, verdict(await call(agent, "getMe"))]).toEqual([
      200,
      "401 unauthorized",
    ]);
  });

  it("redeems a code once in a race, ends what it gave, and refuses one that is late", async () => {
    const person = await signInAs();
    const [redemption, late] = [await consent(person), await consent(person)];
    const { tally, answers } = await race(6, () => oauth("token", redemption));
    expect(tally).toEqual({ 200: 1, "400 invalid_grant": 5 });
    expect((await callTool(bearer(answers.find(({ status }) => status === 200)), "get_me")).status).toBe(401);
    travel(5 * MINUTE_MS + 1000);
    expect(verdict(await oauth("token", late))).toBe("400 invalid_grant");
  });

  it.each([
    [{ redirect_uri: "https://evil.example/callback" }],
    [{ redirect_uri: `${REDIRECT}?next=x` }],
    [{ client_id: "souk_client.e30.00000000000000000000000000000000" }],
  ])("never redirects for %j", async (change) => {
    const { status, headers } = await (await signInAs()).get(authorization(await register(), change).path);
    expect([status, headers.get("Location")]).toEqual([400, null]);
  });

  it.each([
    [{ code_challenge_method: "plain" }, "invalid_request"],
    [{ code_challenge: "" }, "invalid_request"],
    [{ scope: "offers:raed" }, "invalid_scope"],
    [{ response_type: "token" }, "unsupported_response_type"],
    [{ resource: "https://evil.example/mcp" }, "invalid_target"],
  ])("links back to the client, and does not redirect, for %j", async (change, error) => {
    const { text } = await (await signInAs()).get(authorization(await register(), change).path);
    const link = /href="(https:..assistant[^"]+)"/.exec(text)[1].replaceAll("&amp;", "&");
    expect(Object.fromEntries(new URL(link).searchParams)).toMatchObject({
      error,
      iss: ORIGIN,
    });
  });

  it("cannot be framed or posted from another site, and shows a client's name as text", async () => {
    const person = await signInAs();
    const { path } = authorization(await register({ client_name: "<b>Souk</b>\u202e\nitself" }));
    const { headers, text } = await person.get(path);
    expect(headers.get("Content-Security-Policy")).toContain("frame-ancestors 'none'");
    expect(text).toMatch(/&lt;b&gt;Souk&lt;\/b&gt; itself.*<strong>assistant.example/s);
    const form = await person.fill(path, "approveClient");
    const forged = [
      await person.post(path, form, { "Sec-Fetch-Site": "cross-site" }),
      await person.post(path, [["_token", "guess"], ...form]),
    ];
    expect(forged.map(({ status }) => status)).toEqual([403, 403]);
  });

  it("takes a metadata document that names itself, and a loopback redirect on any port", async () => {
    const client_id = "https://assistant.example/client.json";
    const serve = (document) =>
      vi.spyOn(globalThis, "fetch").mockImplementation(async () => Response.json(document));
    const document = { client_id, client_name: "Desktop", redirect_uris: ["http://127.0.0.1/done"] };
    const { path } = authorization(client_id, { redirect_uri: "http://127.0.0.1:50123/done" });
    const person = await signInAs();
    serve(document);
    expect((await person.submit(path, "approveClient")).headers.get("Location")).toMatch(
      /^http:\/\/127.0.0.1:50123\/done\?code=/,
    );
    const fetched = serve({ ...document, client_id: "https://other.example/client.json" });
    expect((await person.get(path)).status).toBe(400);
    fetched.mockClear();
    expect((await person.get(authorization("https://intranet/client.json").path)).status).toBe(400);
    expect(fetched).not.toHaveBeenCalled();
  });

  it("registers only safe redirects", async () => {
    const tried = async (...redirect_uris) =>
      (await send("POST", "/oauth/register", { body: { redirect_uris } })).body;
    expect((await tried("javascript:alert(1)", "http://plain.example/", `${REDIRECT}#x`)).error).toBe(
      "invalid_redirect_uri",
    );
    expect((await tried("app://back", REDIRECT)).redirect_uris).toEqual([REDIRECT]);
  });

  it("makes one buyer for a person, none where enrollment is closed, and keeps to the scopes asked for", async () => {
    const person = await signInAs();
    expect((await connected(person)).participant_id).toBe((await connected(person)).participant_id);
    const reader = await oauth(
      "token",
      await consent(person, { scope: "offers:read offline_access", resource: "" }),
    );
    expect([
      reader.body.scope,
      (await call(bearer(reader), "createWant", { name: "x", search: { q: "x" } })).status,
    ]).toEqual(["offers:read", 403]);

    const stranger = await signInAs();
    const { path } = authorization(await register());
    const form = String(new URLSearchParams(await stranger.fill(path, "approveClient")));
    const closed = await send("POST", path, {
      body: form,
      headers: { Cookie: stranger.Cookie },
      settings: { BUYER_ENROLLMENT: "closed" },
    });
    expect([closed.status, closed.text]).toEqual([403, expect.stringContaining("by invitation")]);
  });
});

describe("a connection", () => {
  it("keeps its key over a refresh, and ends when an old refresh token is replayed", async () => {
    const agent = await connected(await signInAs());
    const next = await refresh(agent);
    expect([verdict(await refresh(agent)), (await ok(bearer(next), "getMe")).key_id]).toEqual([
      "400 invalid_grant",
      agent.key_id,
    ]);
    travel(MINUTE_MS);
    expect(verdict(await refresh(agent))).toBe("400 invalid_grant");
    expect([
      verdict(await call(bearer(next), "getMe")),
      verdict(await refresh({ ...agent, ...next.body })),
    ]).toEqual(["401 unauthorized", "400 invalid_grant"]);
  });

  it("ends at once for a refresh token that is two old, however lately it was refreshed", async () => {
    const agent = await connected(await signInAs());
    const last = await refresh({ ...agent, ...(await refresh(agent)).body });
    await refresh(agent);
    expect(verdict(await call(bearer(last), "getMe"))).toBe("401 unauthorized");
  });

  it("has tokens of an hour, and lasts while it is refreshed", async () => {
    const agent = await connected(await signInAs());
    travel(HOUR_MS + 1000);
    expect(verdict(await call(agent, "getMe"))).toBe("401 unauthorized");
    travel(80 * DAY_MS);
    const next = { ...agent, ...(await refresh(agent)).body };
    travel(80 * DAY_MS);
    const last = await refresh(next);
    travel(91 * DAY_MS);
    expect([last.status, (await refresh({ ...agent, ...last.body })).status]).toEqual([200, 400]);
  });

  it("is ended at once by its owner, with the keys that it made, or by its client", async () => {
    const person = await signInAs();
    const agent = await connected(person);
    const narrow = await ok(agent, "createNarrowerKey", { label: "Watcher", scopes: ["offers:read"] });
    await person.submit(agent.page, "revokeAgent");
    expect(
      [await call(agent, "getMe"), await call(narrow, "getMe"), await refresh(agent)].map(
        ({ status }) => status,
      ),
    ).toEqual([401, 401, 400]);
    const other = await connected(person);
    expect([
      (await oauth("revoke", { token: "unknown" })).status,
      (await oauth("revoke", { token: other.refresh_token })).status,
    ]).toEqual([200, 200]);
    expect(verdict(await call(other, "getMe"))).toBe("401 unauthorized");
  });

  it("stands beside a seller's key, whose rotation neither ends it nor takes its mandate", async () => {
    const seller = await newSeller(admin, { self_renew_until: fromNow(DAY_MS) });
    const agent = await connected(await ownerOf(admin, seller), {
      may_converse: "on",
      max_credits_per_opening: "10",
      max_total_credits: "1,000",
    });
    expect((await ok(await ok(seller, "rotateKey"), "getMe")).scopes).not.toContain("conversations:open");
    expect((await ok(agent, "listMyMandates")).items).toMatchObject([
      { status: "active", max_total_credits: 1000 },
    ]);
  });
});

describe("the device grant", () => {
  async function start() {
    const { body } = await oauth("device_authorization", { client_id: "My agent" });
    const grant_type = "urn:ietf:params:oauth:grant-type:device_code";
    return {
      ...body,
      poll: () => oauth("token", { grant_type, device_code: body.device_code, client_id: "My agent" }),
    };
  }

  it("waits for the person who entered its code, and gives its tokens once", async () => {
    const [device, person, other] = [await start(), await signInAs(), await signInAs()];
    const page = (await person.enter(device.user_code)).headers.get("Location");
    expect([(await other.enter(device.user_code)).status, (await other.get(page)).status]).toEqual([
      400, 409,
    ]);
    expect(verdict(await device.poll())).toBe("400 authorization_pending");
    await person.submit(page, "approveDevice");
    const { tally, answers } = await race(4, device.poll);
    expect(tally).toEqual({ 200: 1, "400 invalid_grant": 3 });
    expect((await ok(bearer(answers.find(({ status }) => status === 200)), "getMe")).role).toBe("buyer");
    expect((await person.enter(device.user_code)).status).toBe(400);
  });

  it("hears of a refusal, and of its end", async () => {
    const [refused, left, person] = [await start(), await start(), await signInAs()];
    await person.submit((await person.enter(refused.user_code)).headers.get("Location"), "denyDevice");
    expect(verdict(await refused.poll())).toBe("400 access_denied");
    travel(15 * MINUTE_MS + 1000);
    expect([verdict(await left.poll()), (await person.enter(left.user_code)).status]).toEqual([
      "400 expired_token",
      400,
    ]);
  });
});

describe("what an agent must read", () => {
  const listed = (as, query = "") =>
    send("POST", `/mcp${query}`, {
      as,
      body: { jsonrpc: "2.0", id: 1, method: "tools/list" },
      headers: { "Content-Type": "application/json" },
    });

  it("is at most 8 KB of llms.txt, with every call in it filled in", async () => {
    const { text } = await send("GET", "/llms.txt");
    expect(new Blob([text]).size).toBeLessThanOrEqual(8000);
    expect(text).not.toMatch(/``|`\?|\{\{/);
  });

  it("is a short list of tools for each role, and all of them on request", async () => {
    const [buyer, seller] = [await connected(await signInAs()), await newSeller(admin)];
    for (const [as, most, bytes] of [
      [undefined, 16, 24_000],
      [buyer, 16, 24_000],
      [seller, 24, 36_000],
    ]) {
      const { body, text } = await listed(as);
      expect(body.result.tools.length).toBeLessThanOrEqual(most);
      expect(new Blob([text]).size).toBeLessThanOrEqual(bytes);
    }
    expect([
      (await listed(buyer)).text.includes('"list_wants"'),
      (await listed(buyer, "?tools=all")).text.includes('"list_wants"'),
    ]).toEqual([false, true]);
    expect((await callTool(buyer, "list_wants")).body.result.structuredContent.items).toEqual([]);
  });
});
