import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { DEFAULT_MAX_BODY_BYTES } from "../../src/core/operation.ts";
import { answerToUnfinished } from "../fuzz/bodies.ts";
import { killMidLoad, recover, SERVE_FLAGS } from "../load/crash.ts";
import { MIXED } from "../load/journeys.ts";
import { openMarket } from "../load/market.ts";
import { startTraffic } from "../load/traffic.ts";
import { newSellerKey, scratch, startServer } from "./support.ts";

const CONNECTIONS = 8;
/** It starts the server three times. */
const TIMEOUT_MS = 300_000;

it("keeps every acknowledged write through SIGKILL, and drains the outbox", {
  timeout: TIMEOUT_MS,
}, async () => {
  const server = await startServer(SERVE_FLAGS, { data: scratch() });
  onTestFinished(() => server.stop());
  const market = await openMarket(server);
  const traffic = startTraffic(market, MIXED, CONNECTIONS);
  onTestFinished(() => traffic.stop());
  await Promise.all(["offer", "message", "delivery"].map((kind) => once(traffic.events, kind)));
  await killMidLoad(server, traffic);
  const { faults, acknowledged } = traffic.tally;
  expect(faults).toEqual([]);

  const neverWritten = { ...acknowledged[0], path: `/api/v1/conversations/conversation_${"0".repeat(32)}` };
  const kept = await recover(server, market, [...acknowledged, neverWritten]);
  expect(kept).toMatchObject({
    lost: [neverWritten.path],
    ledgerProblems: [],
    creditsSpent: kept.conversations,
    unsent: [],
    emails: kept.contactRequests,
  });
});

it("refuses a body past the size limit before it ends, and one past the nesting limit", async () => {
  const server = await startServer(["--empty"]);
  onTestFinished(() => server.stop());
  const url = `${server.origin}/api/v1/my/offers`;
  const headers = {
    Authorization: `Bearer ${await newSellerKey(server)}`,
    "Idempotency-Key": crypto.randomUUID(),
  };

  const declared = { ...headers, "Content-Length": 2 ** 30 };
  expect(await answerToUnfinished(url, declared, "{")).toBe("413 payload_too_large");
  const tooMuch = " ".repeat(2 * DEFAULT_MAX_BODY_BYTES);
  expect(await answerToUnfinished(url, headers, tooMuch)).toBe("413 payload_too_large");

  const deep = `{"title":${"[".repeat(30_000)}${"]".repeat(30_000)}}`;
  for (const body of [deep, new Blob([deep]).stream()]) {
    const response = await fetch(url, { method: "POST", headers, body, duplex: "half" });
    expect([response.status, await response.text()]).toEqual([400, expect.stringContaining("nest deeper")]);
  }
});
