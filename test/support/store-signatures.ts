import { createHmac } from "node:crypto";

// What a store does, written from the protocol and sharing no code with the Worker.

export function hmacHex(secretHex, text) {
  return createHmac("sha256", Buffer.from(secretHex, "hex")).update(text).digest("hex");
}

export function signAcknowledgmentWith(
  secret,
  { reference, event = "verified", application = "none", occurred_at = new Date().toISOString() },
) {
  const payload = { schema_version: "aix.delivery-ack.v1", reference, event, application, occurred_at };
  return { payload, signature: hmacHex(secret, `aix-ack-v1\n${JSON.stringify(payload)}`) };
}
