import { sha256 } from "@noble/hashes/sha2.js";
import { randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { base64url, decodeJwt, SignJWT } from "jose";
import { DAY_MS, type Instant, MINUTE_MS, SECOND_MS } from "../../core/clock.ts";
import type { Config } from "../../core/config.ts";
import type { ShoppingContext } from "../intents/context.ts";
import { RECEIPT_ALGORITHM, receiptKeysOf } from "./keys.ts";

export const RECEIPT_FORMAT = "vc+sd-jwt";

/** Names the type, and is never fetched. */
const CREDENTIAL_TYPE = "https://aix.brambles.ai/credentials/intent-receipt-v1";

/** AIX's verifiers allow no clock skew, so a receipt is dated a little in the past. */
const BACKDATING_MS = MINUTE_MS;
const LONGEST_LIFE_MS = DAY_MS;

export interface ReceiptCore {
  readonly intent_id: string;
  readonly session_id: string;
  readonly attribution: { readonly partner_id: string; readonly sender_domain: string };
  readonly consent_flag: true;
  readonly shopping_context: ShoppingContext;
}

interface Terms {
  readonly receiptId: string;
  readonly memberId: string;
  readonly core: ReceiptCore;
  readonly disclosed: Readonly<Record<"click_context" | "session", unknown>>;
}

function toSeconds(ms: number): number {
  return Math.floor(ms / SECOND_MS);
}

/** An SD-JWT: `JWS~disclosure~disclosure~`. Undefined when there is no key to sign with. */
export async function signReceipt(
  config: Config,
  now: Instant,
  terms: Terms,
): Promise<{ receipt: string; expires_at: Instant } | undefined> {
  const { signer } = await receiptKeysOf(config);
  if (!signer) return undefined;
  const disclosures = Object.entries(terms.disclosed).map(([name, value]) =>
    base64url.encode(JSON.stringify([base64url.encode(randomBytes(16)), name, value])),
  );
  const issuedMs = Date.parse(now) - BACKDATING_MS;
  const exp = toSeconds(
    Math.min(issuedMs + LONGEST_LIFE_MS, Date.parse(terms.core.shopping_context.expires_at)),
  );
  const jws = await new SignJWT({
    iss: config.origin,
    aud: terms.memberId,
    jti: terms.receiptId,
    iat: toSeconds(issuedMs),
    nbf: toSeconds(issuedMs),
    exp,
    vct: CREDENTIAL_TYPE,
    _sd_alg: "sha-256",
    _sd: disclosures.map((disclosure) => base64url.encode(sha256(utf8ToBytes(disclosure)))).sort(),
    core: terms.core,
  })
    .setProtectedHeader({ alg: RECEIPT_ALGORITHM, typ: RECEIPT_FORMAT, kid: signer.kid })
    .sign(signer.key);
  return {
    receipt: [jws, ...disclosures, ""].join("~"),
    expires_at: new Date(exp * SECOND_MS).toISOString(),
  };
}

export function contextIn(receipt: string): ShoppingContext {
  return decodeJwt<{ core: ReceiptCore }>(receipt.slice(0, receipt.indexOf("~"))).core.shopping_context;
}
