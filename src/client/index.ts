export type { Attention } from "./attention/read.ts";
export { AttentionRejected, type Rejection } from "./attention/rejection.ts";
export { type SeenStore, seenInMemory } from "./attention/seen.ts";
export { type Recipient, verifyAttention } from "./attention/verify.ts";
export { type SignedAcknowledgment, signAcknowledgment, type Use } from "./delivery/acknowledge.ts";
export { DeliveryRejected, type DeliveryRejection } from "./delivery/rejection.ts";
export type { Disclosures, ReceiverConfig, Reference, ShoppingContext } from "./delivery/schemas.ts";
export { type Delivery, verifyDelivery, type Webhook } from "./delivery/verify.ts";
