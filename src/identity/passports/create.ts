import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { before, DAY_MS, HOUR_MS, SECOND_MS } from "../../core/clock.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import { keyedHash } from "../../core/hashes.ts";
import { newId } from "../../core/ids.ts";
import { type CommandContext, command } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { enroll } from "../participants/enroll.ts";
import { participantId } from "../participants/schemas.ts";
import { ENROLLMENT_CLOSED, INVALID_PROOF } from "./problems.ts";
import { checkEnrollmentIsOpen, proofField, spendProof } from "./proof.ts";
import { EXAMPLE_PROOF, PASSPORTS_PATH, passportSchema } from "./schemas.ts";
import { passports } from "./tables.ts";

/** Each Passport can send 50 contact requests a day, so these bound what strangers can send to sellers. */
const MAX_PER_DAY = { forAnAddress: 20, inAll: 1000 };

const publicJwk = z.looseObject({
  kty: z.literal("OKP"),
  crv: z.literal("Ed25519"),
  // Canonical, so that one key cannot enroll under several spellings.
  x: z.string().regex(/^[\w-]{42}[AEIMQUYcgkosw048]$/, "Must be 32 bytes in base64url"),
  d: z.never("Never send the private key. Make a new pair, since this one has left its device.").optional(),
});

function withinDailyLimits({ now, config }: CommandContext<unknown>, addressHash: string): Write[] {
  const hasRoom = sql`
    select count(*) < ${MAX_PER_DAY.inAll} and total(${passports.address_hash} = ${addressHash}) < ${MAX_PER_DAY.forAnAddress}
    from ${passports} where ${passports.created_at} > ${before(now, DAY_MS)}`;
  const refusal = new Problem("rate_limited", {
    detail: "Too many Passports were made in the last 24 hours.",
    retry_after: HOUR_MS / SECOND_MS,
  });
  return config.limitsRates ? [guard(hasRoom, refusal)] : [];
}

export const createPassport = command({
  id: "createPassport",
  method: "POST",
  path: PASSPORTS_PATH,
  tag: "Passports",
  summary: "Enroll as a buyer, with no operator",
  description:
    "A Passport is an Ed25519 key pair that stays on the buyer's device. Enrolling the same key again returns its Passport.",
  access: "public",
  input: z.strictObject({ public_jwk: publicJwk, proof: proofField }),
  example: {
    public_jwk: { kty: "OKP", crv: "Ed25519", x: "11qYAYKxCrfVS_7TyWQHOg7hcvPapiMlrwIaaPcHURo" },
    proof: EXAMPLE_PROOF,
  },
  output: z.object({ ...passportSchema.shape, participant_id: participantId }),
  statuses: [201, 200],
  readBack: `${PASSPORTS_PATH}/{id}`,
  problems: [ENROLLMENT_CLOSED, INVALID_PROOF],
  admission: { checkAvailable: checkEnrollmentIsOpen },
  perMinute: 30,
  async run(context, { public_jwk: { x: public_key }, proof }) {
    const { db, now, config, request } = context;
    const spending = await spendProof(context, proof, public_key, PASSPORTS_PATH);
    const existing = await db.select().from(passports).where(eq(passports.public_key, public_key)).get();
    if (existing) return { status: 200, result: existing, resource: existing.id, writes: spending };

    const { participant, writes: enrolment } = enroll(db, now, "buyer", "Passport holder");
    const address_hash = keyedHash(config.hashSecret, "enrollment", request.address);
    const passport = {
      id: newId("passport"),
      participant_id: participant.id,
      public_key,
      address_hash,
      created_at: now,
    };
    return {
      result: passport,
      resource: passport.id,
      writes: [
        ...spending,
        ...withinDailyLimits(context, address_hash),
        ...enrolment,
        db.insert(passports).values(passport),
      ],
    };
  },
});
