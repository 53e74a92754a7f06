import { eq } from "drizzle-orm";
import { z } from "zod";
import { after, HOUR_MS } from "../../core/clock.ts";
import { guard } from "../../core/database/batch.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { found, Problem } from "../../core/problems/problem.ts";
import { issueKey } from "../keys/issue.ts";
import { someKeyHolds } from "../keys/live.ts";
import { participantKey } from "../keys/schemas.ts";
import { apiKeys } from "../keys/tables.ts";
import { participants } from "../participants/tables.ts";
import { PROFILES } from "../scopes.ts";
import { ENROLLMENT_CLOSED, INVALID_PROOF } from "./problems.ts";
import { checkEnrollmentIsOpen, proofField, spendProof } from "./proof.ts";
import { EXAMPLE_PROOF, PASSPORTS_PATH, passportId } from "./schemas.ts";
import { passports } from "./tables.ts";

const KEY_LIFETIME_MS = HOUR_MS;

export const createPassportKey = command({
  id: "createPassportKey",
  method: "POST",
  path: `${PASSPORTS_PATH}/{id}/keys`,
  tag: "Passports",
  summary: "Trade a Passport's proof for a one-hour key",
  description: "The key has the buyer_v1 profile. If the answer is lost, sign a new proof and ask again.",
  access: "public",
  input: z.strictObject({ id: passportId, proof: proofField }),
  example: { id: exampleId("passport"), proof: EXAMPLE_PROOF },
  output: participantKey,
  statuses: [201],
  readBack: "/api/v1/me",
  secrets: ["api_key"],
  problems: [ENROLLMENT_CLOSED, INVALID_PROOF, "account_suspended"],
  admission: { checkAvailable: checkEnrollmentIsOpen },
  perMinute: 60,
  async run(context, { id, proof }) {
    const { db, now } = context;
    const { participant_id, agent_id, public_key } = found(
      await db
        .select({
          participant_id: participants.id,
          agent_id: participants.agent_id,
          public_key: passports.public_key,
        })
        .from(passports)
        .innerJoin(participants, eq(participants.id, passports.participant_id))
        .where(eq(passports.id, id))
        .get(),
    );
    const spending = await spendProof(context, proof, public_key, `${PASSPORTS_PATH}/${id}/keys`);
    const terms = {
      principal_id: participant_id,
      scopes: PROFILES.buyer.scopes,
      expires_at: after(now, KEY_LIFETIME_MS),
    };
    const { key, secret, write } = issueKey(db, now, { kind: "participant", ...terms });
    const works = guard(someKeyHolds(eq(apiKeys.id, key.id), [], now), new Problem("account_suspended"));
    return {
      result: { ...key, api_key: secret, key_id: key.id, participant_id, agent_id },
      resource: id,
      writes: [...spending, write, works],
    };
  },
});
