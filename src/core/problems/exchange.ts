export const exchangeProblems = {
  invalid_destination_url: {
    status: 400,
    title: "Invalid destination",
    advice: "Send the store's own page: a public https URL, with no credentials or spaces in it.",
  },
  invalid_receipt_id: {
    status: 400,
    title: "Invalid receipt id",
    advice: "A receipt id is aindeliv_ or aixdeliv_ and 32 hex digits.",
  },
  invalid_ack: {
    status: 400,
    title: "Malformed acknowledgment",
    advice: "Mend what `issues` lists, sign the payload again and send it.",
  },
  visitor_required: {
    status: 400,
    title: "Visitor required",
    advice: "A landing needs the shopper's `client_ip` and `user_agent`.",
  },
  order_required: {
    status: 400,
    title: "Order required",
    advice: "A checkout or an agent's purchase needs its `order_id`.",
  },
  receiver_app_required: {
    status: 403,
    title: "A store's key is required",
    advice: "Only a receiver app can do this. Call with a store's key.",
  },
  test_key_required: {
    status: 403,
    title: "A test key is required",
    advice: "Test deliveries exist only in the sandbox. Call with the app's test key.",
  },
  unknown_handoff: {
    status: 404,
    title: "Unknown handoff",
    advice: "No handoff with this id was reported for your store. Nothing was charged.",
  },
  delivery_unavailable: {
    status: 404,
    title: "Delivery unavailable",
    advice: "The receipt is unknown, expired, deleted or addressed to another key.",
  },
  ack_not_accepted: {
    status: 409,
    title: "Acknowledgment not accepted",
    advice: "Check the reference, the signature and the time, and send `verified` before `applied`.",
  },
  verified_delivery_required: {
    status: 409,
    title: "Delivery not verified",
    advice: "Acknowledge the receipt as `verified`, then report its outcome.",
  },
  not_connected: {
    status: 409,
    title: "Not Connected yet",
    advice:
      "With the test key, report a handoff (a publisher) or acknowledge a test delivery as verified (a store).",
  },
  domain_taken: {
    status: 409,
    title: "Domain has another owner",
    advice:
      "Another store has verified this domain, or one above or below it. An operator can remove that claim.",
  },
  campaign_limit_reached: {
    status: 409,
    title: "Too many campaigns",
    advice: "A store may have 100. Change one that you no longer need.",
  },
  settlement_reference_conflict: {
    status: 409,
    title: "Settlement reference in use",
    advice: "A settlement with other terms, or one that was reversed, has this reference. Use a new one.",
  },
  already_paid_out: {
    status: 409,
    title: "Share already paid out",
    advice: "The publisher in `publisher_id` has been paid from this collection. Reverse that payout first.",
  },
  settlement_too_large: {
    status: 422,
    title: "Settlement too large",
    advice: "Record at most `max_cents`: what the store owes, or what is payable to the publisher.",
  },
  domain_not_verified: {
    status: 422,
    title: "Domain not verified",
    advice:
      "Serve the token at the domain's `verification_url`, with no redirect, then try again. `cause` says what was found.",
  },
  content_deleted: {
    status: 410,
    title: "Content deleted",
    advice: "This call succeeded earlier, but what it answered has since been deleted or has expired.",
  },
  extractor_unavailable: {
    status: 503,
    title: "Extractor unavailable",
    advice:
      "The message could not be read just now, and nothing was stored. Retry, or send a structured `task`.",
  },
  receipt_signing_unavailable: {
    status: 503,
    title: "Receipts cannot be signed",
    advice: "The operator must set RECEIPT_SIGNING_KEY.",
  },
} as const;
