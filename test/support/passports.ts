import { exportJWK, generateKeyPair, SignJWT } from "jose";
import { ORIGIN, ok } from "./http.ts";

export async function newDevice() {
  const { publicKey, privateKey } = await generateKeyPair("Ed25519");
  function prove(path, claims, header) {
    const iat = Math.floor(Date.now() / 1000);
    return new SignJWT({ aud: ORIGIN + path, iat, exp: iat + 300, jti: crypto.randomUUID(), ...claims })
      .setProtectedHeader({ alg: "Ed25519", typ: "passport-proof+jwt", ...header })
      .sign(privateKey);
  }
  const public_jwk = await exportJWK(publicKey);
  return { prove, enrolment: async () => ({ public_jwk, proof: await prove("/api/v1/passports") }) };
}

export async function newPassport() {
  const device = await newDevice();
  const passport = await ok(undefined, "createPassport", await device.enrolment());
  const { id } = passport;
  const keyRequest = async (...changes) => ({
    id,
    proof: await device.prove(`/api/v1/passports/${id}/keys`, ...changes),
  });
  return { ...device, ...passport, keyRequest };
}
