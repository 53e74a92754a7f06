export const marketProblems = {
  sku_taken: {
    status: 409,
    title: "SKU in use",
    advice: "Another of your offers has this SKU. Change that offer, withdraw it, or choose another SKU.",
  },
  invalid_offer_state: {
    status: 409,
    title: "Not possible in the offer's state",
    advice: "`offer_status` is the offer's state, which does not allow this change.",
  },
  offer_taken_down: {
    status: 409,
    title: "Offer taken down",
    advice:
      "An operator took this offer down, so it cannot be published until an operator restores it. Its `takedown` gives the reason.",
  },
  offer_not_ready: {
    status: 422,
    title: "Offer not ready to publish",
    advice: "Set the fields in `missing`, then publish.",
  },
  want_limit_reached: {
    status: 409,
    title: "Too many wants",
    advice: "A buyer may have 50. Delete one first.",
  },
  feed_limit_reached: {
    status: 409,
    title: "Too many feeds",
    advice: "A seller may have 10. Delete one first.",
  },
  feed_run_not_held: {
    status: 409,
    title: "The run is not held",
    advice: "It has been applied, or a later run has taken its place. List the feed's runs.",
  },
  own_offer: {
    status: 409,
    title: "Your own offer",
    advice: "A contact request is for another participant's offer.",
  },
  contact_request_pending: {
    status: 409,
    title: "A request is already pending",
    advice: "You have a different pending request for this offer. Wait for the seller, or withdraw it first.",
  },
  contact_request_not_pending: {
    status: 409,
    title: "Request no longer pending",
    advice:
      "The request was already opened, declined or withdrawn, as `request_status` says. Nothing was charged.",
  },
  contact_limit_reached: {
    status: 429,
    title: "Too many contact requests",
    advice: "A buyer may send 50 in 24 hours. Retry-After says when there is room again.",
  },
  offer_unavailable: {
    status: 409,
    title: "Offer not available",
    advice: "The offer is not public now. Publish it again if it is still for sale. Nothing was charged.",
  },
  buyer_unavailable: {
    status: 409,
    title: "Buyer not available",
    advice: "The buyer cannot take part in a conversation now. Nothing was charged.",
  },
  quote_expired: {
    status: 409,
    title: "Quote expired",
    advice: "A quote lasts an hour. Ask for a new one, under a new Idempotency-Key.",
  },
  quote_stale: {
    status: 409,
    title: "Quote out of date",
    advice:
      "The pricing or the offer's category has changed. Ask for a new quote, under a new Idempotency-Key.",
  },
  mandate_required: {
    status: 403,
    title: "Mandate required",
    advice: "This key has no such mandate in force. Ask your owner for at least the one in `ask_owner_for`.",
  },
  mandate_exceeded: {
    status: 403,
    title: "Mandate exceeded",
    advice:
      "This opening would pass a limit of the mandate. Ask your owner for at least the one in `ask_owner_for`.",
  },
  insufficient_credits: {
    status: 402,
    title: "Not enough credits",
    advice: "The balance is below `required_credits`. Ask an operator for a grant.",
  },
  conversation_closed: {
    status: 409,
    title: "Conversation closed",
    advice: "Its history stays readable, but it takes no more messages.",
  },
  message_limit_reached: {
    status: 409,
    title: "Too many messages",
    advice: "Each side may send 1,000 messages in a conversation.",
  },
  grant_reference_conflict: {
    status: 409,
    title: "Grant reference in use",
    advice: "This seller already has a grant with this reference and other terms. Use a new reference.",
  },
  grant_limit_exceeded: {
    status: 422,
    title: "Grant limit exceeded",
    advice: "`limit` names the limit, and `available_at` says when there is room again, if there will be.",
  },
  reversal_reference_conflict: {
    status: 409,
    title: "Reversal reference in use",
    advice: "This grant already has a reversal with this reference and other terms. Use a new reference.",
  },
  reversal_too_large: {
    status: 422,
    title: "Reversal too large",
    advice:
      "Reverse at most `reversible_credits`: the lesser of what is unreversed and the seller's balance.",
  },
} as const;
