/** One JSON line. Callers pass ids, codes and counts: never a secret, a URL, a body or a bound value. */
export function log(entry: Readonly<Record<string, unknown>>): void {
  console.log(JSON.stringify(entry));
}
