import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { connect, connectAsVisitor } from "../../src/cli/connect.ts";
import { Identities } from "../../src/cli/identities.ts";
import { ok, scripted } from "../client/scripted.ts";
import { scratch } from "./support.ts";

beforeEach(() => {
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  vi.stubEnv("SOUK_URL", "");
  vi.stubEnv("SOUK_KEY", "");
});
afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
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
