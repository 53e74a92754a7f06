import { matchOffers } from "./matching/match.ts";
import { getParticipant } from "./participants/get.ts";
import { listParticipants } from "./participants/list.ts";
import { setParticipantStatus } from "./participants/set-status.ts";

export const workflowOperations = [matchOffers, listParticipants, getParticipant, setParticipantStatus];
