const REASONS = {
  too_large: "Its body is larger than 64 KiB, or its receipt than 32 KiB.",
  unsigned: "It has no x-ain-signature or x-aix-signature header of the form t=SECONDS,v1=HEX.",
  bad_signature: "Its signature does not match. Pass the raw body, and the config of the right environment.",
  stale: "It was signed more than 5 minutes from now.",
  malformed: "Its body or its receipt does not have the published shape.",
  wrong_algorithm: "Its receipt's algorithm is not ES256.",
  wrong_type: "Its receipt is not an intent receipt.",
  wrong_issuer: "Its receipt's issuer is not the pinned one.",
  wrong_audience: "It is for someone else.",
  wrong_lifetime: "Its receipt does not start when issued, or outlasts 24 hours or its context.",
  not_yet_valid: "Its receipt was issued in the future.",
  expired: "Its receipt has expired.",
  unknown_key: "The issuer does not publish its receipt's key.",
  keys_unavailable: "The issuer's keys could not be read. Try again later.",
  bad_receipt_signature: "Its receipt's signature does not match.",
  wrong_disclosures: "Its disclosures are not the two that the issuer signed.",
  wrong_reference: "Its reference does not describe its receipt.",
} as const;

export type DeliveryRejection = keyof typeof REASONS;

/** The message never quotes the request, which anyone may have sent. */
export class DeliveryRejected extends Error {
  override readonly name = "DeliveryRejected";
  readonly reason: DeliveryRejection;

  constructor(reason: DeliveryRejection, options?: ErrorOptions) {
    super(`The delivery was rejected. ${REASONS[reason]}`, options);
    this.reason = reason;
  }
}

export function orReject<Value>(reason: DeliveryRejection, read: () => Value): Value {
  try {
    return read();
  } catch {
    throw new DeliveryRejected(reason);
  }
}
