import { eraseAccount } from "./accounts/erase.ts";
import { exportAccount } from "./accounts/export.ts";
import { listAuditEvents } from "./audit-log.ts";
import { matchOffers } from "./matching/match.ts";
import { correctInvitation } from "./participants/correct-invitation.ts";
import { getParticipant } from "./participants/get.ts";
import { listParticipants } from "./participants/list.ts";
import { setParticipantStatus } from "./participants/set-status.ts";

export const workflowOperations = [
  matchOffers,
  listParticipants,
  getParticipant,
  setParticipantStatus,
  correctInvitation("seller"),
  correctInvitation("buyer"),
  exportAccount,
  eraseAccount,
  listAuditEvents,
];
