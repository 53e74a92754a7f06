export const identityProblems = {
  last_administrator: {
    status: 409,
    title: "Last administrator",
    advice: "First give another operator every permission and a key with every scope.",
  },
  invitation_expired: {
    status: 409,
    title: "Invitation expired",
    advice: "An invitation must be redeemed within 7 days. Create a new one.",
  },
  already_activated: {
    status: 409,
    title: "Invitation already activated",
    advice:
      "To issue a new key, approve with `recovery: true` (lost or leaked) or `renewal: true` (expiring).",
  },
  not_activated: {
    status: 409,
    title: "Invitation not activated",
    advice:
      "Nobody has redeemed this invitation yet. Approve it without `recovery` or `renewal`, and redeem it.",
  },
  self_renewal_not_approved: {
    status: 403,
    title: "Self-renewal not approved",
    advice:
      "Ask your owner to have an operator approve a renewal, with `self_renew_until` to allow the next ones.",
  },
  key_not_eligible: {
    status: 409,
    title: "Key cannot take this grant",
    advice: "Name a live key that activation issued. A mandate needs a seller's.",
  },
  not_delegable: {
    status: 403,
    title: "Cannot be delegated",
    advice: "A narrower key cannot make keys, and cannot be given conversations:open.",
  },
  key_limit_reached: {
    status: 409,
    title: "Too many keys",
    advice: "A key may have 100 live narrower keys. Revoke one that is no longer used.",
  },
  enrollment_closed: {
    status: 403,
    title: "Enrollment closed",
    advice: "This deployment takes buyers by invitation only. Ask its operator for one.",
  },
  invalid_proof: {
    status: 401,
    title: "Invalid proof",
    advice: "Sign a new proof with the Passport's key, for the URL being called.",
  },
  context_changed: {
    status: 409,
    title: "Activation context differs",
    advice: "Read the context again, check it, and redeem with its `context_hash`.",
  },
} as const;
