import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import { guardOneChanged } from "../../core/database/batch.ts";
import { instant, instantInput } from "../../core/fields.ts";
import type { QueryContext } from "../../core/operation.ts";
import { pageCommand } from "../../core/page-operation.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { participantOwner } from "../../identity/access.ts";
import { carryOver, previousKey } from "../../identity/authority/carry-over.ts";
import { checkSelfRenewal, issueParticipantKey, lifetimeFrom } from "../../identity/keys/issue.ts";
import { keyId } from "../../identity/keys/schemas.ts";
import { apiKeys, MAIN_AGENT } from "../../identity/keys/tables.ts";
import { invitations } from "../../identity/participants/tables.ts";
import type { Role } from "../../identity/scopes.ts";
import { PROFILES } from "../../identity/scopes.ts";
import { endAgent, KEY_ENDED, readLatestKey } from "./find.ts";

const NO_KEY_OF_ITS_OWN = problemKind("no_key_of_its_own", 409, "Nothing to renew", {
  advice:
    "This buyer's agents get their keys from a Passport or by connecting. Connect an assistant instead.",
});

async function checkWasInvited({ db, caller }: QueryContext): Promise<void> {
  const invitation = await db
    .select()
    .from(invitations)
    .where(eq(invitations.participant_id, caller.principalId))
    .get();
  if (!invitation) throw new Problem(NO_KEY_OF_ITS_OWN);
}

/** The agent keeps its secret, so the person has nothing to hand over. */
export const renewKey = pageCommand({
  id: "renewKey",
  summary: "Give a key another 30 days",
  access: participantOwner,
  input: z.strictObject({ self_renew_until: instantInput.optional() }),
  output: z.object({ expires_at: instant }),
  async run(context, { self_renew_until = null }) {
    const { db, now } = context;
    checkSelfRenewal(self_renew_until, now);
    const [key] = await Promise.all([readLatestKey(context, MAIN_AGENT), checkWasInvited(context)]);
    if (!key || key.revoked_at)
      throw new Problem(KEY_ENDED, { detail: "A revoked key cannot be renewed. Make a new one." });
    const changes = { ...lifetimeFrom(now), self_renew_until };
    return {
      result: changes,
      resource: key.id,
      writes: [
        db
          .update(apiKeys)
          .set(changes)
          .where(and(eq(apiKeys.id, key.id), isNull(apiKeys.revoked_at))),
        guardOneChanged(),
      ],
    };
  },
});

export const replaceKey = pageCommand({
  id: "replaceKey",
  summary: "Make a new key, and revoke the old one",
  access: participantOwner,
  input: z.strictObject({ carry_over: z.boolean().default(false) }),
  output: z.object({ key_id: keyId, api_key: z.string() }),
  secrets: ["api_key"],
  async run(context, { carry_over }) {
    const { db, now, caller } = context;
    await checkWasInvited(context);
    const { key, secret, write } = issueParticipantKey(
      db,
      now,
      caller.principalId,
      PROFILES[caller.role as Role].scopes,
      null,
    );
    return {
      result: { key_id: key.id, api_key: secret },
      resource: key.id,
      writes: [
        ...endAgent(db, now, caller.principalId, MAIN_AGENT),
        write,
        ...(carry_over ? carryOver(db, previousKey(db, key), key.id) : []),
      ],
    };
  },
});
