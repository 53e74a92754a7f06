import { withDiscovery } from "./discovery/index.ts";
import { operations } from "./operations.ts";
import { ucpOperations } from "./ucp/operations.ts";

/** Every HTTP route: what Souk does, and the documents that describe it. */
export const servedOperations = withDiscovery([...operations, ...ucpOperations]);
