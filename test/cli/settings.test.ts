import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { localSettings } from "../../src/cli/runner/settings.ts";
import { scratch, souk } from "./support.ts";

it.each([
  [["--set", "EXTRACTOR_KEY=sk-private"], "EXTRACTOR_KEY is a secret"],
  [["--no-address-checks", "--set", "PUBLIC_ORIGIN=https://market.example"], "Address checks can be"],
])("refuses to serve with %j", async (flags, message) => {
  const { code, stderr } = await souk(["serve", "--empty", "--port", "0", "--data", scratch(), ...flags]);
  expect(code).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain("sk-private");
});

it("reads the extractor's key from secrets.json", () => {
  const data = scratch();
  writeFileSync(join(data, "secrets.json"), JSON.stringify({ EXTRACTOR_KEY: "sk-private" }));
  expect(localSettings(data, "http://127.0.0.1:8787", {}).EXTRACTOR_KEY).toBe("sk-private");
});
