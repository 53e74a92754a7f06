import { SoukError } from "./errors.ts";
import type { DryRunOutput, Input, Item, ListingId, OperationId, Output } from "./operations.ts";
import {
  type CallOptions,
  type Fields,
  headersFor,
  place,
  type RawRequest,
  type Route,
  urlOf,
} from "./request.ts";
import { ROUTES } from "./routes.ts";
import { type Attempt, deliver, type Exchange, type Hooks, resultOf } from "./transport.ts";

const MAX_PAGE_SIZE = 100;

/** Asked before each try. After a 401 it is asked with the key that was refused, and may give another. */
export type KeyProvider = (refused?: string) => Promise<string>;

export interface SoukOptions extends Hooks {
  readonly origin: string;
  readonly key?: string | KeyProvider;
  /** `Bearer`, unless the key is a redemption token. */
  readonly scheme?: "Bearer" | "CAISICO-Activation";
}

/** A function is asked anew for each try, for input that works only once. */
type Given<Id extends OperationId> = Input<Id> | (() => Promise<Input<Id>>);

/** The input may be left out when it has no required field. */
type Arguments<Id extends OperationId, Value, Rest extends unknown[] = []> =
  Record<string, never> extends Input<Id> ? [input?: Value, ...Rest] : [input: Value, ...Rest];

interface Page {
  readonly items?: unknown[];
  readonly deliveries?: unknown[];
  readonly next_cursor: string | null;
}

export class Souk {
  readonly origin: string;
  readonly #options: SoukOptions;

  constructor(options: SoukOptions) {
    this.origin = new URL(options.origin).origin;
    this.#options = options;
  }

  /** The same server and key, but for what is given. */
  with(changes: Omit<SoukOptions, "origin">): Souk {
    return new Souk({ ...this.#options, ...changes, origin: this.origin });
  }

  /** The key that a call made now would carry. */
  async key(refused?: string): Promise<string | undefined> {
    const { key } = this.#options;
    const value = typeof key === "function" ? await key(refused) : key;
    // fetch would refuse such a value too, but would quote the secret in its message.
    if (value && /[^ -~]/.test(value))
      throw new SoukError("The key or token holds characters that none has. Copy it again.");
    return value;
  }

  call<Id extends OperationId>(
    id: Id,
    ...rest: Arguments<Id, Given<Id>, [options?: CallOptions & { dryRun?: false }]>
  ): Promise<Output<Id>>;
  call<Id extends OperationId>(id: Id, input: Given<Id>, options: CallOptions): Promise<DryRunOutput<Id>>;
  call(id: string, input?: unknown, options?: CallOptions): Promise<unknown> {
    return this.invoke(routeOf(id), input as Fields | undefined, options);
  }

  /** Each page of a listing. The event feed ends at its first empty page, whose cursor resumes it. */
  async *pages<Id extends ListingId>(
    id: Id,
    ...[input]: Arguments<Id, Input<Id>>
  ): AsyncGenerator<Output<Id>> {
    const route = routeOf(id);
    const isFeed = id === "listEvents";
    let fields = input as Fields | undefined;
    for (;;) {
      const page = (await this.invoke(route, fields)) as Page;
      const { next_cursor, items } = page;
      const isLast = next_cursor === null || (isFeed && items?.length === 0);
      yield page as Output<Id>;
      if (isLast) return;
      fields = { limit: MAX_PAGE_SIZE, ...fields, [isFeed ? "after" : "cursor"]: next_cursor };
    }
  }

  /** Each item of a listing. A page is fetched only when it is needed. */
  async *items<Id extends ListingId>(id: Id, ...input: Arguments<Id, Input<Id>>): AsyncGenerator<Item<Id>> {
    for await (const page of this.pages(id, ...input) as AsyncIterable<Page>) {
      yield* (page.items ?? page.deliveries ?? []) as Item<Id>[];
    }
  }

  async all<Id extends ListingId>(id: Id, ...input: Arguments<Id, Input<Id>>): Promise<Item<Id>[]> {
    const items: Item<Id>[] = [];
    for await (const item of this.items(id, ...input)) items.push(item);
    return items;
  }

  /** `call` without types, for an operation that is chosen at run time. */
  async invoke(
    route: Route,
    input: Fields | (() => Promise<Fields>) = {},
    options: CallOptions = {},
  ): Promise<unknown> {
    const [method, , mediaType] = route;
    const exchange = await this.#exchange(method, async () => ({
      ...place(route, typeof input === "function" ? await input() : input),
      headers: headersFor(options),
    }));
    return resultOf(exchange, mediaType);
  }

  /** For JSON that no operation gives, such as `/openapi.json`. */
  async request<Result>(method: string, path: string, request: RawRequest = {}): Promise<Result> {
    return resultOf(await this.#exchange(method, async () => ({ ...request, path }))) as Result;
  }

  /** Every try carries the same Idempotency-Key, so a command takes effect once. */
  async #exchange(method: string, describe: () => Promise<RawRequest & { path: string }>): Promise<Exchange> {
    const idempotencyKey = crypto.randomUUID();
    let key: string | undefined;
    const prepare = async (): Promise<Attempt> => {
      const { path, query, body, headers: given } = await describe();
      const headers = new Headers(given);
      key = await this.key();
      if (key) headers.set("Authorization", `${this.#options.scheme ?? "Bearer"} ${key}`);
      if (body !== undefined) headers.set("Content-Type", "application/json");
      if (method !== "GET" && !headers.has("Idempotency-Key")) headers.set("Idempotency-Key", idempotencyKey);
      return { method, url: urlOf(this.origin, path, query), headers, body: JSON.stringify(body) };
    };
    const exchange = await deliver(prepare, this.#options);
    const hasAnotherKey = exchange.response.status === 401 && (await this.key(key)) !== key;
    return hasAnotherKey ? deliver(prepare, this.#options) : exchange;
  }
}

function routeOf(id: string): Route {
  const route = Object.hasOwn(ROUTES, id) && ROUTES[id];
  if (!route) throw new SoukError(`There is no operation "${id}".`);
  return route;
}
