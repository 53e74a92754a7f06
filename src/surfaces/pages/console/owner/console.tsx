import { ACCOUNT_PATH, ENTER_CODE_PATH, participantPath } from "../../../../owners/paths.ts";
import { formatDay, formatTime } from "../../kit/format.ts";
import type { Notices } from "../notices.ts";
import type { Console } from "../shell.tsx";
import { activityTab } from "./activity.tsx";
import { agentsTab } from "./agents.tsx";
import { codePage } from "./code.tsx";
import { authorizePage, deviceConsentPage } from "./consent.tsx";
import { conversationTab } from "./conversation.tsx";
import { dataPage, exportFile } from "./data.tsx";
import { dealsTab } from "./deals.tsx";
import { overviewPage } from "./overview.tsx";
import { participantPage } from "./participant.tsx";
import { requestPage } from "./request.tsx";
import { sellPage } from "./sell.tsx";
import { ownerDoor, SELL_PATH } from "./sign-in.tsx";
import { conversationsTab, creditsTab, offersTab, questionsTab } from "./trade.tsx";
import { nameOf } from "./wording.tsx";

const PARTICIPANT = "/participants/:participant";

const CONNECTED = "Connected. You can go back to your assistant.";

const notices: Notices = {
  enterCode: ({ is_claim }) =>
    is_claim ? "This account is now yours, and you will not need a code for it again." : "The code is right.",
  approveRequest: () => "Allowed. Tell your assistant to go on.",
  denyRequest: () => "Refused. Your assistant is told.",
  approveClient: () => CONNECTED,
  approveDevice: () => CONNECTED,
  denyDevice: () => "It was not connected.",
  pauseAgent: () =>
    "Paused. It can do nothing until you resume it. What it has already listed or sent stays.",
  resumeAgent: () => "It can act again.",
  revokeAgent: () =>
    "Revoked. It can do nothing more for you. A price that it proposed stays open until you withdraw it.",
  setPermissions: () => "Saved. This holds from now on.",
  renewKey: ({ expires_at }) => `Renewed. The same key works until ${formatDay(expires_at)}.`,
  setMyDealLimit: () =>
    "Saved. It holds for all of this account's assistants, and their open proposals are withdrawn.",
  acceptProposal: ({ hold_until }) => `Agreed. It is held until ${formatTime(hold_until)}.`,
  declineProposal: () => "Declined. The other side is told.",
  withdrawProposal: () => "Withdrawn.",
  completeDeal: () => "The sale is recorded.",
  confirmDeal: () =>
    "Confirmed. It counts towards both sides' records once the seller has recorded the sale.",
  cancelDeal: () => "Cancelled. The item is on offer again.",
  reportConversation: () => "Reported. The operator can now read this conversation.",
  blockSender: () => "Blocked. That buyer's waiting questions are declined, and they can send you no more.",
  setMailTopics: ({ topics }) =>
    topics.length > 0
      ? "Saved. You get at most one such e-mail every few minutes."
      : "Saved. You get none of these e-mails.",
  sendMessage: () => "Sent.",
  createCreditRequest: () => "Your request is with the operator.",
  applyToSell: () => "Your application is with the operator. This page will show the answer.",
  eraseMyAccount: () => "Your account is erased.",
};

export const ownerConsole: Console = {
  name: "Your account",
  root: ACCOUNT_PATH,
  door: ownerDoor,
  notices,
  async links(visit) {
    const { participants } = await visit.read("getOwner", {});
    return [
      { href: ACCOUNT_PATH, label: "Overview" },
      ...participants.map((owned) => ({ href: participantPath(owned.id), label: nameOf(owned) })),
      { href: ENTER_CODE_PATH, label: "Enter a code" },
      { href: SELL_PATH, label: "Apply to sell" },
      { href: `${ACCOUNT_PATH}/data`, label: "Your data" },
    ];
  },
  pages: {
    "": overviewPage,
    "/code": codePage,
    "/requests/:id": requestPage,
    "/authorize": authorizePage,
    "/devices/:id": deviceConsentPage,
    "/sell": sellPage,
    "/data": dataPage,
    "/export.json": exportFile,
    [PARTICIPANT]: participantPage(agentsTab),
    [`${PARTICIPANT}/activity`]: participantPage(activityTab),
    [`${PARTICIPANT}/offers`]: participantPage(offersTab),
    [`${PARTICIPANT}/questions`]: participantPage(questionsTab),
    [`${PARTICIPANT}/conversations`]: participantPage(conversationsTab),
    [`${PARTICIPANT}/conversations/:id`]: participantPage(conversationTab),
    [`${PARTICIPANT}/deals`]: participantPage(dealsTab),
    [`${PARTICIPANT}/credits`]: participantPage(creditsTab),
  },
};
