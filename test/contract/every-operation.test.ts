import { describe, expect, it } from "vitest";
import { publishedAs } from "../../src/core/access.ts";
import { sha256Hex } from "../../src/core/hashes.ts";
import { DEFAULT_MAX_BODY_BYTES } from "../../src/core/operation.ts";
import { kindOf } from "../../src/core/problems/problem.ts";
import { honoursIfMatch, idempotencyOf, statusesOf } from "../../src/core/traits.ts";
import { servedOperations } from "../../src/surfaces/served.ts";
import { newOperator } from "../support/actors.ts";
import { beforeCommit, dumpTables, dumpText, rows } from "../support/database.ts";
import { call, ok, send, toRequest, usageOf, verdict } from "../support/http.ts";
import { logLines } from "../support/log.ts";
import { expectPublished } from "./published.ts";
import { namesResource, sceneFor } from "./scenes.ts";
import { newWorld } from "./world.ts";

// Each check applies wherever a declaration says so. A new operation gets them all by being on the list.

const strangers = newWorld();

/** Runs a check with one column of the caller's credential changed, then puts it back. */
async function withCredential(as, column, value, check) {
  const [table, hashColumn] = as.redemption_token ? ["approvals", "token_hash"] : ["api_keys", "hash"];
  const hash = sha256Hex(as.redemption_token ?? as.api_key);
  const [original] = await rows(`select ${column} as value from ${table} where ${hashColumn} = ?`, hash);
  const set = (to) => rows(`update ${table} set ${column} = ? where ${hashColumn} = ?`, to, hash);
  try {
    await check(() => set(value));
  } finally {
    await set(original.value);
  }
}

/** A key with each read scope of the caller's, and no other. */
async function readOnlyKey(as, kind) {
  const { scopes: held } = await ok(as, kind === "operator" ? "getOperatorMe" : "getMe");
  const scopes = held.filter((scope) => scope.endsWith(":read"));
  if (kind === "operator") return newOperator(as, held, scopes);
  return ok(as, "createNarrowerKey", { label: "Reader", scopes });
}

