import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { bundleWorker } from "../../src/cli/runner/bundle.ts";

const KB = 1000;
const BUDGETS = { atStartUp: 800 * KB, code: 2700 * KB };

it("keeps the Worker within its size budgets", async () => {
  const files = await bundleWorker();
  const atStartUp = new Set([files[0]]);
  for (const { path, text } of atStartUp) {
    for (const [, name] of text.matchAll(/(?:from|import)"(\.[^"]+)"/g))
      atStartUp.add(files.find((file) => file.path === join(dirname(path), name)));
  }
  const codeIn = (some) =>
    [...some].reduce((sum, { path, text }) => sum + (path.startsWith("texts") ? 0 : text.length), 0);
  expect(atStartUp.size).toBeGreaterThan(1);
  expect(codeIn(atStartUp)).toBeLessThan(BUDGETS.atStartUp);
  expect(codeIn(files)).toBeLessThan(BUDGETS.code);
});
