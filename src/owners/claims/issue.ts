import { eq } from "drizzle-orm";
import { z } from "zod";
import { after, DAY_MS } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import { emailAddress, instant } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import type { CommandContext, Outcome } from "../../core/operation.ts";
import { command } from "../../core/operation.ts";
import { found, Problem, problemKind } from "../../core/problems/problem.ts";
import { operator } from "../../identity/access.ts";
import { findParticipant } from "../../identity/participants/find.ts";
import { participantId } from "../../identity/participants/schemas.ts";
import { INVALID_PROOF } from "../../identity/passports/problems.ts";
import { proofField, spendProof } from "../../identity/passports/proof.ts";
import { EXAMPLE_PROOF, PASSPORTS_PATH, passportId } from "../../identity/passports/schemas.ts";
import { passports } from "../../identity/passports/tables.ts";
import { issueCode, userCode } from "../codes.ts";
import { readStanding } from "../ownership.ts";
import { ENTER_CODE_PATH } from "../paths.ts";
import { ownerships } from "../tables.ts";

const LIFETIME_MS = 2 * DAY_MS;

const ALREADY_OWNED = problemKind("already_owned", 409, "It has an owner", {
  advice: "A person has already claimed this participant, and nobody else can.",
});

const OWNER_ALREADY_NAMED = problemKind("owner_already_named", 409, "Another address was named", {
  advice: "A Passport names its owner's address once. The same address again gives a new code.",
});

const NO_ADDRESS = problemKind("owner_unknown", 409, "No address to claim it", {
  advice: "This participant has no invitation's address, and its Passport has named none.",
});

const claimCode = z
  .object({
    claim_url: z.string().meta({ description: "Where the owner signs in and types the code" }),
    user_code: userCode,
    expires_at: instant,
  })
  .meta({ id: "ClaimCode" });

function newClaimCode(
  context: CommandContext<unknown>,
  participant_id: string,
  writes: Write[],
): Outcome<z.infer<typeof claimCode>> {
  const expires_at = after(context.now, LIFETIME_MS);
  const { user_code, write } = issueCode(context, { participant_id, expires_at });
  return {
    result: { claim_url: context.config.origin + ENTER_CODE_PATH, user_code, expires_at },
    resource: participant_id,
    concerns: participant_id,
    writes: [...writes, write],
  };
}

export const createClaimCode = command({
  id: "createClaimCode",
  method: "POST",
  path: "/api/v1/platform/participants/{id}/claim-codes",
  tag: "Owners",
  summary: "Issue the code that claims a participant",
  description:
    "It works for 48 hours, and only for someone signed in with the participant's address. That address is unverified, so hand the code over by another way.",
  access: operator("owners:write"),
  input: z.strictObject({ id: participantId }),
  example: { id: exampleId("participant") },
  output: claimCode,
  secrets: ["user_code"],
  problems: [ALREADY_OWNED, NO_ADDRESS],
  async run(context, { id }) {
    const [{ owner_id, claimant }] = await Promise.all([
      readStanding(context.db, id),
      findParticipant(context.db, id),
    ]);
    if (owner_id) throw new Problem(ALREADY_OWNED);
    if (!claimant) throw new Problem(NO_ADDRESS);
    return newClaimCode(context, id, []);
  },
});

export const namePassportOwner = command({
  id: "namePassportOwner",
  method: "POST",
  path: `${PASSPORTS_PATH}/{id}/owner`,
  tag: "Passports",
  summary: "Name a Passport's owner",
  description:
    "Once. No e-mail is sent: show that person `claim_url` and `user_code`, which works for 48 hours. It takes a proof, so a one-hour key cannot do this.",
  access: "public",
  input: z.strictObject({ id: passportId, email: emailAddress, proof: proofField }),
  example: { id: exampleId("passport"), email: "me@home.example", proof: EXAMPLE_PROOF },
  output: claimCode,
  secrets: ["user_code"],
  problems: [INVALID_PROOF, ALREADY_OWNED, OWNER_ALREADY_NAMED],
  perMinute: 10,
  async run(context, { id, email, proof }) {
    const { db } = context;
    const { passport, named } = found(
      await db
        .select({ passport: passports, named: ownerships })
        .from(passports)
        .leftJoin(ownerships, eq(ownerships.participant_id, passports.participant_id))
        .where(eq(passports.id, id))
        .get(),
    );
    const { participant_id, public_key } = passport;
    const spending = await spendProof(context, proof, public_key, `${PASSPORTS_PATH}/${id}/owner`);
    if (named?.owner_id) throw new Problem(ALREADY_OWNED);
    if (named && named.named_email !== email) throw new Problem(OWNER_ALREADY_NAMED);
    const naming = named ? [] : [db.insert(ownerships).values({ participant_id, named_email: email })];
    return newClaimCode(context, participant_id, [...spending, ...naming]);
  },
});
