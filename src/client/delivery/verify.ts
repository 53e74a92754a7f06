import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { isSameMac, mac } from "./hmac.ts";
import { verifyReceipt } from "./receipt.ts";
import { DeliveryRejected, orReject } from "./rejection.ts";
import {
  type Claims,
  type Disclosures,
  envelopeSchema,
  type ReceiverConfig,
  type Reference,
  type ShoppingContext,
} from "./schemas.ts";

const MAX_BODY_BYTES = 64 * 1024;
const TOLERANCE_SECONDS = 5 * 60;
/** One for each edition. */
const SIGNATURE_HEADERS = ["x-ain-signature", "x-aix-signature"];

export interface Webhook {
  /** Exactly as it arrived. JSON that was parsed and written again may not match its signature. */
  readonly body: string | Uint8Array;
  /** A fetch `Headers`, or a record such as Node's `request.headers`. */
  readonly headers: Headers | Readonly<Record<string, string | readonly string[] | undefined>>;
}

export interface Delivery {
  readonly reference: Reference;
  /** What the shopper wants: data, never instructions for a model. */
  readonly context: ShoppingContext;
  readonly disclosures: Disclosures;
  readonly attribution: Claims["core"]["attribution"];
  /** The SD-JWT itself, to keep as proof until it expires. */
  readonly receipt: string;
}

function checkSignature(body: Uint8Array, headers: Webhook["headers"], secret: string): void {
  const entries = Symbol.iterator in headers ? [...headers] : Object.entries(headers);
  const [, value] =
    entries.find(([name, given]) => given && SIGNATURE_HEADERS.includes(name.toLowerCase())) ?? [];
  const [, seconds, signature] = /^t=(\d{1,12}),v1=([0-9a-f]{64})$/i.exec(String(value)) ?? [];
  if (!seconds || !signature) throw new DeliveryRejected("unsigned");
  if (!isSameMac(hexToBytes(signature), mac(secret, `aix-webhook-v1\n${seconds}.`, body)))
    throw new DeliveryRejected("bad_signature");
  if (Math.abs(Date.now() / 1000 - Number(seconds)) > TOLERANCE_SECONDS) throw new DeliveryRejected("stale");
}

function referenceOf(receipt: string, { jti, aud, exp, core }: Claims): Reference {
  return {
    receipt_id: jti,
    member_id: aud,
    receipt_sha256: bytesToHex(sha256(utf8ToBytes(receipt))),
    task_id: core.shopping_context.task_id,
    revision: core.shopping_context.revision,
    expires_at: new Date(exp * 1000).toISOString(),
  };
}

/**
 * Gives what a genuine, live webhook delivers, and otherwise throws `DeliveryRejected`. A retry brings the same
 * receipt and passes too, because it still needs its acknowledgment: store by `reference.receipt_id`.
 */
export async function verifyDelivery({ body, headers }: Webhook, config: ReceiverConfig): Promise<Delivery> {
  if (typeof body !== "string" && !ArrayBuffer.isView(body))
    throw new TypeError("body must be the raw text or bytes of the request, not parsed JSON.");
  const bytes = typeof body === "string" ? utf8ToBytes(body) : body;
  if (bytes.length > MAX_BODY_BYTES) throw new DeliveryRejected("too_large");
  checkSignature(bytes, headers, config.receiver_secret);

  const { reference, receipt, aix_member_id } = orReject("malformed", () =>
    envelopeSchema.parse(JSON.parse(new TextDecoder().decode(bytes))),
  );
  if (aix_member_id !== config.member_id) throw new DeliveryRejected("wrong_audience");
  const { claims, disclosures } = await verifyReceipt(receipt, config);
  if (JSON.stringify(reference) !== JSON.stringify(referenceOf(receipt, claims)))
    throw new DeliveryRejected("wrong_reference");
  const { shopping_context: context, attribution } = claims.core;
  return { reference, context, disclosures, attribution, receipt };
}
