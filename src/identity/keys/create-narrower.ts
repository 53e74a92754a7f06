import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { earlier } from "../../core/clock.ts";
import { guard } from "../../core/database/batch.ts";
import { instantInput, label } from "../../core/fields.ts";
import { command } from "../../core/operation.ts";
import { lackOf } from "../../core/pipeline/authorize.ts";
import { invalid, Problem, problemKind } from "../../core/problems/problem.ts";
import { participant } from "../access.ts";
import { PARTICIPANT_SCOPES } from "../scopes.ts";
import { findKey } from "./find.ts";
import { issueKey } from "./issue.ts";
import { isLive } from "./live.ts";
import { apiKeySecret, keyView } from "./schemas.ts";
import { apiKeys } from "./tables.ts";

const NOT_DELEGABLE = problemKind("not_delegable", 403, "Cannot be delegated", {
  advice: "A narrower key cannot make keys, and cannot be given conversations:open.",
});

const KEY_LIMIT_REACHED = problemKind("key_limit_reached", 409, "Too many keys", {
  advice: "A key may have 100 live narrower keys. Revoke one that is no longer used.",
});

const MAX_LIVE_CHILDREN = 100;

export const createNarrowerKey = command({
  id: "createNarrowerKey",
  method: "POST",
  path: "/api/v1/my/keys",
  tag: "Identity",
  summary: "Make a narrower key for a delegate",
  description:
    "The new key can never do more than this one can at that moment, and ends when this one expires, is revoked or is replaced. It cannot make keys or open conversations, and with only read scopes it changes nothing.",
  access: participant(),
  input: z.strictObject({
    label: label(120),
    scopes: z.array(z.enum(PARTICIPANT_SCOPES)).min(1),
    expires_at: instantInput
      .optional()
      .meta({ description: "At the latest, and by default, when this key expires" }),
  }),
  example: { label: "Price watcher", scopes: ["offers:read"] },
  output: z.object({ ...keyView.shape, api_key: apiKeySecret }),
  statuses: [201],
  readBack: "/api/v1/my/keys/{id}",
  secrets: ["api_key"],
  problems: ["insufficient_scope", NOT_DELEGABLE, KEY_LIMIT_REACHED],
  async run({ db, now, caller, config }, input) {
    const scopes = [...new Set(input.scopes)];
    if (input.expires_at && input.expires_at <= now)
      throw invalid({ path: "expires_at", message: "Must be in the future" });
    const parent = await findKey(db, caller.keyId);
    if (parent.parent_key_id || scopes.includes("conversations:open")) throw new Problem(NOT_DELEGABLE);
    for (const scope of scopes) {
      const lack = lackOf(participant(scope), caller, config);
      if (lack) throw lack;
    }

    const limits = [input.expires_at, parent.expires_at].filter((date) => typeof date === "string");
    const { key, secret, write } = issueKey(db, now, {
      kind: "participant",
      principal_id: caller.principalId,
      parent_key_id: parent.id,
      label: input.label,
      scopes,
      expires_at: limits.reduce(earlier),
    });
    const children = sql`(select count(*) from ${apiKeys} where ${and(eq(apiKeys.parent_key_id, parent.id), isLive(apiKeys, now))})`;
    return {
      result: { ...key, api_key: secret },
      resource: key.id,
      writes: [guard(sql`${children} < ${MAX_LIVE_CHILDREN}`, new Problem(KEY_LIMIT_REACHED)), write],
    };
  },
});
