import { applyD1Migrations } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { afterEach, vi } from "vitest";
import { logLines } from "./log.ts";

await applyD1Migrations(env.DB, env.TEST_MIGRATIONS);

console.log = (line) => logLines.push(line);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});
