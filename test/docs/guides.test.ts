import { afterAll, describe, expect, it } from "vitest";
import { startServer } from "../cli/support.ts";
import { hasShell, runExamples } from "./shell.ts";

const server = await startServer();
afterAll(() => server.stop());

describe.runIf(hasShell)("the guides' commands work", () => {
  it.each([
    ["buyer", ['"matched":[', "Has it been serviced?", "A diver"]],
    ["seller", ['"sequence":1', '{"balance":190}', '"status":"sold"']],
    ["operator", ['"spent_credits":0', '"billing_status":"active"', '"balanced":true']],
    ["publisher", ['"revision":2', '"max_cents":18000', '"intents_deleted":2']],
    ["store", ["Test delivery", "duplicate: false", '"converted":true', '"status":"live"']],
  ])("%s", async (guide, expected) => {
    const printed = await runExamples(`docs/guides/${guide}.md`, "# Guide", server);
    for (const text of expected) expect(printed).toContain(text);
  });
});
