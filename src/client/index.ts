export type { Attention } from "./attention/read.ts";
export { AttentionRejected, type Rejection } from "./attention/rejection.ts";
export { type SeenStore, seenInMemory } from "./attention/seen.ts";
export { type Recipient, verifyAttention } from "./attention/verify.ts";
