import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { mac } from "./hmac.ts";
import { type ReceiverConfig, type Reference, referenceSchema } from "./schemas.ts";

export interface Use {
  /** Names what your backend did with the context, which makes the event `applied`. Without it, it is `verified`. */
  readonly application?: "none" | "agent_context_loaded" | "catalog_ranked";
  /** Now, by default. The exchange accepts a time within five minutes of its own. */
  readonly occurred_at?: string;
}

export interface SignedAcknowledgment {
  readonly payload: Required<Use> & {
    readonly schema_version: "aix.delivery-ack.v1";
    readonly reference: Reference;
    readonly event: "verified" | "applied";
  };
  readonly signature: string;
}

/** The JSON to answer a webhook with, or to post to `acknowledgment_url`. Store the delivery first. */
export function signAcknowledgment(
  reference: Reference,
  { receiver_secret }: Pick<ReceiverConfig, "receiver_secret">,
  { application = "none", occurred_at = new Date().toISOString() }: Use = {},
): SignedAcknowledgment {
  const payload = {
    schema_version: "aix.delivery-ack.v1",
    // A database may have reordered its members, and the order is signed.
    reference: referenceSchema.parse(reference),
    event: application === "none" ? "verified" : "applied",
    application,
    occurred_at,
  } as const;
  const signature = mac(receiver_secret, "aix-ack-v1\n", utf8ToBytes(JSON.stringify(payload)));
  return { payload, signature: bytesToHex(signature) };
}
