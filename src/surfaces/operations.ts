import { listEvents } from "../events/list.ts";
import { exchangeOperations } from "../exchange/operations.ts";
import { identityOperations } from "../identity/operations.ts";
import { checkLedger } from "../ledger/check.ts";
import { marketOperations } from "../market/operations.ts";
import { listOutbox } from "../outbox/list.ts";
import { retryOutboxItem } from "../outbox/retry.ts";
import { workflowOperations } from "../workflows/operations.ts";
import { getConsentPage } from "./consent-page.ts";
import { openHandoffLink } from "./link/open.ts";
import { getTag } from "./link/tag.ts";

/** Everything that Souk does. Each surface is made from this list. */
export const operations = [
  ...marketOperations,
  ...exchangeOperations,
  ...identityOperations,
  openHandoffLink,
  getTag,
  getConsentPage,
  ...workflowOperations,
  listEvents,
  checkLedger,
  listOutbox,
  retryOutboxItem,
];
