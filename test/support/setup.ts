import { applyD1Migrations, reset } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, vi } from "vitest";

// Files share a runtime, but neither the Worker's memory nor any stored data.
vi.resetModules();
await reset();
await applyD1Migrations(env.DB, env.TEST_MIGRATIONS);

const { logLines } = await import("./log.ts");
console.log = (line) => logLines.push(line);

// No test reaches another server. One that needs an answer spies on `fetch`.
globalThis.fetch = () => Promise.reject(new Error("No network in tests"));

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});
