import { exportJWK, generateKeyPair, importJWK, type JWK, SignJWT } from "jose";
import type { Output } from "./operations.ts";
import type { KeyProvider, Souk } from "./souk.ts";

/** Short of the server's five minutes, which leaves room for clocks that differ. */
const PROOF_SECONDS = 120;
const REFRESH_MARGIN_MS = 5 * 60_000;
const PASSPORTS = "/api/v1/passports";

/** Plain JSON, to be kept as a secret: whoever holds it is the buyer. */
export interface Passport {
  readonly id: string;
  readonly participant_id: string;
  readonly private_jwk: JWK;
}

async function prove(privateJwk: JWK, url: string): Promise<string> {
  return new SignJWT()
    .setProtectedHeader({ alg: "Ed25519", typ: "passport-proof+jwt" })
    .setAudience(url)
    .setJti(crypto.randomUUID())
    .setIssuedAt()
    .setExpirationTime(`${PROOF_SECONDS}s`)
    .sign(await importJWK(privateJwk, "Ed25519"));
}

/** Makes a key pair here, and registers its public half as a new buyer. */
export async function enrollPassport(souk: Souk): Promise<Passport> {
  const { privateKey } = await generateKeyPair("Ed25519", { extractable: true });
  const { x = "", d } = await exportJWK(privateKey);
  const public_jwk = { kty: "OKP", crv: "Ed25519", x } as const;
  const private_jwk = { ...public_jwk, d };
  const { id, participant_id } = await souk.with({ key: undefined }).call("createPassport", async () => ({
    public_jwk,
    proof: await prove(private_jwk, `${souk.origin}${PASSPORTS}`),
  }));
  return { id, participant_id, private_jwk };
}

/** One key, which lasts an hour. */
export function mintKey(souk: Souk, { id, private_jwk }: Passport): Promise<Output<"createPassportKey">> {
  return souk.with({ key: undefined }).call("createPassportKey", async () => ({
    id,
    proof: await prove(private_jwk, `${souk.origin}${PASSPORTS}/${id}/keys`),
  }));
}

export function isNearlySpent(expiresAt: string | null | undefined): boolean {
  return !(Date.parse(expiresAt ?? "") - Date.now() > REFRESH_MARGIN_MS);
}

/** Always a live key. Calls that need a new one at the same moment share it. */
export function passportKeys(souk: Souk, passport: Passport): KeyProvider {
  let held: Output<"createPassportKey"> | undefined;
  let minting: ReturnType<typeof mintKey> | undefined;
  return async (refused?: string): Promise<string> => {
    if (held && held.api_key !== refused && !isNearlySpent(held.expires_at)) return held.api_key;
    minting ??= mintKey(souk, passport).finally(() => {
      minting = undefined;
    });
    held = await minting;
    return held.api_key;
  };
}
