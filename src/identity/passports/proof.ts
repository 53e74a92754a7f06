import { eq, lte, notExists } from "drizzle-orm";
import { importJWK, jwtVerify } from "jose";
import { z } from "zod";
import { before, HOUR_MS, SECOND_MS } from "../../core/clock.ts";
import type { Config } from "../../core/config.ts";
import { guard, type Write } from "../../core/database/batch.ts";
import { sha256Hex } from "../../core/hashes.ts";
import type { CommandContext } from "../../core/operation.ts";
import { Problem } from "../../core/problems/problem.ts";
import { sweep } from "../../core/sweep.ts";
import { ENROLLMENT_CLOSED, INVALID_PROOF } from "./problems.ts";
import { spentProofs } from "./tables.ts";

const ALGORITHM = "Ed25519";
const LONGEST_LIFE_SECONDS = 300;
/** A device's clock may run ahead of ours. */
const MAX_SKEW_SECONDS = 60;

export const proofField = z.string().max(2048).meta({
  description:
    "A compact JWS with `alg` Ed25519 and `typ` passport-proof+jwt. Its `aud` is the full URL being called, `exp` is at most five minutes after `iat`, and its `jti` works once.",
});

const claims = z.object({ iat: z.number(), exp: z.number(), jti: z.string().min(1) });

export function checkEnrollmentIsOpen(config: Config): void {
  if (!config.enrollsBuyers) throw new Problem(ENROLLMENT_CLOSED);
}

function refuse(detail: string): Problem {
  return new Problem(INVALID_PROOF, { detail });
}

/** Checks that the holder of the key made the proof for this very call, and gives the writes that spend it. */
export async function spendProof(
  { db, now, config }: CommandContext<unknown>,
  proof: string,
  publicKey: string,
  path: string,
): Promise<Write[]> {
  const audience = config.origin + path;
  const expected = {
    algorithms: [ALGORITHM],
    typ: "passport-proof+jwt",
    audience,
    currentDate: new Date(now),
  };
  const verified = await importJWK({ kty: "OKP", crv: ALGORITHM, x: publicKey }, ALGORITHM)
    .then((key) => jwtVerify(proof, key, expected))
    .catch((error: Error) => {
      throw refuse(`The proof was refused: ${error.message}. Sign a new one for ${audience}.`);
    });
  const { data } = claims.safeParse(verified.payload);
  if (!data) throw refuse("The proof needs iat, exp and jti.");
  if (data.exp - data.iat > LONGEST_LIFE_SECONDS)
    throw refuse("The proof's exp must be at most five minutes after its iat.");
  if (data.iat > Date.parse(now) / SECOND_MS + MAX_SKEW_SECONDS)
    throw refuse("The proof's iat is in the future. Check the device's clock.");

  const hash = sha256Hex(`${publicKey} ${data.jti}`);
  return [
    guard(
      notExists(db.select().from(spentProofs).where(eq(spentProofs.hash, hash))),
      refuse("The proof has been used. Sign a new one, with a new jti."),
    ),
    db.insert(spentProofs).values({ hash, expires_at: new Date(data.exp * SECOND_MS).toISOString() }),
  ];
}

/** Kept an hour past their expiry, so that a request which was checked just in time still finds a concurrent one's. */
export const dropSpentProofs = sweep("dropSpentProofs", spentProofs, (now) =>
  lte(spentProofs.expires_at, before(now, HOUR_MS)),
);
