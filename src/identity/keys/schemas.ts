import { z } from "zod";
import { id, instant } from "../../core/fields.ts";

export const keyId = id("key", "A key's id, which is not its secret");

export const apiKeySecret = z.string().meta({ description: "Shown once. Souk keeps only its hash." });

export const keyView = z
  .object({
    id: keyId,
    kind: z.string().meta({ example: "participant" }),
    principal_id: z.string().meta({ description: "Whose key it is" }),
    scopes: z.array(z.string()),
    created_at: instant,
    expires_at: instant.nullable(),
    revoked_at: instant.nullable(),
  })
  .meta({ id: "Key" });
