import { listEvents } from "../events/list.ts";
import { deleteMyWebhook, getMyWebhook, setMyWebhook } from "../events/webhooks/manage.ts";
import { exchangeOperations } from "../exchange/operations.ts";
import { identityOperations } from "../identity/operations.ts";
import { checkLedger } from "../ledger/check.ts";
import { applyToSell, listMyApplications } from "../market/applications/apply.ts";
import { getEmailLink } from "../market/attention/email/confirm.ts";
import { getDealToApprove } from "../market/deals/read-approval.ts";
import { getMyDealLimit, setMyDealLimit } from "../market/deals/set-limits.ts";
import { marketOperations } from "../market/operations.ts";
import { listOutbox } from "../outbox/list.ts";
import { retryOutboxItem } from "../outbox/retry.ts";
import { ownerOperations, ownerPageOperations } from "../owners/operations.ts";
import { listActivity } from "../workflows/accounts/activity.ts";
import { eraseMyAccount } from "../workflows/accounts/erase.ts";
import { exportMyAccount } from "../workflows/accounts/export.ts";
import { workflowOperations } from "../workflows/operations.ts";
import { openHandoffLink } from "./link/open.ts";
import { getTag } from "./link/tag.ts";

/** Everything that Souk does. Each surface is made from this list. */
export const operations = [
  ...marketOperations,
  ...exchangeOperations,
  ...identityOperations,
  ...ownerOperations,
  openHandoffLink,
  getTag,
  ...workflowOperations,
  listEvents,
  setMyWebhook,
  getMyWebhook,
  deleteMyWebhook,
  checkLedger,
  listOutbox,
  retryOutboxItem,
];

/** What only a person may do. Pages call these, and no route, tool or client has them. */
export const pageOperations = [
  ...ownerPageOperations,
  getEmailLink,
  applyToSell,
  listMyApplications,
  setMyDealLimit,
  getMyDealLimit,
  getDealToApprove,
  listActivity,
  exportMyAccount,
  eraseMyAccount,
];
