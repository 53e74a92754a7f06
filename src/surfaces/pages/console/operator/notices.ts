import { formatCents, formatNumber } from "../../kit/format.ts";
import type { Output } from "../../visit.ts";
import type { Notice, Notices } from "../notices.ts";

type Invitation = Output<"getSellerInvitation">;

const invited = ({ display_name }: Invitation): string =>
  `${display_name} is invited. Souk sends no e-mail about it: pass on the agent's part yourself.`;

const corrected = ({ display_name, contact_email }: Invitation): string =>
  `The invitation now names ${display_name}, at ${contact_email}.`;

const credits = (amount: number): string => `${formatNumber(amount)} ${amount === 1 ? "credit" : "credits"}`;

const cancelled = (): string => "The invitation is cancelled, with any unused token.";

function categoryNotice({ slug }: Output<"setCategory">): Notice {
  return {
    tone: "wait",
    text: `The definition of ${slug} is saved. Its offers follow it as they are reindexed.`,
  };
}

export const operatorNotices: Notices = {
  createSellerInvitation: invited,
  createBuyerInvitation: invited,
  updateSellerInvitation: corrected,
  updateBuyerInvitation: corrected,
  cancelSellerInvitation: cancelled,
  cancelBuyerInvitation: cancelled,
  approveApplication: ({ display_name }) => `${display_name} can now sell, and connect an assistant.`,
  declineApplication: () => "The application is declined. The applicant sees your reason.",
  setParticipantStatus: ({ name, status }) =>
    status === "active"
      ? `${name} is active: its keys are accepted, and its offers are shown.`
      : `${name} is suspended. Its keys are refused, and its offers are hidden.`,
  revokeKey: () => "The key is revoked, with any that it made.",
  createDelegation: ({ scopes }) => `The key now has ${scopes.join(", ")}.`,
  revokeDelegation: () => "The delegation is revoked.",
  createMandate: ({ max_total_credits }) =>
    `The key may spend ${formatNumber(max_total_credits)} credits under this mandate.`,
  revokeMandate: () => "The mandate is revoked.",
  setDealLimits: ({ max_price, max_discount_percent }) =>
    `${max_price || max_discount_percent !== null ? "The limit is set" : "There is now no limit"}, and its open proposals are withdrawn.`,
  eraseAccount: () => ({
    tone: "wait",
    text: "Their keys and offers have ended. Their words are gone within minutes.",
  }),
  grantCredits: ({ amount }) => `Granted ${credits(amount)}.`,
  reverseGrant: ({ amount }) => `Took back ${credits(amount)}.`,
  approveCreditRequest: ({ seller_name }) => `${seller_name} has the credits.`,
  declineCreditRequest: () => "The request is declined. The seller sees your reason.",
  setPricing: ({ default_credits }) =>
    `An opening now usually costs ${formatNumber(default_credits)} credits. Earlier quotes are stale.`,
  setCategory: categoryNotice,
  setCurrencyRates: ({ is_stale }) =>
    is_stale
      ? {
          tone: "bad",
          text: "The rates are saved, but are over 7 days old, so no price is converted by them.",
        }
      : "The rates are saved.",
  takeDownOffer: () => "The offer is taken down. Its seller sees your reason.",
  restoreOffer: ({ status }) =>
    status === "active"
      ? "The offer is public again."
      : {
          tone: "wait",
          text: `The takedown is undone. The offer is ${status}, so its seller must publish it.`,
        },
  closeReport: () => "The report is closed.",
  openInvestigation: ({ id }) => `The case ${id} is open, and both sides are told.`,
  closeInvestigation: () => "The case is closed.",
  addEvidence: ({ id }) => `The evidence is added, as ${id}.`,
  recordFinding: ({ id }) => `The finding is saved as a draft, ${id}.`,
  finalizeFinding: () => "The finding is final.",
  supersedeFinding: ({ id }) => `The finding is replaced by a draft, ${id}.`,
  withdrawFinding: () => "The finding is withdrawn.",
  updateApp: ({ name, role, status, billing_status }) =>
    `${name} is saved. It is ${status}${role === "receiver" ? `, and its billing is ${billing_status}` : ""}.`,
  vouchForDomain: ({ domain }) => `${domain} now counts as verified.`,
  removeAppDomain: () => "The domain is removed.",
  recordSettlement: ({ kind, amount_cents }) => `The ${kind} of ${formatCents(amount_cents)} is recorded.`,
  reverseSettlement: ({ kind, amount_cents }) => `The ${kind} of ${formatCents(amount_cents)} is reversed.`,
  retryOutboxItem: () => ({
    tone: "wait",
    text: "It is being tried again. The outbox will show how that ended.",
  }),
  createOperator: ({ id, name }) => `${name} is added, as ${id}, and needs a key to sign in.`,
  updateOperator: ({ name, status }) =>
    status === "active"
      ? `${name} is saved. Their keys lose a permission at once, but only a new key gains one.`
      : `${name} is disabled, and their keys are refused.`,
};
