import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { Api } from "../../src/cli/api.ts";
import { connect, connectAsVisitor } from "../../src/cli/connect.ts";
import { Identities } from "../../src/cli/identities.ts";
import { scratch } from "./support.ts";

const ok = (response) => response.writeHead(200, { "Content-Type": "application/json" }).end('{"ok":true}');
const hangUp = (response) => response.destroy();
const problem =
  (status, retryAfter = "0") =>
  (response) =>
    response
      .writeHead(status, { "Content-Type": "application/problem+json", "Retry-After": retryAfter })
      .end(JSON.stringify({ status, detail: `Refused with ${status}.` }));

/** Gives the answers in order, and then the last one for ever. */
async function scripted(...answers) {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push(request.headers);
    (answers[seen.length - 1] ?? answers.at(-1))(response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  const origin = `http://127.0.0.1:${server.address().port}`;
  return { server, origin, seen, api: new Api({ origin }) };
}

beforeEach(() => {
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  vi.stubEnv("SOUK_URL", "");
  vi.stubEnv("SOUK_KEY", "");
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

describe("a request", () => {
  it("is retried under one Idempotency-Key, and the next gets another", async () => {
    const { api, seen } = await scripted(hangUp, problem(429), problem(503), ok);
    expect(await api.request("POST", "/", { body: {} })).toEqual({ ok: true });
    await api.request("POST", "/");
    const keys = seen.map((headers) => headers["idempotency-key"]);
    expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, true, false]);
  });

  it.each([
    [503, "0", 5],
    [429, "3600", 1],
    [400, "0", 1],
  ])("gives up on %i with Retry-After %s after %i attempts", async (status, retryAfter, attempts) => {
    const { api, seen } = await scripted(problem(status, retryAfter));
    await expect(api.request("GET", "/")).rejects.toMatchObject({ problem: { status } });
    expect(seen).toHaveLength(attempts);
  });

  it("follows no redirect", async () => {
    const { api, seen } = await scripted(
      (response) => response.writeHead(307, { Location: "/moved" }).end(),
      ok,
    );
    await expect(api.request("GET", "/")).rejects.toThrow("never followed");
    expect(seen).toHaveLength(1);
  });

  it("says at once that no server is running", async () => {
    const { api, server } = await scripted(ok);
    await once(server.close(), "close");
    await expect(api.request("GET", "/")).rejects.toThrow(/Cannot reach .*ECONNREFUSED.*npm start/);
    expect(process.stderr.write).not.toHaveBeenCalled();
  });
});

describe("the choice of a key", () => {
  async function setUp(...names) {
    const { origin, seen } = await scripted(ok);
    const data = scratch();
    for (const name of names) new Identities(data).add(name, { origin, api_key: name });
    async function sent(options = {}, open = connect) {
      await (await open({ data, ...options })).request("GET", "/");
      return seen.at(-1).authorization;
    }
    return { origin, sent };
  }

  it("is --as, then SOUK_KEY, then the only identity", async () => {
    const { origin, sent } = await setUp("shop");
    expect(await sent()).toBe("Bearer shop");
    vi.stubEnv("SOUK_URL", origin);
    expect(await sent({}, connectAsVisitor)).toBeUndefined();
    vi.stubEnv("SOUK_KEY", "given\n");
    expect(await sent()).toBe("Bearer given");
    expect(await sent({ as: "shop" })).toBe("Bearer shop");
  });

  it("is never a guess", async () => {
    const { sent } = await setUp("north", "south");
    await expect(sent()).rejects.toThrow("--as: north, south");
    await expect(sent({ as: "west" })).rejects.toThrow('no identity "west"');
    await expect((await setUp()).sent()).rejects.toThrow("souk activate");
  });

  it("never takes an identity to another origin", async () => {
    const { sent } = await setUp("shop");
    const other = await scripted(ok);
    vi.stubEnv("SOUK_URL", other.origin);
    await expect(sent({ as: "shop" })).rejects.toThrow("is not sent to");
    expect(other.seen).toEqual([]);
  });

  it.each(["market.example", "https://market.example/api", "http://market.example"])(
    "refuses SOUK_URL=%s",
    async (url) => {
      vi.stubEnv("SOUK_URL", url);
      await expect(connectAsVisitor({ data: scratch() })).rejects.toThrow("SOUK_URL must be");
    },
  );
});
