import { applyD1Migrations, reset } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, vi } from "vitest";
import { storage } from "../../src/core/database/connection.ts";
import { forgetCacheVersion } from "../../src/core/pipeline/edge-cache.ts";

// Files share a Worker, as requests share an isolate, but no stored data or cached answer.
vi.resetModules();
await reset();
await applyD1Migrations(env.DB, env.TEST_MIGRATIONS);
await env.DB.prepare("insert into cache_version values (1, ?)").bind(Date.now()).run();
forgetCacheVersion();
storage.fullAtMs = Number.NEGATIVE_INFINITY;

const { logLines } = await import("./log.ts");
console.log = (line) => logLines.push(line);

// No test reaches another server. One that needs an answer spies on `fetch`.
globalThis.fetch = () => Promise.reject(new Error("No network in tests"));

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});
