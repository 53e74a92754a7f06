import { SoukError } from "./errors.ts";

/** How an operation travels. routes.ts holds one for each. */
export type Route = readonly [method: string, path: string, mediaType?: string];

export type Fields = Readonly<Record<string, unknown>>;

export interface RawRequest {
  readonly body?: unknown;
  readonly query?: Fields;
  readonly headers?: Readonly<Record<string, string>>;
}

export interface CallOptions {
  /** A new one is made for each call, and kept through its retries. Give your own to repeat a call later. */
  readonly idempotencyKey?: string;
  readonly dryRun?: boolean;
  /** The `version` that was last read. */
  readonly ifMatch?: number;
}

export function headersFor({ idempotencyKey, dryRun, ifMatch }: CallOptions): Record<string, string> {
  return {
    ...(idempotencyKey !== undefined && { "Idempotency-Key": idempotencyKey }),
    ...(dryRun && { "X-Dry-Run": "true" }),
    ...(ifMatch !== undefined && { "If-Match": `"${ifMatch}"` }),
  };
}

/** Fills the path. The other fields are the query of a GET, or else the body. */
export function place([method, template]: Route, input: Fields): RawRequest & { path: string } {
  const rest = { ...input };
  const path = template.replace(/\{(\w+)\}/g, (_placeholder, name: string) => {
    const value = String(input[name] ?? "");
    // A URL drops such a segment, and the call would reach another operation.
    if (/^\.{0,2}$/.test(value)) throw new SoukError(`${name} is required, and cannot be "." or "..".`);
    delete rest[name];
    return encodeURIComponent(value);
  });
  return method === "GET" ? { path, query: rest } : { path, body: rest };
}

export function urlOf(origin: string, path: string, query: Fields = {}): URL {
  const url = new URL(`${origin}${path}`);
  if (url.origin !== origin) throw new SoukError('A path must begin with "/".');
  for (const [name, values] of Object.entries(query)) {
    for (const value of [values ?? []].flat()) url.searchParams.append(name, String(value));
  }
  return url;
}
