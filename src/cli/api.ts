import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "../core/paging.ts";
import type { ProblemDocument } from "../core/problems/document.ts";
import { errorCode, Failure } from "./failure.ts";
import { progress } from "./output.ts";

const MAX_ATTEMPTS = 5;
const FIRST_BACKOFF_MS = 250;
/** Twice a rate limit's window. A server that asks for longer is reported, not waited for. */
const MAX_WAIT_MS = 120_000;
/** Twice what D1 allows a batch. */
const TIMEOUT_MS = 60_000;
const MAX_PAGE_SIZE = 100;
const LOST_CONNECTION = new Set(["ECONNRESET", "EPIPE", "ETIMEDOUT", "UND_ERR_SOCKET"]);

type QueryValue = string | number | boolean;

export interface RequestOptions {
  readonly body?: unknown;
  readonly query?: Readonly<Record<string, QueryValue | readonly QueryValue[] | undefined>>;
  readonly headers?: Readonly<Record<string, string>>;
}

/** The server answered with a problem document. */
export class ApiError extends Failure {
  readonly problem: ProblemDocument;

  constructor(problem: ProblemDocument) {
    super(problem.detail);
    this.problem = problem;
  }
}

interface Reply {
  readonly response: Response;
  readonly text: string;
}

/** A request and its answer, secrets included. */
export interface Exchange {
  readonly method: string;
  readonly url: URL;
  readonly headers: Headers;
  readonly body: string | undefined;
  readonly response: Response;
  readonly text: string;
}

export interface Server {
  readonly origin: string;
  readonly witness?: (exchange: Exchange) => void;
}

export class Api implements Server {
  readonly origin: string;
  readonly witness: Server["witness"];
  readonly #authorization: string | undefined;

  /** `authorization` is the header's whole value, such as `Bearer KEY`. */
  constructor({ origin, witness, authorization }: Server & { authorization?: string }) {
    // fetch would refuse such a value too, but would quote the secret in its message.
    if (authorization && /[^ -~]/.test(authorization)) {
      throw new Failure("The key or token holds characters that none has. Copy it again.");
    }
    this.origin = origin;
    this.witness = witness;
    this.#authorization = authorization;
  }

  /** The same server, under another key. */
  withKey(key: string): Api {
    return new Api({ ...this, authorization: `Bearer ${key}` });
  }

  witnessedBy(witness: Server["witness"]): Api {
    return new Api({ origin: this.origin, witness, authorization: this.#authorization });
  }

  get<T>(path: string, query?: RequestOptions["query"]): Promise<T> {
    return this.request("GET", path, { query });
  }

  post<T>(path: string, body: unknown = {}, idempotencyKey: string = crypto.randomUUID()): Promise<T> {
    return this.request("POST", path, { body, headers: { "Idempotency-Key": idempotencyKey } });
  }

  /** Every item of a listing. */
  async list<Item>(path: string, query?: RequestOptions["query"]): Promise<Item[]> {
    const items: Item[] = [];
    let cursor: string | undefined;
    do {
      const page = await this.get<Page<Item>>(path, { ...query, limit: MAX_PAGE_SIZE, cursor });
      items.push(...page.items);
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
    return items;
  }

  /** Every attempt carries the same Idempotency-Key, so a command takes effect once. */
  async request<T>(method: string, path: string, options: RequestOptions = {}): Promise<T> {
    const url = new URL(`${this.origin}${path}`);
    for (const [name, values] of Object.entries(options.query ?? {})) {
      for (const value of [values ?? []].flat()) url.searchParams.append(name, String(value));
    }
    const headers = new Headers(options.headers);
    if (this.#authorization) headers.set("Authorization", this.#authorization);
    if (options.body !== undefined) headers.set("Content-Type", "application/json");
    if (method !== "GET" && !headers.has("Idempotency-Key"))
      headers.set("Idempotency-Key", crypto.randomUUID());
    const init = { method, headers, body: JSON.stringify(options.body) };

    for (let attempt = 1; ; attempt++) {
      const reply = await this.#send(url, init);
      if (reply) this.witness?.({ url, ...init, ...reply });
      if (reply && ![429, 503].includes(reply.response.status)) return this.#read(reply);
      const waitMs = retryAfterMs(reply) ?? FIRST_BACKOFF_MS * 2 ** (attempt - 1);
      if (attempt === MAX_ATTEMPTS || waitMs > MAX_WAIT_MS) {
        if (reply) return this.#read(reply);
        throw new Failure(`The connection to ${this.origin} was lost ${attempt} times.`);
      }
      const cause = reply ? `The server answered ${reply.response.status}` : "The connection was lost";
      progress(`${cause}. Trying again in ${waitMs / 1000} s.`);
      await sleep(waitMs);
    }
  }

  /** Gives nothing when the connection was lost on the way. */
  async #send(url: URL, init: RequestInit): Promise<Reply | undefined> {
    try {
      const response = await fetch(url, {
        ...init,
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      return { response, text: await response.text() };
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      const cause = error.cause instanceof Error ? error.cause : error;
      if (error.name === "TimeoutError" || LOST_CONNECTION.has(errorCode(cause) ?? "")) return undefined;
      throw new Failure(
        `Cannot reach ${this.origin} (${errorCode(cause) ?? cause.message}). Start the server with "npm start", or set SOUK_URL.`,
      );
    }
  }

  #read<T>({ response, text }: Reply): T {
    const type = response.headers.get("Content-Type") ?? "";
    if (response.status === 204) return undefined as T;
    if (response.ok && type.startsWith("application/json")) return JSON.parse(text);
    if (response.status >= 400 && type.startsWith("application/problem+json"))
      throw new ApiError(JSON.parse(text));
    const location = response.headers.get("Location");
    const what = location
      ? `a redirect to ${location}, which is never followed`
      : "something that is not Souk's";
    throw new Failure(`${this.origin} answered ${response.status} with ${what}. Check SOUK_URL.`);
  }
}

function retryAfterMs(reply: Reply | undefined): number | undefined {
  const header = reply?.response.headers.get("Retry-After");
  if (!header) return undefined;
  const waitMs = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(waitMs) ? undefined : Math.max(waitMs, 0);
}
