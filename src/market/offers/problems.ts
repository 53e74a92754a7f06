import { problemKind } from "../../core/problems/problem.ts";

export const SKU_TAKEN = problemKind("sku_taken", 409, "SKU in use", {
  advice: "Another of your offers has this SKU. Change that offer, withdraw it, or choose another SKU.",
});

export const INVALID_OFFER_STATE = problemKind(
  "invalid_offer_state",
  409,
  "Not possible in the offer's state",
  {
    advice: "`offer_status` is the offer's state, which does not allow this change.",
  },
);

export const OFFER_TAKEN_DOWN = problemKind("offer_taken_down", 409, "Offer taken down", {
  advice:
    "An operator took this offer down, so it cannot be published until an operator restores it. Its `takedown` gives the reason.",
});

export const OFFER_NOT_READY = problemKind("offer_not_ready", 422, "Offer not ready to publish", {
  advice: "Set the fields in `missing`, then publish.",
});
