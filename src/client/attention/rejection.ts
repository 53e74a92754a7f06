const REASONS = {
  too_large: "It is larger than 2,048 bytes.",
  malformed: "It is not three parts of canonical base64url, holding the issuer's exact JSON.",
  wrong_algorithm: "Its algorithm is not Ed25519.",
  wrong_type: "It is not a version 1 notification of a contact request.",
  wrong_issuer: "Its issuer is not the trusted origin.",
  wrong_audience: "It is for someone else.",
  wrong_destination: "Its destination is not its own address at the trusted origin.",
  wrong_lifetime: "It does not last exactly 7 days.",
  issued_in_future: "It was issued more than 60 seconds from now.",
  expired: "It has expired.",
  unknown_key: "The trusted origin does not publish its key.",
  bad_signature: "Its signature does not match.",
  duplicate: "It was already accepted.",
  keys_unavailable: "The trusted origin's keys could not be read. Try again later.",
} as const;

export type Rejection = keyof typeof REASONS;

/** The message never quotes the artifact, which anyone may have written. */
export class AttentionRejected extends Error {
  override readonly name = "AttentionRejected";
  readonly reason: Rejection;

  constructor(reason: Rejection, options?: ErrorOptions) {
    super(`The notification was rejected. ${REASONS[reason]}`, options);
    this.reason = reason;
  }
}
