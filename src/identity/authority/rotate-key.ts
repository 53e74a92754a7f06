import { and, eq, or, sql } from "drizzle-orm";
import { z } from "zod";
import { guard } from "../../core/database/batch.ts";
import { command } from "../../core/operation.ts";
import { unauthorized } from "../../core/pipeline/authorize.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { participant } from "../access.ts";
import { findKey, mainKeysOf } from "../keys/find.ts";
import { issueParticipantKey } from "../keys/issue.ts";
import { revokeKeys } from "../keys/revocation.ts";
import { participantKey } from "../keys/schemas.ts";
import { apiKeys } from "../keys/tables.ts";
import { findParticipant } from "../participants/find.ts";
import { carryOver } from "./carry-over.ts";

const SELF_RENEWAL_NOT_APPROVED = problemKind("self_renewal_not_approved", 403, "Self-renewal not approved", {
  advice:
    "Ask your owner for `self_renew_until` with POST /api/v1/my/authorization-requests, or have an operator approve a renewal.",
});

const access = { ...participant(), acceptsReplacedKey: true } as const;

export const rotateKey = command({
  id: "rotateKey",
  method: "POST",
  path: "/api/v1/my/keys/rotate",
  tag: "Identity",
  summary: "Swap my key for a new one",
  description:
    "Until the owner's `self_renew_until`, gives a new 30-day key with the same delegations and mandates. If the answer is lost, call this again with the old key and a new Idempotency-Key: that works for 5 minutes, or until the new key makes a write.",
  access,
  input: z.strictObject({}),
  example: {},
  output: participantKey,
  statuses: [201],
  readBack: "/api/v1/me",
  secrets: ["api_key"],
  problems: [SELF_RENEWAL_NOT_APPROVED],
  perMinute: 10,
  async run({ db, now, caller }) {
    const [old, { id, agent_id }, [standing]] = await Promise.all([
      findKey(db, caller.keyId),
      findParticipant(db, caller.principalId),
      db.all<{ holds: number }>(sql`select ${caller.stillHolds()} as holds`),
    ]);
    if (!standing?.holds)
      throw unauthorized(access, "The key was replaced, and the new one is in use or revoked.");
    // A rotation that began in time may be repeated after the date.
    if ((old.self_renew_until ?? "") <= (old.revoked_at ?? now)) throw new Problem(SELF_RENEWAL_NOT_APPROVED);

    const isMine = mainKeysOf(id);
    const holder = old.replaced_by ?? old.id;
    const { key, secret, write } = issueParticipantKey(db, now, id, old.scopes, old.self_renew_until);
    return {
      result: { ...key, api_key: secret, key_id: key.id, participant_id: id, agent_id },
      resource: key.id,
      writes: [
        guard(
          sql`(select ${apiKeys.replaced_by} from ${apiKeys} where ${apiKeys.id} = ${old.id}) is ${old.replaced_by}`,
        ),
        // The agent may hold any key of this rotation, whichever answer reached it, so each of them can repeat it.
        db
          .update(apiKeys)
          .set({ replaced_by: key.id, revoked_at: sql`coalesce(${apiKeys.revoked_at}, ${now})` })
          .where(and(isMine, or(eq(apiKeys.id, holder), eq(apiKeys.replaced_by, old.replaced_by ?? "")))),
        revokeKeys(db, sql`${isMine} and ${apiKeys.replaced_by} is not ${key.id}`, now),
        revokeKeys(db, eq(apiKeys.parent_key_id, holder), now),
        write,
        ...carryOver(db, holder, key.id),
      ],
    };
  },
});
