import { getPublicKey, hashes } from "@noble/ed25519";
import { sha256, sha512 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import { base64url } from "jose";
import { z } from "zod";
import type { Config } from "../../core/config.ts";
import { canonicalJson } from "../../core/hashes.ts";
import { parseJsonAs } from "../../core/json.ts";

hashes.sha512 = sha512;

export const ALGORITHM = "Ed25519";

/** 32 bytes in canonical base64url, whose last character has two bits to spare. */
const keyBytes = z.string().regex(/^[\w-]{42}[AEIMQUYcgkosw048]$/);
const publicMembers = { kty: z.literal("OKP"), crv: z.literal("Ed25519"), x: keyBytes };
const privateJwk = z.strictObject({ ...publicMembers, d: keyBytes });
const keySet = z.object({ keys: z.array(z.object(publicMembers)) });

export const publishedKey = z.object({
  ...publicMembers,
  kid: z.string().meta({ description: "The key's SHA-256 JWK thumbprint" }),
  alg: z.literal(ALGORITHM),
  use: z.literal("sig"),
});

type PublishedKey = z.infer<typeof publishedKey>;

export interface Signer {
  readonly kid: string;
  readonly jwk: z.infer<typeof privateJwk>;
}

export interface Keyring {
  readonly published: PublishedKey[];
  /** Absent unless what it signs can be verified with a published key. */
  readonly signer?: Signer;
}

/** The kid is always computed (RFC 7638), so two keys can never share one. */
function publish({ kty, crv, x }: z.infer<typeof keySet>["keys"][number]): PublishedKey {
  const kid = base64url.encode(sha256(utf8ToBytes(canonicalJson({ crv, kty, x }))));
  return { kty, crv, x, kid, alg: ALGORITHM, use: "sig" };
}

function openKeyring(settings: Config["notificationKeys"]): Keyring {
  const published = parseJsonAs(keySet, settings.published)?.keys.map(publish) ?? [];
  const jwk = parseJsonAs(privateJwk, settings.signing);
  const kid = published.find(({ x }) => x === jwk?.x)?.kid;
  // workerd signs with `d` whatever `x` says, which would make artifacts that nobody can verify.
  const isPair = jwk && base64url.encode(getPublicKey(base64url.decode(jwk.d))) === jwk.x;
  return { published, signer: isPair && kid ? { kid, jwk } : undefined };
}

let latest: (Config["notificationKeys"] & { keyring: Keyring }) | undefined;

/** Deriving a public key is slow, so it is done once for as long as the settings stay the same. */
export function keyringOf({ notificationKeys: settings }: Config): Keyring {
  if (latest?.signing !== settings.signing || latest.published !== settings.published) {
    latest = { ...settings, keyring: openKeyring(settings) };
  }
  return latest.keyring;
}
