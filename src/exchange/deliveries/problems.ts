import { problemKind } from "../../core/problems/problem.ts";

export const INVALID_RECEIPT_ID = problemKind("invalid_receipt_id", 400, "Invalid receipt id", {
  advice: "A receipt id is aindeliv_ or aixdeliv_ and 32 hex digits.",
});

export const DELIVERY_UNAVAILABLE = problemKind("delivery_unavailable", 404, "Delivery unavailable", {
  advice: "The receipt is unknown, expired, deleted or addressed to another key.",
});
