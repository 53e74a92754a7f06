import { env } from "cloudflare:workers";
import { describe, expect, it, vi } from "vitest";
import { newAdministrator, newSeller } from "../support/actors.ts";
import { MINUTE_MS, travel } from "../support/clock.ts";
import { rows } from "../support/database.ts";
import { call, ok, runCron, send, verdict } from "../support/http.ts";
import { logLines } from "../support/log.ts";

const seller = await newSeller(await newAdministrator());

/** Settings under which the first `times` batches that write, or else that read, fail with this message. */
function failing(message, { times = 1, writes = true, isCommitted = false } = {}) {
  const counted = { sends: 0 };
  const writing = new WeakSet();
  const prepare = (sql) => ({
    bind(...parameters) {
      const statement = env.DB.prepare(sql).bind(...parameters);
      if (sql.startsWith("insert")) writing.add(statement);
      return statement;
    },
  });
  async function batch(statements) {
    if (statements.some((statement) => writing.has(statement)) !== writes) return env.DB.batch(statements);
    counted.sends += 1;
    if (counted.sends > times) return env.DB.batch(statements);
    if (isCommitted) await env.DB.batch(statements);
    throw new Error(`D1_ERROR: ${message}`);
  }
  return Object.assign(counted, { settings: { DB: { prepare, batch } } });
}

describe("a lost connection to D1", () => {
  it.each([false, true])("is retried, and commits once (committed at first: %s)", async (isCommitted) => {
    const title = crypto.randomUUID();
    const offer = await ok(
      seller,
      "createOffer",
      { title },
      failing("Network connection lost.", { isCommitted }),
    );
    expect(await rows("select public_id from offers where title = ?", title)).toEqual([
      { public_id: offer.public_id },
    ]);
  });

  it("still gives the secret that the lost commit made", async () => {
    const fault = failing("Internal error in D1 DB storage caused object to be reset.", {
      isCommitted: true,
    });
    const key = await ok(seller, "createNarrowerKey", { label: "Helper", scopes: ["offers:read"] }, fault);
    expect(verdict(await call(key, "getMe"))).toBe("200");
  });

  it("is retried for a read, and given up after three tries", async () => {
    const [brief, lasting] = [2, 9].map((times) =>
      failing("Network connection lost.", { times, writes: false }),
    );
    expect(verdict(await call(seller, "getMe", {}, brief))).toBe("200");
    expect([verdict(await call(seller, "getMe", {}, lasting)), lasting.sends]).toEqual([
      "503 temporarily_unavailable",
      3,
    ]);
  });
});

it.each([
  ["D1 DB is overloaded. Too many requests queued.", "503 temporarily_unavailable"],
  ["D1 DB exceeded its CPU time limit and was reset.", "500 internal_error"],
  ["Exceeded maximum DB size.", "507 storage_full"],
  ["Your account has exceeded D1's maximum account storage limit", "507 storage_full"],
  ["database or disk is full: SQLITE_FULL", "507 storage_full"],
])("%j is not retried, and is a %s", async (message, expected) => {
  const fault = failing(message);
  expect([verdict(await call(seller, "createOffer", {}, fault)), fault.sends]).toEqual([expected, 1]);
});

it("the status says when the database is full or out of reach, and recovers", async () => {
  const statusWith = async (options) => {
    const { status, database } = await ok(undefined, "getStatus", {}, options);
    return `${status} ${database}`;
  };
  travel(2 * MINUTE_MS);
  expect(await statusWith(failing("D1 DB is overloaded.", { writes: false }))).toBe("degraded unreachable");
  await runCron(failing("database or disk is full: SQLITE_FULL").settings);
  expect(await statusWith()).toBe("degraded full");
  travel(2 * MINUTE_MS);
  expect(await statusWith()).toBe("ok ok");
});

it.each(["HASH_SECRET", "EXCHANGE_SECRET"])(
  "a database is refused to a Worker with another %s",
  async (name) => {
    await runCron();
    const settings = { [name]: "a secret that this database has never seen" };
    await runCron(settings);
    for (const operation of ["getStatus", "createOffer"]) {
      const answer = await call(seller, operation, {}, { settings });
      expect([verdict(answer), answer.body.settings]).toEqual(["503 misconfigured", [name]]);
    }
    expect(verdict(await call(seller, "createOffer"))).toBe("201");
  },
);

it("a deployment logs only faults, and none during a request whose URL may be someone's", async () => {
  const deployed = { PUBLIC_ORIGIN: "https://market.example" };
  const broken = { ...deployed, ...failing("no such table: SQLITE_ERROR", { writes: false }).settings };
  await send("GET", "/api/v1/status", { settings: deployed });
  const before = logLines.length;
  await send("GET", "/api/v1/offers?q=private", { settings: deployed });
  const failed = await send("GET", "/api/v1/offers?q=private", { settings: broken });
  await send("GET", "/catalog/private/index.json", { settings: deployed });
  expect(logLines.length).toBe(before);

  await send("GET", "/api/v1/status", { settings: deployed });
  expect(logLines.slice(before).map(JSON.parse)).toMatchObject([
    { request_id: failed.body.request_id, status: 500 },
  ]);
});

it("a deployment says how many faults it had no room to keep", async () => {
  const deployed = { PUBLIC_ORIGIN: "https://market.example" };
  const broken = {
    ...deployed,
    ...failing("no such table: SQLITE_ERROR", { writes: false, times: 103 }).settings,
  };
  for (let sent = 0; sent < 103; sent++) await send("GET", "/api/v1/offers?q=private", { settings: broken });
  await send("GET", "/api/v1/status", { settings: deployed });
  expect(JSON.parse(logLines.at(-1))).toEqual({ error: "log_lines_dropped", count: 3 });
});

it("a call to another server says who makes it", async () => {
  const outside = vi.spyOn(globalThis, "fetch").mockResolvedValue(new Response(null, { status: 502 }));
  await runCron({ RATES_URL: "http://127.0.0.1:9/rates.xml" });
  expect(new Headers(outside.mock.calls[0][1].headers).get("User-Agent")).toMatch(/^Souk\/\d/);
});
