import { z } from "zod";
import { instant } from "../../core/fields.ts";
import { query } from "../../core/operation.ts";
import { participant } from "../access.ts";
import { findParticipant } from "../participants/find.ts";
import { agentId, participantId } from "../participants/schemas.ts";
import { ROLES } from "../scopes.ts";
import { keyId } from "./schemas.ts";

export const getMe = query({
  id: "getMe",
  method: "GET",
  path: "/api/v1/me",
  tag: "Identity",
  summary: "Who am I?",
  description: "The participant behind the calling key, what the key may do now, and when it expires.",
  access: participant(),
  input: z.strictObject({}),
  example: {},
  output: z.object({
    participant_id: participantId,
    role: z.enum(ROLES),
    agent_id: agentId,
    key_id: keyId,
    scopes: z.array(z.string()),
    expires_at: instant.nullable(),
    notification_audience: z.string().meta({ description: "The `aud` to expect in signed notifications" }),
  }),
  async run({ db, caller }) {
    const me = await findParticipant(db, caller.principalId);
    return {
      ...me,
      participant_id: me.id,
      key_id: caller.keyId,
      scopes: [...caller.scopes],
      expires_at: caller.expiresAt,
    };
  },
});
