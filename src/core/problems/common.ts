/** Problems that any call may meet. Each feature has its own beside it. */
export const commonProblems = {
  invalid_request: {
    status: 400,
    title: "Invalid request",
    advice: "Fix what `issues` lists and send the request again.",
  },
  idempotency_key_required: {
    status: 400,
    title: "Idempotency-Key required",
    advice: "Send an Idempotency-Key header with a new random value, and the same value on each retry.",
  },
  unauthorized: {
    status: 401,
    title: "Not authenticated",
    advice: "Send a live key of the right kind in the Authorization header.",
  },
  insufficient_scope: {
    status: 403,
    title: "Missing scope",
    advice: "The key lacks the scope in `required`. `how_to_obtain` says who can grant it.",
  },
  account_suspended: {
    status: 403,
    title: "Account suspended",
    advice: "An operator suspended this account. Its keys work again once an operator reinstates it.",
  },
  agent_paused: {
    status: 403,
    title: "Paused by your owner",
    advice: "Your owner paused you. This key works again once they resume you, at /account.",
  },
  cross_site_request: {
    status: 403,
    title: "Request from another site",
    advice:
      "This came from another site, or from a page of an earlier session. Open the page again and repeat it there.",
  },
  not_found: {
    status: 404,
    title: "Not found",
    advice: "Nothing that you may see is at this address. Check the path and the id.",
  },
  method_not_allowed: {
    status: 405,
    title: "Method not allowed",
    advice: "Use one of the methods in the Allow header.",
  },
  secret_not_replayable: {
    status: 409,
    title: "Secret already issued",
    advice:
      "This call already succeeded, and its secret was shown once and not kept. Replace or revoke the resource in `resource_id` if the secret was lost.",
  },
  version_conflict: {
    status: 412,
    title: "Version conflict",
    advice: "The resource has changed. Read it again and send its new ETag in If-Match.",
  },
  payload_too_large: {
    status: 413,
    title: "Body too large",
    advice: "Send a body no larger than `max_bytes`.",
  },
  idempotency_key_reused: {
    status: 422,
    title: "Idempotency-Key reused",
    advice: "This key was used for a different request. Send a new key with a new request.",
  },
  rate_limited: {
    status: 429,
    title: "Too many requests",
    advice: "Wait for the seconds in Retry-After, then send the request again.",
  },
  internal_error: {
    status: 500,
    title: "Internal error",
    advice: "Retry with the same Idempotency-Key. If it fails again, give the operator the `request_id`.",
  },
  temporarily_unavailable: {
    status: 503,
    title: "Temporarily unavailable",
    advice: "Wait for the seconds in Retry-After, then retry with the same Idempotency-Key.",
  },
  misconfigured: {
    status: 503,
    title: "Deployment misconfigured",
    advice: "The operator must fix the settings that `settings` names.",
  },
  storage_full: {
    status: 507,
    title: "Storage full",
    advice:
      "Nothing was stored, and a retry will not help until the operator makes room in the database or on its disk.",
  },
} as const;
