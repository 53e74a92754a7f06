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
  context_changed: {
    status: 409,
    title: "Activation context differs",
    advice: "Read the context again, check it, and redeem with its `context_hash`.",
  },
} as const;
