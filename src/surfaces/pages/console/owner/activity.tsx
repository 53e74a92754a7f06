import { Listing } from "../../kit/listing.tsx";
import { Time } from "../../kit/parts.tsx";
import type { OperationId, Output } from "../../visit.ts";
import type { Tab } from "./participant.tsx";

type Entry = Output<"listActivity">["items"][number];

/** What follows the doer's name. `%` is the offer. */
const DEEDS: { readonly [Id in OperationId | "pullFeed" | "issueToken" | "revokeToken"]?: string } = {
  createOffer: "listed %",
  upsertOffers: "sent a batch of offers",
  updateOffer: "changed %",
  publishOffer: "published %",
  pauseOffer: "paused %",
  markOfferSold: "marked % as sold",
  withdrawOffer: "withdrew %",
  takeDownOffer: "took down %",
  restoreOffer: "put % back",
  createFeed: "set up a stock feed",
  updateFeed: "changed a stock feed",
  deleteFeed: "deleted a stock feed",
  runFeed: "had a stock feed read at once",
  confirmFeedRun: "confirmed a large change from a stock feed",
  pullFeed: "brought your offers in line with a stock feed",
  createWant: "started to watch for something",
  deleteWant: "stopped watching for something",
  createContactRequest: "asked the seller about %",
  withdrawContactRequest: "withdrew its question about %",
  declineContactRequest: "declined a question about %",
  createQuote: "looked up the cost of answering about %",
  openConversation: "paid to open a conversation about %",
  sendMessage: "wrote a message about %",
  createProposal: "proposed a price for %",
  acceptProposal: "accepted a price for %, which is now held",
  declineProposal: "declined a price for %",
  withdrawProposal: "withdrew a price for %",
  completeDeal: "recorded the sale of %",
  confirmDeal: "confirmed the deal for %",
  cancelDeal: "cancelled the deal for %",
  setDealLimits: "changed your limit on deals",
  setMyDealLimit: "changed your limit on deals",
  reportOffer: "reported an offer to the operator",
  reportConversation: "reported a conversation to the operator",
  blockSender: "blocked the buyer who asked about %",
  unblockSender: "unblocked the buyer who asked about %",
  setMyWebhook: "had its news sent to a web address",
  deleteMyWebhook: "stopped having its news sent",
  closeConversation: "closed the conversation about %",
  reportOutcome: "reported how the conversation about % ended",
  submitEvidence: "gave your side in an investigation",
  requestEmailVerification: "asked for e-mail to you about buyers' questions",
  confirmNotificationEmail: "had e-mail about buyers' questions confirmed",
  disableNotificationEmail: "turned off e-mail about buyers' questions",
  createCreditRequest: "asked the operator for credits",
  approveCreditRequest: "gave the credits that were asked for",
  declineCreditRequest: "declined a request for credits",
  grantCredits: "gave you credits",
  reverseGrant: "took credits back",
  redeemSellerInvitation: "received a key",
  redeemBuyerInvitation: "received a key",
  approveSellerInvitation: "approved a new key",
  approveBuyerInvitation: "approved a new key",
  createPassportKey: "signed in with its Passport",
  rotateKey: "renewed its own key",
  createNarrowerKey: "shared some of its access",
  revokeMyKey: "revoked a key",
  issueToken: "was disconnected, because an old token of its was used again",
  revokeToken: "disconnected itself",
  createDelegation: "recorded that you allow your agent more",
  revokeDelegation: "took a permission from your agent",
  createMandate: "recorded a spending limit",
  revokeMandate: "ended a spending limit",
  createAuthorizationRequest: "asked for your permission",
  approveRequest: "gave the permission that was asked for",
  denyRequest: "refused a permission",
  approveClient: "connected an assistant",
  approveDevice: "connected an assistant",
  approveApplication: "approved your application",
  namePassportOwner: "named its owner",
  createClaimCode: "issued a code to claim this account",
  enterCode: "claimed this account",
  pauseAgent: "paused an assistant",
  resumeAgent: "resumed an assistant",
  revokeAgent: "revoked an assistant's access",
  setPermissions: "changed what an assistant may do",
  renewKey: "renewed the key",
  replaceKey: "made a new key",
  setParticipantStatus: "changed whether this account is suspended",
};

function sentenceOf({ by, agent_name, operation, offer_title }: Entry): string {
  const doer = {
    owner: "You",
    operator: "The operator",
    agent: agent_name ? `Your assistant “${agent_name}”` : "Your agent",
  }[by];
  const deed = DEEDS[operation as OperationId] ?? "made another change";
  return `${doer} ${deed.replace("%", () => (offer_title ? `“${offer_title}”` : "an offer"))}.`;
}

export const activityTab: Tab = async (visit) => (
  <Listing
    title="What was done"
    hint="Newest first, for a year. Searching and reading are not recorded."
    page={await visit.read("listActivity", { cursor: visit.parameter("cursor") })}
    columns={{ What: sentenceOf, When: ({ occurred_at }) => <Time at={occurred_at} exact /> }}
    whenEmpty="Nothing yet."
  />
);
