import { id } from "../../core/fields.ts";

export const participantId = id("participant", "The seller or buyer on whose behalf an agent acts");

export const agentId = id("agent", "The participant's agent, which stays the same when its key changes");
