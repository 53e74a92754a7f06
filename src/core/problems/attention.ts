export const attentionProblems = {
  signing_unavailable: {
    status: 503,
    title: "Notifications cannot be signed",
    advice:
      "Nothing was stored. Send the request again once the operator has set NOTIFICATION_SIGNING_KEY to an Ed25519 JWK of exactly kty, crv, x and d, with its public half in NOTIFICATION_PUBLIC_KEYS.",
  },
  email_unavailable: {
    status: 503,
    title: "E-mail is not configured",
    advice: "This deployment sends no e-mail. Poll /api/v1/my/events instead.",
  },
  email_for_sellers_only: {
    status: 403,
    title: "Only sellers get notification e-mail",
    advice: "A buyer learns of answers from /api/v1/my/events.",
  },
  verification_limit_reached: {
    status: 429,
    title: "Too many confirmation links",
    advice: "At most three are sent in 24 hours. Use one that was already sent, or wait.",
  },
  confirmation_link_invalid: {
    status: 400,
    title: "Confirmation link does not work",
    advice: "A link works once, for 24 hours. Have your agent ask for a new one.",
  },
} as const;
