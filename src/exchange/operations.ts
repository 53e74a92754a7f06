import { getAccountDelivery, listAccountDeliveries, retryDelivery } from "./account/deliveries.ts";
import { getAccount } from "./account/get.ts";
import { createAccountKey, getAccountKey, listAccountKeys, revokeAccountKey } from "./account/keys.ts";
import { updateAccount } from "./account/update.ts";
import { removeWebhook, rotateReceiverSecret, setWebhook } from "./account/webhooks.ts";
import { getActivity } from "./activity/get.ts";
import { getAccountActivity } from "./activity/get-daily.ts";
import { AS_OPERATOR, AS_OWNER } from "./apps/audiences.ts";
import { createApp } from "./apps/create.ts";
import { getApp } from "./apps/get.ts";
import { listApps } from "./apps/list.ts";
import { replaceConsoleKey } from "./apps/replace-console-key.ts";
import { updateApp } from "./apps/update.ts";
import { reverseSettlement } from "./billing/reverse.ts";
import { recordSettlement } from "./billing/settle.ts";
import { getSettlement, listSettlements } from "./billing/settlements.ts";
import { statementFor } from "./billing/statement.ts";
import { createCampaign } from "./campaigns/create.ts";
import { getCampaign } from "./campaigns/get.ts";
import { listCampaigns } from "./campaigns/list.ts";
import { tryCampaigns } from "./campaigns/try.ts";
import { updateCampaign } from "./campaigns/update.ts";
import { acknowledgeDelivery } from "./deliveries/acknowledge.ts";
import { getIntentContext } from "./deliveries/get.ts";
import { getReceiverConfig } from "./deliveries/get-config.ts";
import { getReceiptKeys } from "./deliveries/get-keys.ts";
import { deliveryStatus } from "./deliveries/get-status.ts";
import { subscribeIntents } from "./deliveries/list.ts";
import { reportDeliveryOutcome } from "./deliveries/report-outcome.ts";
import { sendAccountTestDelivery, sendTestDelivery } from "./deliveries/send-test.ts";
import { addDomain } from "./domains/add.ts";
import { domainManagement } from "./domains/manage.ts";
import { verifyDomain } from "./domains/verify.ts";
import { vouchForDomain } from "./domains/vouch.ts";
import { deleteSession } from "./publishers/delete-session.ts";
import { reportHandoff } from "./publishers/report-handoff.ts";
import { submitIntent } from "./publishers/submit-intent.ts";
import { clickHandoff } from "./visits/click.ts";
import { landHandoff } from "./visits/land.ts";
import { redeemHandoff } from "./visits/redeem.ts";

export const exchangeOperations = [
  submitIntent,
  reportHandoff,
  deleteSession,
  getActivity,
  clickHandoff,
  landHandoff,
  getReceiverConfig,
  getReceiptKeys,
  redeemHandoff,
  subscribeIntents,
  getIntentContext,
  deliveryStatus,
  acknowledgeDelivery,
  reportDeliveryOutcome,
  sendTestDelivery,
  sendAccountTestDelivery,
  getAccount,
  updateAccount,
  createAccountKey,
  listAccountKeys,
  getAccountKey,
  revokeAccountKey,
  setWebhook,
  removeWebhook,
  rotateReceiverSecret,
  listAccountDeliveries,
  getAccountDelivery,
  retryDelivery,
  addDomain,
  verifyDomain,
  createCampaign,
  listCampaigns,
  getCampaign,
  updateCampaign,
  tryCampaigns,
  getAccountActivity,
  createApp,
  listApps,
  getApp,
  updateApp,
  replaceConsoleKey,
  vouchForDomain,
  recordSettlement,
  listSettlements,
  getSettlement,
  reverseSettlement,
  ...domainManagement(AS_OWNER),
  ...domainManagement(AS_OPERATOR),
  statementFor(AS_OWNER),
  statementFor(AS_OPERATOR),
];
