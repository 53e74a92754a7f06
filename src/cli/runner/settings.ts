import { join } from "node:path";
import { sql } from "drizzle-orm";
import { currentInstant, type Instant } from "../../core/clock.ts";
import { readConfig, settings } from "../../core/config.ts";
import { commit } from "../../core/database/batch.ts";
import type { Connection } from "../../core/database/connection.ts";
import { openPlanner, type Reader } from "../../core/database/reader.ts";
import { isLoopback } from "../../core/outbound.ts";
import { foreignSecrets, markSecrets } from "../../core/secret-marks.ts";
import { deliveries } from "../../exchange/deliveries/tables.ts";
import { intents } from "../../exchange/intents/tables.ts";
import { Failure } from "../failure.ts";
import { asJson, readJson, writePrivate } from "../private-files.ts";
import { generateMissing, SECRETS, type Settings } from "./secrets.ts";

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

function storedSecrets(data: string): Settings {
  return readJson<Settings>(secretsPath(data)) ?? {};
}

function withMissingSecrets(data: string): Settings {
  const stored = storedSecrets(data);
  const secrets = { ...stored, ...generateMissing(Object.keys(stored), stored) };
  checkValues(secrets, `in ${secretsPath(data)}`);
  return secrets;
}

/** Secrets that the folder lacks are made here, and kept once `tieToSecrets` has found that they will do. */
export function localSettings(data: string, origin: string, chosen: Settings): Settings {
  const all: Settings = {
    PUBLIC_ORIGIN: origin,
    EMAIL_FROM: LOCAL_SENDER,
    BUYER_ENROLLMENT: "open",
    REQUEST_LOG: "on",
    // No Cloudflare stands in front, so any client could send its header.
    ...(!isLoopback(chosen.PUBLIC_ORIGIN ?? origin) && { ADDRESS_HEADER: "" }),
    ...withMissingSecrets(data),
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

/** A database from before the marks needs its own secret for as long as a shopper may ask for a deletion. */
async function holdsShoppersWords(db: Reader, now: Instant): Promise<boolean> {
  const rows = await db.all(sql`select 1 from ${intents} where ${intents.expires_at} > ${now}
    union all select 1 from ${deliveries} where ${deliveries.receipt} is not null and ${deliveries.expires_at} > ${now} limit 1`);
  return rows.length > 0;
}

/** Refuses a database that was made with other secrets, and marks one that has no mark yet. */
export async function tieToSecrets(connection: Connection, all: Settings, data: string): Promise<void> {
  const context = { db: openPlanner(connection), config: readConfig(all), now: currentInstant() };
  const stored = storedSecrets(data);
  const isLost = !stored.HASH_SECRET && (await holdsShoppersWords(context.db, context.now));
  const marked = await foreignSecrets(context.db, context.config);
  const foreign = marked.length === 0 && isLost ? ["HASH_SECRET"] : marked;
  if (foreign.length > 0) {
    throw new Failure(
      `This database was made with another ${foreign.join(" and ")}. Put its own in ${secretsPath(data)}. If they are lost, run: souk operator adopt-secrets --data ${data}`,
    );
  }
  const added = Object.entries(all).filter(([name]) => SECRETS.includes(name) && !(name in stored));
  if (added.length > 0) writePrivate(secretsPath(data), asJson({ ...stored, ...Object.fromEntries(added) }));
  await commit(connection, { writes: await markSecrets.plan(context) });
}
