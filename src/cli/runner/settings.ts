import { createPublicKey, generateKeyPairSync, randomBytes } from "node:crypto";
import { join } from "node:path";
import { readConfig, settings } from "../../core/config.ts";
import { Failure } from "../failure.ts";
import { asJson, readJson, writePrivate } from "../private-files.ts";

export type Settings = Readonly<Record<string, string>>;

const SECRETS_FILE = "secrets.json";
/** Local e-mail goes only to the data folder. `--set EMAIL_FROM=` turns it off. */
const LOCAL_SENDER = "souk@souk.example";

function publicKeysOf(signingKey: string): string {
  try {
    const key = createPublicKey({ key: JSON.parse(signingKey), format: "jwk" });
    return JSON.stringify({ keys: [key.export({ format: "jwk" })] });
  } catch {
    // The parser's own message would quote the key.
    throw new Failure(
      `NOTIFICATION_SIGNING_KEY in ${SECRETS_FILE} is not a JWK. Remove it to get a new one.`,
    );
  }
}

/** The settings that a data folder makes for itself. One added here reaches older folders at their next start. */
const GENERATORS: Readonly<Record<string, (earlier: Settings) => string>> = {
  HASH_SECRET: () => randomBytes(32).toString("hex"),
  NOTIFICATION_SIGNING_KEY: () =>
    JSON.stringify(generateKeyPairSync("ed25519").privateKey.export({ format: "jwk" })),
  NOTIFICATION_PUBLIC_KEYS: ({ NOTIFICATION_SIGNING_KEY = "" }) => publicKeysOf(NOTIFICATION_SIGNING_KEY),
  EXCHANGE_SECRET: () => randomBytes(32).toString("hex"),
  RECEIPT_SIGNING_KEY: () =>
    JSON.stringify(generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ format: "jwk" })),
};

/** The generated ones, and those that only the owner can supply. */
const SECRETS = [...Object.keys(GENERATORS), "EXTRACTOR_KEY"];

function checkValues(values: Settings, place: string): void {
  const issue = settings.partial().safeParse(values).error?.issues[0];
  if (issue) throw new Failure(`${issue.path.join(".")} ${place} is not valid: ${issue.message}`);
}

/** Refuses what the Worker would refuse or ignore, before anything is started or written. */
export function checkSettings(chosen: Settings): void {
  const known = Object.keys(settings.shape).filter((name) => !SECRETS.includes(name));
  for (const name of Object.keys(chosen)) {
    if (SECRETS.includes(name)) {
      throw new Failure(
        `${name} is a secret, so it is never an argument. Set it in the data folder's ${SECRETS_FILE}.`,
      );
    }
    if (!known.includes(name))
      throw new Failure(`There is no setting "${name}". There are: ${known.join(", ")}.`);
  }
  checkValues(chosen, "as given");
}

function keptSecrets(data: string): Settings {
  const path = join(data, SECRETS_FILE);
  const secrets = { ...readJson<Settings>(path) };
  const missing = Object.entries(GENERATORS).filter(([name]) => secrets[name] === undefined);
  for (const [name, generate] of missing) secrets[name] = generate(secrets);
  if (missing.length > 0) writePrivate(path, asJson(secrets));
  checkValues(secrets, `in ${path}`);
  return secrets;
}

export function localSettings(data: string, origin: string, chosen: Settings): Settings {
  const all: Settings = {
    PUBLIC_ORIGIN: origin,
    EMAIL_FROM: LOCAL_SENDER,
    BUYER_ENROLLMENT: "open",
    ...keptSecrets(data),
    ...chosen,
  };
  if (all.RATE_LIMITS === "off" && readConfig(all).limitsRates) {
    throw new Failure("Rate limits can be turned off only while PUBLIC_ORIGIN is a loopback address.");
  }
  if (all.ADDRESS_CHECKS === "off" && readConfig(all).checksAddresses) {
    throw new Failure("Address checks can be turned off only while PUBLIC_ORIGIN is a loopback address.");
  }
  return all;
}
