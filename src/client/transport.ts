import { ConnectionError, ProblemError } from "./errors.ts";

const MAX_ATTEMPTS = 5;
const FIRST_BACKOFF_MS = 250;
/** Twice a rate limit's window. A server that asks for longer is reported, not waited for. */
const MAX_WAIT_MS = 120_000;
/** Twice what D1 allows a batch. */
const TIMEOUT_MS = 60_000;
/** Failures that waiting will not fix, where the runtime names them. */
const UNREACHABLE = /ECONNREFUSED|ENOTFOUND|CERT|SSL|TLS/;

/** One try of a call. */
export interface Attempt {
  readonly method: string;
  readonly url: URL;
  readonly headers: Headers;
  readonly body: string | undefined;
}

/** A request and its answer, secrets included. */
export interface Exchange extends Attempt {
  readonly response: Response;
  readonly text: string;
}

export interface Hooks {
  readonly witness?: (exchange: Exchange) => void;
  /** `status` is missing when the connection was lost. */
  readonly onRetry?: (retry: { status?: number; waitMs: number }) => void;
}

/** Tries until the answer is neither lost, a 429 nor a 503, or the tries run out. */
export async function deliver(prepare: () => Promise<Attempt>, hooks: Hooks): Promise<Exchange> {
  for (let count = 1; ; count++) {
    const attempt = await prepare();
    const exchange = await send(attempt);
    if (exchange) hooks.witness?.(exchange);
    const status = exchange?.response.status;
    if (exchange && status !== 429 && status !== 503) return exchange;
    const waitMs = retryAfterMs(exchange) ?? FIRST_BACKOFF_MS * 2 ** (count - 1);
    if (count === MAX_ATTEMPTS || waitMs > MAX_WAIT_MS) {
      if (exchange) return exchange;
      throw new ConnectionError(`The connection to ${attempt.url.origin} was lost ${count} times.`);
    }
    hooks.onRetry?.({ status, waitMs });
    await new Promise((resolve) => setTimeout(resolve, waitMs));
  }
}

/** Gives nothing when the connection was lost on the way. */
async function send(attempt: Attempt): Promise<Exchange | undefined> {
  const { url, ...init } = attempt;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { ...init, redirect: "manual", signal });
    return { ...attempt, response, text: await response.text() };
  } catch (error) {
    const code = String((error as { cause?: { code?: string } }).cause?.code);
    if (!UNREACHABLE.test(code)) return undefined;
    throw new ConnectionError(`Cannot reach ${url.origin} (${code}).`, { cause: error });
  }
}

function retryAfterMs(exchange: Exchange | undefined): number | undefined {
  const header = exchange?.response.headers.get("Retry-After");
  if (!header) return undefined;
  const waitMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(waitMs) ? undefined : Math.max(waitMs, 0);
}

/** The result, which is text if a `mediaType` is expected, or else the failure. */
export function resultOf({ url, response, text }: Exchange, mediaType?: string): unknown {
  const type = response.headers.get("Content-Type") ?? "";
  if (response.status === 204) return undefined;
  if (response.ok && type.startsWith(mediaType ?? "application/json"))
    return mediaType ? text : JSON.parse(text);
  if (response.status >= 400 && type.startsWith("application/problem+json"))
    throw new ProblemError(JSON.parse(text));
  const location = response.headers.get("Location");
  if (mediaType && location && response.status === 302) return { redirect: location };
  const what = location
    ? `a redirect to ${location}, which is never followed`
    : "something that is not Souk's";
  throw new ConnectionError(`${url.origin} answered ${response.status} with ${what}.`);
}
