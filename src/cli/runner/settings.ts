import { join } from "node:path";
import { currentInstant } from "../../core/clock.ts";
import { readConfig, settings } from "../../core/config.ts";
import { commit } from "../../core/database/batch.ts";
import type { Connection } from "../../core/database/connection.ts";
import { openPlanner } from "../../core/database/reader.ts";
import { isLoopback } from "../../core/outbound.ts";
import { foreignSecrets, markSecrets } from "../../core/secret-marks.ts";
import { generateMissing, SECRETS } from "../deployment/secrets.ts";
import { Failure } from "../failure.ts";
import { asJson, readJson, writePrivate } from "../private-files.ts";

export type Settings = Readonly<Record<string, string>>;

const SECRETS_FILE = "secrets.json";
/** Local e-mail goes only to the data folder. `--set EMAIL_FROM=` turns it off. */
const LOCAL_SENDER = "souk@souk.example";

function checkValues(values: Settings, place: string): void {
  const issue = settings.partial().safeParse(values).error?.issues[0];
  if (issue) throw new Failure(`${issue.path.join(".")} ${place} is not valid: ${issue.message}`);
}

/** Refuses what the Worker would refuse or ignore, before anything is started or written. */
export function checkSettings(chosen: Settings, secretsPlace = `in the data folder's ${SECRETS_FILE}`): void {
  const known = Object.keys(settings.shape).filter((name) => !SECRETS.includes(name));
  for (const name of Object.keys(chosen)) {
    if (SECRETS.includes(name)) {
      throw new Failure(`${name} is a secret, so it is never an argument. Set it ${secretsPlace}.`);
    }
    if (!known.includes(name))
      throw new Failure(`There is no setting "${name}". There are: ${known.join(", ")}.`);
  }
  checkValues(chosen, "as given");
}

export function secretsPath(data: string): string {
  return join(data, SECRETS_FILE);
}

function keptSecrets(data: string): Settings {
  const path = secretsPath(data);
  const kept = readJson<Settings>(path) ?? {};
  const added = generateMissing(Object.keys(kept), kept);
  const secrets = { ...kept, ...added };
  if (Object.keys(added).length > 0) writePrivate(path, asJson(secrets));
  checkValues(secrets, `in ${path}`);
  return secrets;
}

export function localSettings(data: string, origin: string, chosen: Settings): Settings {
  const all: Settings = {
    PUBLIC_ORIGIN: origin,
    EMAIL_FROM: LOCAL_SENDER,
    BUYER_ENROLLMENT: "open",
    REQUEST_LOG: "on",
    // No Cloudflare stands in front, so any client could send its header.
    ...(!isLoopback(chosen.PUBLIC_ORIGIN ?? origin) && { ADDRESS_HEADER: "" }),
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

/** Refuses a database that was made with other secrets, and marks one that has no mark yet. */
export async function tieToSecrets(connection: Connection, all: Settings, data: string): Promise<void> {
  const context = { db: openPlanner(connection), config: readConfig(all), now: currentInstant() };
  const foreign = await foreignSecrets(context.db, context.config);
  if (foreign.length > 0) {
    throw new Failure(
      `This database was made with another ${foreign.join(" and ")}. Put its own in ${secretsPath(data)}. If they are lost, run: souk operator adopt-secrets --data ${data}`,
    );
  }
  await commit(connection, { writes: await markSecrets.plan(context) });
}
