import { identityOperations } from "../identity/operations.ts";

/** Everything that Souk does. Each surface is made from this list. */
export const operations = [...identityOperations];
