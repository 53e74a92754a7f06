import { once } from "node:events";
import { describe, expect, it } from "vitest";
import { routeFor } from "../../src/cli/route.ts";
import { enrollPassport } from "../../src/client/index.ts";
import { ROUTES } from "../../src/client/routes.ts";
import { operations } from "../../src/surfaces/operations.ts";
import { launch, root } from "../cli/support.ts";
import { hangUp, ok, problem, scripted } from "./scripted.ts";

describe("a request", () => {
  it("is retried under one Idempotency-Key, and the next gets another", async () => {
    const { api, seen } = await scripted(hangUp, problem(429), problem(503), ok);
    expect(await api.call("pauseOffer", { public_id: "a" })).toEqual({ ok: true });
    await api.call("pauseOffer", { public_id: "a" });
    const keys = seen.map((headers) => headers["idempotency-key"]);
    expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, true, false]);
  });

  it.each([
    [503, "0", 5],
    [429, "3600", 1],
    [400, "0", 1],
  ])("gives up on %i with Retry-After %s after %i attempts", async (status, retryAfter, attempts) => {
    const { api, seen } = await scripted(problem(status, retryAfter));
    await expect(api.call("getMe")).rejects.toMatchObject({ problem: { status } });
    expect(seen).toHaveLength(attempts);
  });

  it("follows no redirect", async () => {
    const { api, seen } = await scripted(
      (response) => response.writeHead(307, { Location: "/moved" }).end(),
      ok,
    );
    await expect(api.call("getMe")).rejects.toThrow("never followed");
    expect(seen).toHaveLength(1);
  });

  it("says at once that no server is running", async () => {
    const { api, server } = await scripted(ok);
    await once(server.close(), "close");
    await expect(api.call("getMe")).rejects.toThrow(/Cannot reach .*ECONNREFUSED/);
  });

  it("signs a new proof for each try", async () => {
    const { api } = await scripted(problem(503), ok);
    const bodies = [];
    await enrollPassport(api.with({ witness: ({ body }) => bodies.push(JSON.parse(body)) }));
    expect(bodies[1].public_jwk).toEqual(bodies[0].public_jwk);
    expect(bodies[1].public_jwk).not.toHaveProperty("d");
    expect(bodies[1].proof).not.toBe(bodies[0].proof);
  });

  it.each(["", ".", "..", undefined])("is not sent with the id %j", async (public_id) => {
    const { api, seen } = await scripted(ok);
    await expect(api.call("withdrawOffer", { public_id })).rejects.toThrow("public_id is required");
    expect(seen).toEqual([]);
  });
});

it("has the route of every operation, or else `npm run routes` is due", () => {
  expect(ROUTES).toEqual(Object.fromEntries(operations.map((each) => [each.id, routeFor(each)])));
});

it("infers types from the declarations", async () => {
  const check = await launch("npx", ["tsc", "-p", "test/client/types"], { cwd: root }).ended;
  expect(check).toMatchObject({ code: 0, stdout: "" });
});
