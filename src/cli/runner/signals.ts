const PARENT_CHECK_MS = 250;

/**
 * Stopping is exiting: Miniflare, wrangler's child and the folder's claim all clean up on the `exit` event, and
 * every write is a transaction. These listeners come first, because Miniflare's would report a failure.
 */
export function exitWhenAsked(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.prependListener(signal, () => process.exit(0));
  }
  if (!process.env.npm_lifecycle_event) return;
  // npm hands a signal to the shell that it started, and some shells die without passing it on.
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.exit(0), PARENT_CHECK_MS).unref();
}