describe.each(servedOperations.map((operation) => [operation.id, operation]))("%s", (id, operation) => {
  const rule = operation.access === "public" ? undefined : operation.access;
  const isCommand = operation.kind === "command";
  const invalidInput = `400 ${operation.sourceErrors?.invalid?.code ?? "invalid_request"}`;
  const hasBody = operation.method !== "GET";
  const isReplayable = idempotencyOf(operation) !== "not_applicable";

  // The checks share one scene. None changes it but the last, which commits.
  let staged = null;
  const check = (applies, name, body) =>
    applies &&
    it(name, async () => {
      staged ??= sceneFor(operation);
      await body(await staged);
    });

  async function expectRefusal(pending, expected) {
    const answer = await pending;
    expect(verdict(answer)).toBe(expected);
    expectPublished(operation, answer);
    return answer;
  }

  check(rule, "refuses no key", async ({ input }) => {
    const answer = await expectRefusal(call(undefined, id, input), "401 unauthorized");
    expect(answer.headers.get("WWW-Authenticate")).toContain(publishedAs(rule).scheme);
  });

  check(rule, "refuses an expired key", ({ as, input }) =>
    withCredential(as, "expires_at", "2020-01-01T00:00:00.000Z", async (expire) => {
      await expire();
      await expectRefusal(call(as, id, input), "401 unauthorized");
    }),
  );

  check(rule && isCommand, "refuses a key that expires before the commit", ({ as, input }) =>
    withCredential(as, "expires_at", "2020-01-01T00:00:00.000Z", (expire) =>
      expectRefusal(call(as, id, input, beforeCommit(expire)), "401 unauthorized"),
    ),
  );

  check(rule, "refuses the wrong kind of key", async ({ input }) => {
    const wrong = await (rule.actors[0] === "operator" ? strangers.seller : strangers.admin);
    await expectRefusal(call(wrong, id, input), "401 unauthorized");
  });

  check(rule?.scope, "names a missing scope and where to read about it", async ({ input }) => {
    const { code, status } = kindOf(rule.whenLacking?.codes[0] ?? "insufficient_scope");
    const bare =
      await strangers[{ operator: "desk", participant: "bystander", app: "publisherKey" }[rule.actors[0]]];
    await withCredential(bare, "scopes", "[]", async (strip) => {
      await strip();
      const { body } = await expectRefusal(call(bare, id, input), `${status} ${code}`);
      expect(body.required).toBe(rule.scope);
      expect((await send("GET", body.instance)).text).toContain(rule.scope);
    });
  });

  const hasReadScopes = ["participant", "operator"].includes(rule?.actors[0]);
  check(isCommand && hasReadScopes, "lets a read-only key change nothing", async ({ as, input }) => {
    const reader = await readOnlyKey(as, rule.actors[0]);
    const before = await dumpTables();
    const answer = await call(reader, id, input);
    expect([403, 404], answer.text).toContain(answer.status);
    expectPublished(operation, answer);
    expect(await dumpTables()).toEqual(before);
  });

  const isOwned = ["participant", "app", "app_owner"].includes(rule?.actors[0]) && namesResource(operation);
  check(isOwned, "hides another party's resource", async ({ role, input, isShared }) => {
    const dryRun = { headers: { "X-Dry-Run": "true" } };
    const answer = await call(await strangers[role], id, input, dryRun);
    expect(verdict(answer)).toBe(
      isShared
        ? "200"
        : `404 ${operation.problems?.find(({ status }) => status === 404)?.code ?? "not_found"}`,
    );
  });

  // An input that takes `attr.*` filters must refuse other names too. Only UCP's, which have no catchall, are open.
  const isStrict = operation.input.def.catchall !== undefined;
  check(isStrict, "names an unknown field", async ({ as, input }) => {
    const { body } = await expectRefusal(call(as, id, { ...input, surprise: "1" }), invalidInput);
    expect(body.issues.map(({ path }) => path)).toContain("surprise");
  });

  check(hasBody, "refuses a malformed or oversized body", async ({ as, input }) => {
    await expectRefusal(call(as, id, input, { body: '{"a":' }), invalidInput);
    await expectRefusal(call(as, id, input, { body: "[]" }), invalidInput);
    const body = " ".repeat((operation.admission?.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES) + 1);
    await expectRefusal(call(as, id, input, { body }), "413 payload_too_large");
  });

  check(operation.requiresIdempotencyKey, "requires an Idempotency-Key", async ({ as, input }) => {
    const { url, body } = toRequest(operation, input);
    await expectRefusal(send(operation.method, url, { as, body }), "400 idempotency_key_required");
  });

  check(honoursIfMatch(operation), "refuses a stale If-Match", async ({ as, input }) => {
    await expectRefusal(call(as, id, input, { headers: { "If-Match": '"999"' } }), "412 version_conflict");
  });

  check(!isCommand, "answers as published and changes no table", async ({ as, input }) => {
    const before = await dumpTables();
    const answer = await (operation.http?.redirects
      ? send("GET", toRequest(operation, input).url, { as })
      : call(as, id, input));
    expect(answer.status, answer.text).toBeLessThan(400);
    if (answer.status === 302) expect(URL.canParse(answer.headers.get("Location"))).toBe(true);
    else expectPublished(operation, answer);
    expect(await dumpTables()).toEqual(before);
  });

  check(isCommand, "changes no table in a dry run, and issues no secret", async ({ as, input }) => {
    const before = await dumpTables();
    const answer = await call(as, id, input, { headers: { "X-Dry-Run": "true" } });
    expect([answer.status, answer.headers.get("X-Dry-Run")], answer.text).toEqual([200, "true"]);
    expectPublished(operation, answer);
    for (const name of operation.secrets ?? []) expect(answer.body[name]).toBe("withheld_in_dry_run");
    expect(await dumpTables()).toEqual(before);
  });

  check(
    isCommand,
    "commits as published, with an audit row, and a replay writes nothing",
    async ({ as, input, roundTrips = 3, options: visitor }) => {
      const options = { headers: { ...visitor?.().headers, "Idempotency-Key": crypto.randomUUID() } };
      const first = await call(as, id, input, options);
      expect(first.status, first.text).toBe(statusesOf(operation)[0]);
      expectPublished(operation, first);
      expect(usageOf(first).calls).toBeLessThanOrEqual(roundTrips);
      // A feed's run that the call starts is audited too.
      const audited = "select operation from audit_events where request_id = ? and operation <> 'pullFeed'";
      expect(await rows(audited, first.headers.get("X-Request-Id"))).toEqual([{ operation: id }]);
      if (first.status === 201) {
        const reader = first.body.key_id && first.body.api_key ? first.body : as;
        expect(verdict(await send("GET", first.headers.get("Location"), { as: reader }))).toBe("200");
      }
      for (const name of operation.secrets ?? []) {
        expect((await dumpText()) + logLines.join()).not.toContain(first.body[name].slice(-64));
      }
      if (!isReplayable) return;

      const before = await dumpTables();
      const again = await call(as, id, input, options);
      expect(await dumpTables()).toEqual(before);
      if (operation.secrets) return expect(verdict(again)).toBe("409 secret_not_replayable");
      expect([again.status, again.body]).toEqual([first.status, first.body]);
      expect(again.headers.get("Idempotent-Replayed")).toBe("true");
      expect(again.headers.get("Location")).toBe(first.headers.get("Location"));
    },
  );
});
