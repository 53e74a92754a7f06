import fc from "fast-check";
import { expect, it } from "vitest";
import { pathParametersOf, problemsOf } from "../../src/core/traits.ts";
import { servedOperations } from "../../src/surfaces/served.ts";
import { SEED } from "../fuzz/hostile.ts";
import { send, toRequest } from "../support/http.ts";
import { logLines } from "../support/log.ts";
import { changesTo } from "./generators.ts";
import { sceneFor } from "./scenes.ts";

const CASES_PER_FIELD = 8;

/** A URL holds only text, and cannot hold half a surrogate pair. */
function asUrlText(value) {
  return (typeof value === "string" ? value : JSON.stringify(value ?? null)).toWellFormed();
}

/** The prefix keeps an empty or dotted segment from naming another route. */
function asSegment(value) {
  return asUrlText(value).replace(/^\.{0,2}$/, "x$&");
}

function onTheWire(operation, name, value) {
  if (pathParametersOf(operation).includes(name)) return asSegment(value);
  return operation.method === "GET" ? [value].flat().map(asUrlText) : value;
}

/** Sends the scene's call with those changes, as a dry run if it is a command. */
async function expectDeclaredAnswer(operation, { as, input, options }, changes) {
  const changed = changes.map(([name, value]) => [name, onTheWire(operation, name, value)]);
  const { url, body } = toRequest(operation, { ...input, ...Object.fromEntries(changed) });
  const dryRun = { "X-Dry-Run": "true", "Idempotency-Key": crypto.randomUUID() };
  const headers = { ...options?.().headers, ...(operation.kind === "command" && dryRun) };
  const answer = await send(operation.method, url, { as, body, headers, settings: { RATE_LIMITS: "off" } });
  expect(answer.status, logLines.at(-1)).toBeLessThan(500);
  if (answer.status >= 400)
    expect(
      problemsOf(operation).map(({ code }) => code),
      answer.text,
    ).toContain(answer.body.error);
}

it.each(servedOperations.map((operation) => [operation.id, operation]))(
  "%s answers any input with success or a problem that it declares",
  async (_id, operation) => {
    const scene = await sceneFor(operation);
    const numRuns = Math.max(2, CASES_PER_FIELD * Object.keys(operation.input.shape).length);
    const property = fc.asyncProperty(changesTo(operation, scene.input), (changes) =>
      expectDeclaredAnswer(operation, scene, changes),
    );
    await fc.assert(property, { seed: SEED, numRuns, endOnFailure: true });
  },
);
