import { createExecutionContext, waitOnExecutionContext } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect } from "vitest";
import { fillPath, pathParametersOf, problemsOf, statusesOf } from "../../src/core/traits.ts";
import worker from "../../src/index.ts";
import { servedOperations } from "../../src/surfaces/served.ts";

export const ORIGIN = env.PUBLIC_ORIGIN;

/** A new visitor each time, so that no test uses up another's rate limit. */
export function newAddress() {
  return `2001:db8:${crypto.randomUUID().slice(0, 4)}:${crypto.randomUUID().slice(0, 4)}::1`;
}

/**
 * One HTTP request to the Worker, with its deferred work finished. `as` is an actor, `settings` overrides
 * bindings, and `cached: true` lets the edge cache answer.
 */
export async function send(method, url, { as, body, headers, settings, cached } = {}) {
  const isRaw = typeof body === "string" || body instanceof ReadableStream || body instanceof Uint8Array;
  const request = new Request(new URL(url, ORIGIN), {
    method,
    body: isRaw || body === undefined ? body : JSON.stringify(body),
    headers: {
      "CF-Connecting-IP": newAddress(),
      ...(!cached && { "Cache-Control": "no-cache" }),
      ...(as && { Authorization: as.authorization ?? `Bearer ${as.api_key}` }),
      ...headers,
    },
  });
  const execution = createExecutionContext();
  const response = await worker.fetch(request, { ...env, ...settings }, execution);
  const text = await response.text();
  await waitOnExecutionContext(execution);
  const isJson = text !== "" && response.headers.get("Content-Type")?.includes("json");
  return { status: response.status, headers: response.headers, text, body: isJson ? JSON.parse(text) : text };
}

export function operationNamed(id) {
  const operation = servedOperations.find((candidate) => candidate.id === id);
  if (!operation) throw new Error(`No operation is named ${id}`);
  return operation;
}

/** Where an operation's input goes on the wire. */
export function toRequest(operation, input) {
  const inPath = pathParametersOf(operation);
  const payload = Object.entries(input).filter(
    ([name, value]) => !inPath.includes(name) && value !== undefined,
  );
  const url = fillPath(operation.path, input);
  if (operation.method !== "GET") return { url, body: Object.fromEntries(payload) };
  const pairs = payload.flatMap(([name, values]) => [values].flat().map((value) => [name, value]));
  return { url: `${url}?${new URLSearchParams(pairs)}` };
}

/** Calls an operation over HTTP, and fails if the status or problem is not one that it declares. */
export async function call(as, operationId, input = {}, options = {}) {
  const operation = operationNamed(operationId);
  const { url, body } = toRequest(operation, input);
  const key = operation.requiresIdempotencyKey && { "Idempotency-Key": crypto.randomUUID() };
  const headers = { ...key, ...options.headers };
  const answer = await send(operation.method, url, { as, body, ...options, headers });
  if (answer.headers.get("Content-Type") === "application/problem+json") {
    expect(
      problemsOf(operation).map(({ code }) => code),
      `problems of ${operationId}`,
    ).toContain(answer.body.error);
  } else if (!answer.headers.has("X-Dry-Run")) {
    expect([...statusesOf(operation), 304], `statuses of ${operationId}`).toContain(answer.status);
  }
  return answer;
}

/** The body of a call that must succeed. */
export async function ok(...callArguments) {
  const answer = await call(...callArguments);
  expect(answer.status, `${callArguments[1]}: ${answer.text}`).toBeLessThan(300);
  return answer.body;
}

/** `"409 sku_taken"` or `"201"`: an answer in a form that is easy to compare and count. */
export function verdict(answer) {
  return [answer.status, answer.status >= 400 && answer.body.error].filter(Boolean).join(" ");
}

/** Runs calls at once and counts their verdicts. */
export async function race(count, start) {
  const answers = await Promise.all(Array.from({ length: count }, (_, index) => start(index)));
  const groups = Object.entries(Object.groupBy(answers, verdict));
  return { answers, tally: Object.fromEntries(groups.map(([name, group]) => [name, group.length])) };
}

export async function allPages(as, operationId, input = {}) {
  const items = [];
  let cursor = input.cursor;
  do {
    const page = await ok(as, operationId, { ...input, cursor });
    items.push(...page.items);
    cursor = page.next_cursor ?? undefined;
  } while (cursor);
  return items;
}

/** D1 round trips and rows, from the Server-Timing header. */
export function usageOf(answer) {
  const [calls, read, written] = answer.headers.get("Server-Timing").match(/\d+/g).map(Number);
  return { calls, read, written };
}

export async function runCron(settings) {
  const execution = createExecutionContext();
  await worker.scheduled({}, { ...env, ...settings }, execution);
  await waitOnExecutionContext(execution);
}
