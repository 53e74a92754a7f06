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
      "An operator took this offer down, so it cannot be published again. Its `takedown` gives the reason.",
  },
  offer_not_ready: {
    status: 422,
    title: "Offer not ready to publish",
    advice: "Set the fields in `missing`, then publish.",
  },
} as const;
