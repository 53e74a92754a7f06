import { and, eq, exists, isNotNull, notExists } from "drizzle-orm";
import { z } from "zod";
import { after, HOUR_MS } from "../../core/clock.ts";
import { guard } from "../../core/database/batch.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { found, Problem, problemKind } from "../../core/problems/problem.ts";
import { issueKey } from "../keys/issue.ts";
import { someKeyHolds } from "../keys/live.ts";
import { participantKey } from "../keys/schemas.ts";
import { apiKeys, MAIN_AGENT, pausedAgents } from "../keys/tables.ts";
import { participants } from "../participants/tables.ts";
import { PROFILES } from "../scopes.ts";
import { ENROLLMENT_CLOSED, INVALID_PROOF } from "./problems.ts";
import { checkEnrollmentIsOpen, proofField, spendProof } from "./proof.ts";
import { EXAMPLE_PROOF, PASSPORTS_PATH, passportId } from "./schemas.ts";
import { passports } from "./tables.ts";

const PASSPORT_REVOKED = problemKind("passport_revoked", 403, "Passport revoked", {
  advice: "Its owner revoked this Passport, so it gets no more keys.",
});

const KEY_LIFETIME_MS = HOUR_MS;

export const createPassportKey = command({
  id: "createPassportKey",
  method: "POST",
  path: `${PASSPORTS_PATH}/{id}/keys`,
  tag: "Passports",
  summary: "Trade a Passport's proof for a one-hour key",
  description:
    "The key has the buyer_v1 profile and deals:write. If the answer is lost, sign a new proof and ask again.",
  access: "public",
  input: z.strictObject({ id: passportId, proof: proofField }),
  example: { id: exampleId("passport"), proof: EXAMPLE_PROOF },
  output: participantKey,
  statuses: [201],
  readBack: "/api/v1/me",
  secrets: ["api_key"],
  problems: [ENROLLMENT_CLOSED, INVALID_PROOF, PASSPORT_REVOKED, "account_suspended", "agent_paused"],
  admission: { checkAvailable: checkEnrollmentIsOpen },
  perMinute: 60,
  async run(context, { id, proof }) {
    const { db, now } = context;
    const { participant_id, agent_id, public_key, revoked_at, isPaused } = found(
      await db
        .select({
          participant_id: participants.id,
          agent_id: participants.agent_id,
          public_key: passports.public_key,
          revoked_at: passports.revoked_at,
          isPaused: exists(
            db
              .select()
              .from(pausedAgents)
              .where(
                and(eq(pausedAgents.participant_id, participants.id), eq(pausedAgents.agent, MAIN_AGENT)),
              ),
          ),
        })
        .from(passports)
        .innerJoin(participants, eq(participants.id, passports.participant_id))
        .where(eq(passports.id, id))
        .get(),
    );
    const spending = await spendProof(context, proof, public_key, `${PASSPORTS_PATH}/${id}/keys`);
    if (revoked_at) throw new Problem(PASSPORT_REVOKED);
    if (isPaused) throw new Problem("agent_paused");
    const terms = {
      principal_id: participant_id,
      scopes: [...PROFILES.buyer.scopes, "deals:write"],
      // Its keys are one line, so that a webhook or a request outlasts the hour.
      carried_from: id,
      expires_at: after(now, KEY_LIFETIME_MS),
    };
    const { key, secret, write } = issueKey(db, now, { kind: "participant", ...terms });
    const revoked = db
      .select()
      .from(passports)
      .where(and(eq(passports.id, id), isNotNull(passports.revoked_at)));
    const works = guard(someKeyHolds(eq(apiKeys.id, key.id), [], now), new Problem("account_suspended"));
    return {
      result: { ...key, api_key: secret, key_id: key.id, participant_id, agent_id },
      resource: id,
      concerns: participant_id,
      writes: [...spending, guard(notExists(revoked)), write, works],
    };
  },
});
