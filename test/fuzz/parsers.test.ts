import fc from "fast-check";
import { base64url, decodeJwt, decodeProtectedHeader } from "jose";
import { expect, it, vi } from "vitest";
import { task } from "../../src/exchange/intents/task.ts";
import { searchInput } from "../../src/market/search/schemas.ts";
import { sceneFor } from "../contract/scenes.ts";
import { rows } from "../support/database.ts";
import { ok, operationNamed, send } from "../support/http.ts";
import { damaged, hostileText, SEED, spliced } from "./hostile.ts";
import { attempt, PARSERS } from "./parsers.ts";

function forAll(texts, check) {
  return fc.assert(fc.asyncProperty(texts, check), { seed: SEED, numRuns: 1000 });
}

function textsFor({ pieces, limit }) {
  const piece = fc.constantFrom(...pieces);
  const run = fc.tuple(piece, fc.integer({ min: 2, max: 400 })).map(([text, times]) => text.repeat(times));
  return fc
    .array(fc.oneof({ weight: 12, arbitrary: piece }, hostileText, run), { maxLength: 12 })
    .map((parts) => parts.join("").slice(0, limit));
}

/** A signed token with a fault in its text, or in the JSON of its header or claims. */
function forgeriesOf(genuine) {
  const [jws] = genuine.split("~");
  const parts = genuine.split(".");
  const inJson = [decodeProtectedHeader(jws), decodeJwt(jws)].map((json, index) =>
    damaged(json).map((forged) => parts.with(index, base64url.encode(JSON.stringify(forged))).join(".")),
  );
  return fc.oneof(spliced(genuine), ...inJson).filter((forged) => forged !== genuine);
}

it.each(Object.entries(PARSERS))("%s: throws nothing but its own refusal", (_name, parser) =>
  forAll(textsFor(parser), async (text) => {
    await attempt(parser, text);
  }),
);

it("reads a price as a plain decimal or not at all", () =>
  forAll(textsFor(PARSERS.price), async (text) => {
    const { value } = await attempt(PARSERS.price, text);
    if (value) expect(value.amount).toMatch(/^\d+(\.\d+)?$/);
  }));

it("understands a request only as parameters that a caller could have sent", () =>
  forAll(textsFor(PARSERS.request), async (text) => {
    const { criteria } = await attempt(PARSERS.request, text);
    expect(searchInput.safeParse(criteria).error?.issues).toBeUndefined();
  }));

it("extracts only tasks that a publisher could have sent", () =>
  forAll(textsFor(PARSERS.message), async (text) => {
    for (const extracted of await attempt(PARSERS.message, text)) {
      expect(task.optional().safeParse(extracted).error?.issues).toBeUndefined();
    }
  }));

it("reads or refuses a damaged artifact", async () => {
  await sceneFor(operationNamed("getContactRequest"));
  const [{ artifact }] = await rows("select artifact from notifications");
  expect(await attempt(PARSERS.artifact, artifact)).toBeDefined();
  await forAll(forgeriesOf(artifact), async (forged) => {
    await attempt(PARSERS.artifact, forged);
  });
});

it("refuses a damaged receipt, unless all that it says is unchanged", async () => {
  const { as, input } = await sceneFor(operationNamed("getIntentContext"));
  const [{ receipt }] = await rows("select receipt from deliveries where receipt_id = ?", input.receipt_id);
  const config = await ok(as, "getReceiverConfig");
  const keys = await send("GET", "/.well-known/jwks.json");
  vi.spyOn(globalThis, "fetch").mockImplementation(async () => new Response(keys.text));
  const genuine = await attempt(PARSERS.receipt, receipt, config);
  expect(genuine).toBeDefined();
  await forAll(forgeriesOf(receipt), async (forged) => {
    expect((await attempt(PARSERS.receipt, forged, config)) ?? genuine).toEqual(genuine);
  });
});
