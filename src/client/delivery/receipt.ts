import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { base64url, compactVerify, decodeJwt, decodeProtectedHeader } from "jose";
import { z } from "zod";
import { keyFinder, trustedOrigin } from "../issuer.ts";
import { DeliveryRejected, orReject } from "./rejection.ts";
import {
  type Claims,
  claimsSchema,
  type Disclosures,
  disclosuresSchema,
  headerSchema,
  type ReceiverConfig,
} from "./schemas.ts";

const MAX_RECEIPT_BYTES = 32 * 1024;
const LONGEST_LIFE_SECONDS = 24 * 60 * 60;
const CREDENTIAL_TYPE = "https://aix.brambles.ai/credentials/intent-receipt-v1";

const findKey = keyFinder({
  path: "/.well-known/jwks.json",
  jwk: z.object({ kty: z.literal("EC"), crv: z.literal("P-256"), x: z.string(), y: z.string() }),
  Rejected: DeliveryRejected,
});

const saltNameValue = z.tuple([z.string(), z.string(), z.unknown()]);

/** No skew is allowed for, because the issuer dates a receipt a minute in the past. */
function checkTimes({ iat, nbf, exp, core }: Claims): void {
  const latest = Math.min(iat + LONGEST_LIFE_SECONDS, Date.parse(core.shopping_context.expires_at) / 1000);
  if (nbf !== iat || exp <= iat || exp > latest) throw new DeliveryRejected("wrong_lifetime");
  const nowSeconds = Date.now() / 1000;
  if (nowSeconds < nbf) throw new DeliveryRejected("not_yet_valid");
  if (nowSeconds >= exp) throw new DeliveryRejected("expired");
}

/** There are no decoys and nothing is withheld, so digests and disclosures pair off exactly. */
function disclose(encoded: readonly string[], { _sd, _sd_alg }: Claims): Disclosures {
  const digests = encoded.map((each) => base64url.encode(sha256(utf8ToBytes(each))));
  const isPaired = JSON.stringify(digests.toSorted()) === JSON.stringify(_sd.toSorted());
  if (_sd_alg !== "sha-256" || !isPaired || encoded.length !== Object.keys(disclosuresSchema.shape).length)
    throw new DeliveryRejected("wrong_disclosures");
  return orReject("wrong_disclosures", () => {
    const entries = encoded.map((each) =>
      saltNameValue.parse(JSON.parse(new TextDecoder().decode(base64url.decode(each)))).slice(1),
    );
    return disclosuresSchema.parse(Object.fromEntries(entries));
  });
}

/** Checks an SD-JWT, `JWS~disclosure~disclosure~`. Keys are fetched last, once all else is right. */
export async function verifyReceipt(
  receipt: string,
  { issuer, member_id }: ReceiverConfig,
): Promise<{ claims: Claims; disclosures: Disclosures }> {
  const origin = trustedOrigin(issuer);
  // A genuine receipt is ASCII, so a character is a byte.
  if (receipt.length > MAX_RECEIPT_BYTES) throw new DeliveryRejected("too_large");
  const [jws = "", ...encoded] = receipt.split("~");
  if (encoded.pop() !== "") throw new DeliveryRejected("malformed");
  const header = orReject("malformed", () => headerSchema.parse(decodeProtectedHeader(jws)));
  const claims = orReject("malformed", () => claimsSchema.parse(decodeJwt(jws)));
  if (header.alg !== "ES256") throw new DeliveryRejected("wrong_algorithm");
  if (header.typ !== "vc+sd-jwt" || claims.vct !== CREDENTIAL_TYPE) throw new DeliveryRejected("wrong_type");
  if (claims.iss !== origin) throw new DeliveryRejected("wrong_issuer");
  if (claims.aud !== member_id) throw new DeliveryRejected("wrong_audience");
  checkTimes(claims);
  const disclosures = disclose(encoded, claims);

  await compactVerify(jws, await findKey(origin, header.kid)).catch((cause) => {
    throw new DeliveryRejected("bad_receipt_signature", { cause });
  });
  // Fetching keys takes time, in which it may have expired.
  checkTimes(claims);
  return { claims, disclosures };
}
