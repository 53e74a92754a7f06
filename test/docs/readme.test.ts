import { expect, it, onTestFinished } from "vitest";
import { startServer } from "../cli/support.ts";
import { hasShell, runExamples } from "./shell.ts";

it.runIf(hasShell)("the README's walk-through ends with a buyer finding the seller's watches", async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const printed = await runExamples("README.md", "## Walk-through", server);
  expect(printed).toContain("Saxonia Thin");
  expect(JSON.parse(printed.slice(printed.lastIndexOf('{"items"')))).toMatchObject({
    items: [{ title: "Zenith Defy Classic", price: { amount: "5406.00", currency: "USD" } }],
    facets: { country: [{ value: "LU", count: 1 }] },
  });
});
