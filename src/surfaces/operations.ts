import { identityOperations } from "../identity/operations.ts";
import { marketOperations } from "../market/operations.ts";
import { workflowOperations } from "../workflows/operations.ts";

/** Everything that Souk does. Each surface is made from this list. */
export const operations = [...marketOperations, ...identityOperations, ...workflowOperations];
