import { afterAll, describe, expect, it } from "vitest";
import { startServer } from "../cli/support.ts";
import { hasShell, runExamples } from "./shell.ts";

const server = await startServer();
afterAll(() => server.stop());

describe.runIf(hasShell)("the guides' commands work", () => {
  it.each([
    [
      "buyer",
      ['"matched":[', '"converted_price"', "asking prices", "Has it been serviced?", "A diver", "deal.held"],
    ],
    [
      "seller",
      ['"sequence":1', '{"balance":180}', '"totals":[{"amount":"1090.00","currency":"USD","count":1}]'],
    ],
    ["operator", ['"spent_credits":0', '"billing_status":"active"', '"balanced":true']],
    ["publisher", ['"revision":2', '"max_cents":18000', '"intents_deleted":2']],
    ["store", ["Test delivery", "duplicate: false", '"converted":true', '"status":"live"']],
  ])("%s", async (guide, expected) => {
    const printed = await runExamples(`docs/guides/${guide}.md`, "# Guide", server);
    for (const text of expected) expect(printed).toContain(text);
  });

  it("and those for categories and currencies", async () => {
    const printed = await runExamples("docs/search.md", "## Categories", server);
    expect(printed).toContain('"attr.frame_material":[');
    expect(printed).toContain('"converted_price":{"amount":"1960.00","currency":"EUR"');
  });
});
