import type { Notice, Notices } from "../notices.ts";
import { type Campaign, shortfallOf } from "./campaign.tsx";
import { explainPush } from "./pushes.ts";

function pushNotice(isAcknowledged: boolean, error: string | null): Notice | string {
  if (isAcknowledged) return "Your server acknowledged the delivery.";
  return error
    ? { tone: "bad", text: `The push failed. ${explainPush(error)}` }
    : { tone: "wait", text: "Your server has not answered yet. Reload this page to see how the push ended." };
}

function campaignNotice(campaign: Campaign): Notice | string {
  if (campaign.status === "paused") return "The campaign is saved, and is paused.";
  const shortfall = shortfallOf(campaign);
  return shortfall
    ? { tone: "wait", text: `The campaign is saved, but pays for nothing. ${shortfall.advice}` }
    : "The campaign is saved, and is live.";
}

export const exchangeNotices: Notices = {
  sendAccountTestDelivery: ({ delivery, acknowledged, error }) =>
    delivery === "pull"
      ? { tone: "wait", text: "There is no test webhook, so the delivery waits for your server to pull it." }
      : pushNotice(acknowledged, error),
  retryDelivery: ({ verified_at, error }) => pushNotice(verified_at !== null, error),
  setWebhook: () => "The webhook is saved. Souk will first call it with the next delivery or retry.",
  removeWebhook: () => "The webhook is removed. Deliveries now wait for your server to pull them.",
  createCampaign: campaignNotice,
  updateCampaign: campaignNotice,
  addDomain: ({ domain, verified_at }) =>
    verified_at
      ? `${domain} is verified already.`
      : { tone: "wait", text: `${domain} is claimed. Serve its token, and then verify it.` },
  verifyDomain: ({ domain }) => `${domain} is verified.`,
  removeAccountDomain: () => "The domain is removed.",
  revokeAccountKey: () => "The key is revoked.",
  rotateReceiverSecret: ({ environment }) =>
    `The ${environment} secret is replaced. Your server must now read the new one.`,
  updateAccount: () => "Your settings are saved.",
};
