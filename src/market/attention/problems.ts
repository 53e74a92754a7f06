import { problemKind } from "../../core/problems/problem.ts";

export const SIGNING_UNAVAILABLE = problemKind("signing_unavailable", 503, "Notifications cannot be signed", {
  advice:
    "Nothing was stored. Send the request again once the operator has set NOTIFICATION_SIGNING_KEY to an Ed25519 JWK of exactly kty, crv, x and d, with its public half in NOTIFICATION_PUBLIC_KEYS.",
});
