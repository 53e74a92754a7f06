import { applyD1Migrations } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, vi } from "vitest";
import { logLines } from "./log.ts";

await applyD1Migrations(env.DB, env.TEST_MIGRATIONS);

console.log = (line) => logLines.push(line);

// No test reaches another server. One that needs an answer spies on `fetch`.
globalThis.fetch = () => Promise.reject(new Error("No network in tests"));

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});
