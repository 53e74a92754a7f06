import { vi } from "vitest";

export { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../../src/core/clock.ts";

/** Moves the Worker's clock on and holds it there until the test ends. */
export function travel(durationMs) {
  const destination = Date.now() + durationMs;
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.setSystemTime(destination);
}

export function fromNow(durationMs) {
  return new Date(Date.now() + durationMs).toISOString();
}
