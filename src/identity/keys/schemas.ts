import { z } from "zod";
import { ENVIRONMENTS } from "../../core/access.ts";
import { id, instant } from "../../core/fields.ts";
import { agentId, participantId } from "../participants/schemas.ts";

export const keyId = id("key", "A key's id, which is not its secret");

export const apiKeySecret = z.string().meta({ description: "Shown once. Souk keeps only its hash." });

export const keyView = z
  .object({
    id: keyId,
    kind: z.string().meta({ example: "participant" }),
    environment: z.enum(ENVIRONMENTS),
    principal_id: z.string().meta({ description: "Whose key it is" }),
    parent_key_id: z.string().nullable().meta({ description: "The key that made this narrower one" }),
    label: z.string().nullable(),
    scopes: z.array(z.string()),
    created_at: instant,
    expires_at: instant.nullable(),
    revoked_at: instant.nullable(),
  })
  .meta({ id: "Key" });

export const participantKey = z
  .object({
    api_key: apiKeySecret,
    key_id: keyId,
    participant_id: participantId,
    agent_id: agentId,
    scopes: z
      .array(z.string())
      .meta({ description: "Those of its profile. /api/v1/me adds any that are delegated." }),
    expires_at: instant.nullable(),
    self_renew_until: instant.nullable(),
  })
  .meta({ id: "ParticipantKey" });
