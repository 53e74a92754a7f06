import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { compactVerify, createLocalJWKSet } from "jose";
import { describe, expect, it, onTestFinished } from "vitest";
import { KEY_KINDS } from "../../src/cli/deployment/key-store.ts";
import { generateMissing } from "../../src/cli/runner/secrets.ts";
import { currentInstant, DAY_MS, after as later, MINUTE_MS } from "../../src/core/clock.ts";
import { readConfig } from "../../src/core/config.ts";
import { signReceipt } from "../../src/exchange/deliveries/receipt.ts";
import { signArtifact } from "../../src/market/attention/artifact.ts";
import { keyringOf } from "../../src/market/attention/keys.ts";
import { standInAccount } from "./account.ts";
import { scratch, souk } from "./support.ts";

const origin = "https://market.example";
const configOf = (secrets) => readConfig({ PUBLIC_ORIGIN: origin, ...secrets });

const SIGN = {
  async notifications(config) {
    const subject = { origin, audience: "audience_1", id: "notification_1" };
    return (await signArtifact(keyringOf(config).signer, subject, currentInstant())).artifact;
  },
  async receipts(config) {
    const core = { shopping_context: { expires_at: later(currentInstant(), DAY_MS) } };
    const { receipt } = await signReceipt(config, currentInstant(), { core, disclosed: {} });
    return receipt.split("~")[0];
  },
};

function localMarket() {
  const data = scratch();
  const file = join(data, "secrets.json");
  writeFileSync(file, JSON.stringify(generateMissing([])));
  return {
    data,
    secrets: () => JSON.parse(readFileSync(file, "utf8")),
    rotate: (...args) => souk(["keys", "rotate", ...args, "--json", "--data", data]),
  };
}

/** Its origin is a loopback server that publishes what the Worker would, given the account's secrets. */
async function remoteMarket() {
  const account = standInAccount();
  const secrets = () => account.read().workers.souk.secrets;
  const server = createServer(async (request, response) => {
    const kind = Object.values(KEY_KINDS).find(({ path }) => path === request.url);
    response.end(JSON.stringify({ keys: await kind.publishedBy(configOf(secrets())) }));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  const vars = { PUBLIC_ORIGIN: `http://127.0.0.1:${server.address().port}` };
  const workers = { souk: { secrets: generateMissing([]), vars } };
  account.write({ calls: [], databases: [{ name: "souk", uuid: "one" }], workers });
  const rotate = (...args) => account.run(["keys", "rotate", ...args, "--json", "--remote"]);
  return { data: join(account.folder, ".souk"), secrets, rotate, server };
}

function progressFile({ data }) {
  return join(data, "rotations", readdirSync(join(data, "rotations"))[0]);
}

function endWait(market) {
  const file = progressFile(market);
  writeFileSync(
    file,
    JSON.stringify({ ...JSON.parse(readFileSync(file, "utf8")), not_before: currentInstant() }),
  );
}

async function verifies(market, name, ...signed) {
  const keys = createLocalJWKSet({ keys: await KEY_KINDS[name].publishedBy(configOf(market.secrets())) });
  const results = await Promise.allSettled(signed.map((jws) => compactVerify(jws, keys)));
  return results.map(({ status }) => status === "fulfilled");
}

describe.each([
  ["a data folder", localMarket],
  ["an account", remoteMarket],
])("in %s", (_place, open) => {
  it.each([
    ["notifications", 7 * DAY_MS + 6 * MINUTE_MS],
    ["receipts", DAY_MS + 6 * MINUTE_MS],
  ])("old %s stay valid until their key is retired", async (name, keptMs) => {
    const market = await open();
    const sign = () => SIGN[name](configOf(market.secrets()));
    async function step(done, waitMs) {
      const started = currentInstant();
      const outcome = JSON.parse((await market.rotate(name)).stdout);
      expect(outcome.done).toBe(done);
      expect(outcome.not_before >= later(started, waitMs)).toBe(true);
      expect(outcome.not_before <= later(currentInstant(), waitMs)).toBe(true);
      const secrets = market.secrets();
      expect((await market.rotate(name)).stderr).toContain(`too early to ${outcome.next}`);
      expect(market.secrets()).toEqual(secrets);
      endWait(market);
    }
    const first = await sign();

    await step("publish", 5 * MINUTE_MS);
    expect(statSync(progressFile(market)).mode & 0o777).toBe(0o600);
    const published = market.secrets();
    const second = await sign();

    await step("sign", keptMs);
    const third = await sign();
    expect(await verifies(market, name, first, second, third)).toEqual([true, true, true]);
    expect(await verifies({ secrets: () => published }, name, third)).toEqual([true]);
    expect(readFileSync(progressFile(market), "utf8")).not.toContain("private_key");

    expect(JSON.parse((await market.rotate(name)).stdout)).toEqual({ done: "retire" });
    expect(await verifies(market, name, first, second, third)).toEqual([false, false, true]);
  });
});

it.each(["notifications", "receipts"])("withdraws a leaked key for %s at once", async (name) => {
  const market = localMarket();
  const leaked = await SIGN[name](configOf(market.secrets()));
  await market.rotate(name);
  await market.rotate(name, "--at-once");
  const fresh = await SIGN[name](configOf(market.secrets()));
  expect(await verifies(market, name, leaked, fresh)).toEqual([false, true]);
  expect(readdirSync(join(market.data, "rotations"))).toEqual([]);
});

it("never signs with a key that is not published", async () => {
  const market = localMarket();
  const before = market.secrets();
  await market.rotate("notifications");
  endWait(market);
  writeFileSync(join(market.data, "secrets.json"), JSON.stringify(before));
  expect((await market.rotate("notifications")).stderr).toContain("is not published");
  expect(market.secrets()).toEqual(before);
});

it("changes nothing when the published keys cannot be read", async () => {
  const market = await remoteMarket();
  const before = market.secrets();
  market.server
    .removeAllListeners("request")
    .on("request", (_request, response) => response.writeHead(403).end());
  expect((await market.rotate("notifications")).stderr).toContain("http_403");
  expect(market.secrets()).toEqual(before);
});
