/** RFC 3339 in UTC with milliseconds. Instants compare as text, in TypeScript and in SQL alike. */
export type Instant = string;

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function currentInstant(): Instant {
  return new Date().toISOString();
}

export function after(instant: Instant, durationMs: number): Instant {
  return new Date(Date.parse(instant) + durationMs).toISOString();
}

export function before(instant: Instant, durationMs: number): Instant {
  return after(instant, -durationMs);
}

export function elapsedMs(from: Instant, to: Instant): number {
  return Date.parse(to) - Date.parse(from);
}

export function earlier(left: Instant, right: Instant): Instant {
  return elapsedMs(left, right) > 0 ? left : right;
}

export function wait(durationMs: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, durationMs));
}

/** Such as 2027-01-15, in UTC. */
export function dayOf(instant: Instant): string {
  return instant.slice(0, "2027-01-15".length);
}
