const MAX_HELD_LINES = 100;

let held: string[] | undefined;
let dropped = 0;

/** One JSON line. Callers pass ids, codes and counts: never a secret, a URL, a body or a bound value. */
export function log(entry: Readonly<Record<string, unknown>>): void {
  if (!held) console.log(JSON.stringify(entry));
  else if (held.length < MAX_HELD_LINES) held.push(JSON.stringify(entry));
  else dropped += 1;
}

/** Cloudflare may store a request's URL with each line, so there lines wait for `flushLog`. */
export function holdLog(isHeld: boolean): void {
  held = isHeld ? (held ?? []) : undefined;
}

/** For cron, and for a request whose URL says nothing of anyone. */
export function flushLog(): void {
  for (const line of held?.splice(0) ?? []) console.log(line);
  if (dropped > 0) console.log(JSON.stringify({ error: "log_lines_dropped", count: dropped }));
  dropped = 0;
}
