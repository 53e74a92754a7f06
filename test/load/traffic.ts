import { EventEmitter } from "node:events";
import { UNCACHED } from "../bench/measure.ts";

const REQUEST_TIMEOUT_MS = 60_000;

/**
 * Keeps one request open on each connection, going round the journeys, until `stop`. Nothing is retried, so no
 * failure is hidden. `events` tells of each acknowledged write, by its kind.
 */
export function startTraffic(market, journeys, connections) {
  const events = new EventEmitter();
  const tally = { answers: 0, faults: [], acknowledged: [] };
  let isStopping = false;
  let turns = 0;

  async function request(method, path, key, body) {
    const credentials = key && { Authorization: `Bearer ${key}`, "Idempotency-Key": crypto.randomUUID() };
    const response = await fetch(market.origin + path, {
      method,
      headers: { ...UNCACHED, ...credentials },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    const text = await response.text();
    tally.answers += 1;
    if (!response.ok) throw new Error(`${response.status} from ${method} ${path}: ${text}`);
    return JSON.parse(text);
  }

  const tools = {
    get: (path, key) => request("GET", path, key),
    post: (path, key, body = {}) => request("POST", path, key, body),
    /** Notes that a GET of `path` with `key` must from now on hold the members of `expected`. */
    acknowledge(kind, path, key, expected) {
      tally.acknowledged.push({ kind, path, key, expected });
      events.emit(kind);
    },
  };

  async function connection() {
    const visitor = {};
    while (!isStopping) {
      const turn = turns++;
      const journey = journeys[turn % journeys.length];
      await journey({ ...tools, market, visitor, number: Math.floor(turn / journeys.length) }).catch(
        (error) => {
          // A connection that a kill cuts is no fault, but an answer that arrived before it may be.
          const isCut = isStopping && (error instanceof TypeError || error.cause instanceof TypeError);
          if (!isCut) tally.faults.push([error.message, error.cause?.message].join(" ").trim());
        },
      );
    }
  }

  const running = Promise.all(Array.from({ length: connections }, connection));
  async function stop() {
    isStopping = true;
    await running;
  }
  return { tally, events, stop };
}
