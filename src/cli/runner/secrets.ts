import { createPublicKey, generateKeyPairSync, type JsonWebKey, randomBytes } from "node:crypto";
import { Failure } from "../failure.ts";

export type Settings = Readonly<Record<string, string>>;

export function newNotificationKey(): string {
  return JSON.stringify(generateKeyPairSync("ed25519").privateKey.export({ format: "jwk" }));
}

export function newReceiptKey(): string {
  return JSON.stringify(
    generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ format: "jwk" }),
  );
}

export function publicHalf(signingKey: string): JsonWebKey {
  return createPublicKey({ key: JSON.parse(signingKey), format: "jwk" }).export({ format: "jwk" });
}

function notificationKeySet({ NOTIFICATION_SIGNING_KEY = "" }: Settings): string {
  try {
    return JSON.stringify({ keys: [publicHalf(NOTIFICATION_SIGNING_KEY)] });
  } catch {
    // The parser's own message would quote the key.
    throw new Failure("NOTIFICATION_SIGNING_KEY in secrets.json is not a JWK. Remove it to get a new one.");
  }
}

/** The settings that Souk makes for itself. One added here reaches older folders and deployments by itself. */
const GENERATORS: Readonly<Record<string, (earlier: Settings) => string>> = {
  HASH_SECRET: () => randomBytes(32).toString("hex"),
  NOTIFICATION_SIGNING_KEY: newNotificationKey,
  NOTIFICATION_PUBLIC_KEYS: notificationKeySet,
  EXCHANGE_SECRET: () => randomBytes(32).toString("hex"),
  RECEIPT_SIGNING_KEY: newReceiptKey,
};

/** The generated ones, the one that a rotation adds, and the one that only the owner can supply. */
export const SECRETS = [...Object.keys(GENERATORS), "RECEIPT_PUBLIC_KEYS", "EXTRACTOR_KEY"];

/** `readable` holds the values of those that exist, where they can be read back. */
export function generateMissing(existing: readonly string[], readable: Settings = {}): Settings {
  const added: Record<string, string> = {};
  for (const [name, generate] of Object.entries(GENERATORS)) {
    if (!existing.includes(name)) added[name] = generate({ ...readable, ...added });
  }
  return added;
}
