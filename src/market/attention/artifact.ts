import { SignJWT } from "jose";
import { DAY_MS, type Instant, SECOND_MS } from "../../core/clock.ts";
import { ALGORITHM, type Signer } from "./keys.ts";

export const NOTIFICATIONS_PATH = "/api/v1/my/notifications";

const LIFETIME_SECONDS = (7 * DAY_MS) / SECOND_MS;

interface Subject {
  readonly origin: string;
  readonly audience: string;
  readonly id: string;
}

/** The order of the members is part of the wire format: verifiers refuse any other. */
export async function signArtifact(
  { kid, jwk }: Signer,
  { origin, audience, id }: Subject,
  now: Instant,
): Promise<{ artifact: string; expires_at: Instant }> {
  const iat = Math.floor(Date.parse(now) / SECOND_MS);
  const exp = iat + LIFETIME_SECONDS;
  const artifact = await new SignJWT({
    v: 1,
    iss: origin,
    aud: audience,
    jti: id,
    event_type: "contact_request.received",
    iat,
    exp,
    destination: `${origin}${NOTIFICATIONS_PATH}/${id}`,
  })
    .setProtectedHeader({ alg: ALGORITHM, kid, typ: "caisico-attention+jwt" })
    .sign(jwk);
  return { artifact, expires_at: new Date(exp * SECOND_MS).toISOString() };
}
