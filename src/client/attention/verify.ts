import { compactVerify } from "jose";
import { z } from "zod";
import { keyFinder, trustedOrigin } from "../issuer.ts";
import { type Attention, readArtifact } from "./read.ts";
import { AttentionRejected } from "./rejection.ts";
import { type SeenStore, seenInMemory } from "./seen.ts";

const LIFETIME_SECONDS = 7 * 24 * 60 * 60;
const MAX_SKEW_SECONDS = 60;

export interface Recipient {
  /** The origin that the owner confirmed at activation. Never take it from an artifact or an e-mail. */
  readonly origin: string;
  /** `notification_audience` from GET /api/v1/me. */
  readonly audience: string;
  /** The default lasts as long as the process. */
  readonly seen?: SeenStore;
}

const seenByProcess = seenInMemory();

const findKey = keyFinder({
  path: "/notification-keys.json",
  jwk: z.object({ kty: z.literal("OKP"), crv: z.literal("Ed25519"), x: z.string() }),
  Rejected: AttentionRejected,
});

function checkTimes({ iat, exp }: Attention): void {
  const nowSeconds = Date.now() / 1000;
  if (exp - iat !== LIFETIME_SECONDS) throw new AttentionRejected("wrong_lifetime");
  if (iat > nowSeconds + MAX_SKEW_SECONDS) throw new AttentionRejected("issued_in_future");
  if (nowSeconds >= exp) throw new AttentionRejected("expired");
}

/**
 * Gives the claims of a genuine, live notification the first time that it is seen, and otherwise throws
 * `AttentionRejected`. Success grants nothing: read `destination` with the seller's own key.
 */
export async function verifyAttention(artifact: string, recipient: Recipient): Promise<Attention> {
  const { audience, seen = seenByProcess } = recipient;
  const origin = trustedOrigin(recipient.origin);
  const { header, claims } = readArtifact(artifact);
  if (header.alg !== "Ed25519") throw new AttentionRejected("wrong_algorithm");
  if (
    header.typ !== "caisico-attention+jwt" ||
    claims.v !== 1 ||
    claims.event_type !== "contact_request.received"
  ) {
    throw new AttentionRejected("wrong_type");
  }
  if (claims.iss !== origin) throw new AttentionRejected("wrong_issuer");
  if (claims.aud !== audience) throw new AttentionRejected("wrong_audience");
  if (claims.destination !== `${origin}/api/v1/my/notifications/${claims.jti}`) {
    throw new AttentionRejected("wrong_destination");
  }
  checkTimes(claims);

  await compactVerify(artifact, await findKey(origin, header.kid)).catch((cause) => {
    throw new AttentionRejected("bad_signature", { cause });
  });
  // Fetching keys takes time, in which it may have expired.
  checkTimes(claims);
  if (!(await seen.add(claims))) throw new AttentionRejected("duplicate");
  return claims;
}
