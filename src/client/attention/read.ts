import { base64url } from "jose";
import { z } from "zod";
import { AttentionRejected } from "./rejection.ts";

const MAX_ARTIFACT_BYTES = 2048;

// The members are in the issuer's order.
const headerSchema = z.object({ alg: z.string(), kid: z.string().regex(/^[\w-]{43}$/), typ: z.string() });
const claimsSchema = z.object({
  v: z.int(),
  iss: z.string(),
  aud: z.string(),
  jti: z.string().regex(/^notification_[0-9a-f]{32}$/),
  event_type: z.string(),
  iat: z.int(),
  exp: z.int(),
  destination: z.string(),
});

export type Attention = z.infer<typeof claimsSchema>;

interface Unverified {
  readonly header: z.infer<typeof headerSchema>;
  readonly claims: Attention;
}

/**
 * Writes what was parsed as the issuer would have. Any repeated, unknown or reordered member, white space, escape or
 * spare bit gives different text.
 */
function readPart<Part>(encoded: string, schema: z.ZodType<Part>): Part {
  const part = schema.parse(JSON.parse(new TextDecoder().decode(base64url.decode(encoded))));
  checkCanonical(encoded, JSON.stringify(part));
  return part;
}

function checkCanonical(encoded: string, content: string | Uint8Array): void {
  if (base64url.encode(content) !== encoded) throw new Error("Not in the issuer's encoding");
}

export function readArtifact(artifact: string): Unverified {
  // Only ASCII can pass below, so a character is a byte.
  if (artifact.length > MAX_ARTIFACT_BYTES) throw new AttentionRejected("too_large");
  try {
    const [header, claims, signature] = z
      .tuple([z.string(), z.string(), z.string()])
      .parse(artifact.split("."));
    checkCanonical(signature, base64url.decode(signature));
    return { header: readPart(header, headerSchema), claims: readPart(claims, claimsSchema) };
  } catch {
    throw new AttentionRejected("malformed");
  }
}
