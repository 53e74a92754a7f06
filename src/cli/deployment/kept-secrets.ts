import { existsSync, renameSync } from "node:fs";
import { join, resolve } from "node:path";
import { Failure } from "../failure.ts";
import { progress } from "../output.ts";
import { asJson, readJson, writePrivate } from "../private-files.ts";
import { generateMissing, SECRETS, type Settings } from "../runner/secrets.ts";
import { queryD1, type RemoteTarget } from "./target.ts";
import { uploadSecrets } from "./worker.ts";

/** What a database has stored is of no use with other values of these. */
const TIED_TO_DATABASE = ["HASH_SECRET", "EXCHANGE_SECRET"];

/** Holds the operator's copy of what was generated for a deployment. */
export function deploymentFolder(data: string, name: string): string {
  return resolve(data, "deployments", name);
}

/** The copy comes first, so that no secret ever exists only on Cloudflare. */
export async function keepAndUpload(target: RemoteTarget, folder: string, secrets: Settings): Promise<void> {
  const path = join(folder, "secrets.json");
  writePrivate(path, asJson({ ...readJson<Settings>(path), ...secrets }));
  await uploadSecrets(target, secrets);
}

/** A database that no Worker of this version has served has no marks, but may have sessions to find by their hash. */
async function needsItsSecrets(target: RemoteTarget): Promise<boolean> {
  const rows = await queryD1(
    target,
    "select 1 from secret_marks union all select 1 from exchange_sessions limit 1",
  );
  return rows.flat().length > 0;
}

interface Holdings {
  /** The names of the Worker's secrets. */
  readonly existing: readonly string[];
  /** Whether the database holds a market already. */
  readonly isInUse: boolean;
}

/** Gives the Worker the secrets that it lacks: those of the copy, or else new ones. */
export async function ensureSecrets(
  target: RemoteTarget,
  folder: string,
  { existing, isInUse }: Holdings,
): Promise<void> {
  if (existing.includes("NOTIFICATION_SIGNING_KEY") !== existing.includes("NOTIFICATION_PUBLIC_KEYS")) {
    throw new Failure(
      `The Worker has only one of NOTIFICATION_SIGNING_KEY and NOTIFICATION_PUBLIC_KEYS. Put the other back, or make a new pair with "souk keys rotate notifications --at-once --remote --name ${target.name}".`,
    );
  }
  if (Object.keys(generateMissing(existing)).length === 0) return;
  // A new market shares nothing with an earlier one of its name, whose backups still need their secrets.
  if (!isInUse && existing.length === 0 && existsSync(folder)) {
    const aside = `${folder}.${Date.now()}`;
    renameSync(folder, aside);
    progress(`Moved the secrets of an earlier "${target.name}" to ${aside}`);
  }
  const path = join(folder, "secrets.json");
  const kept = Object.fromEntries(
    Object.entries(readJson<Settings>(path) ?? {}).filter(
      ([name]) => SECRETS.includes(name) && !existing.includes(name),
    ),
  );
  const generated = generateMissing([...existing, ...Object.keys(kept)], kept);
  const lost = TIED_TO_DATABASE.filter((name) => name in generated);
  if (lost.length > 0 && (await needsItsSecrets(target))) {
    throw new Failure(
      `The database "${target.name}" holds a market, and the Worker lacks its ${lost.join(" and ")}. Copy that market's secrets.json to ${path}, and run this again. If it is lost, see "souk operator adopt-secrets".`,
    );
  }
  const added = { ...kept, ...generated };
  progress(`Giving the Worker ${Object.keys(added).join(", ")}. Keep ${path} safe: it is the only copy.`);
  await keepAndUpload(target, folder, added);
}
