import { type Command, createCommand, createOption, InvalidArgumentError } from "commander";
import { z } from "zod";
import { currentInstant, type Instant } from "../../core/clock.ts";
import type { Revocations } from "../backup/carry-over.ts";
import { restoreFolder } from "../backup/local.ts";
import { revocationsIn } from "../backup/old-market.ts";
import { restoreDeployment } from "../backup/remote.ts";
import { type Backup, openBackup } from "../backup/restore.ts";
import { MISSING_SECRETS } from "../backup/secrets.ts";
import { travelBack } from "../backup/time-travel.ts";
import { DEFAULT_DATA } from "../data-folder.ts";
import { type LocationFlags, withLocationOptions } from "../deployment/database.ts";
import { deploymentFolder } from "../deployment/kept-secrets.ts";
import {
  DEFAULT_NAME,
  openTarget,
  parseName,
  type TargetFlags,
  withTargetOptions,
} from "../deployment/target.ts";
import { Failure } from "../failure.ts";
import { examples, print, progress } from "../output.ts";

interface RestoreFlags extends Required<TargetFlags>, LocationFlags {
  readonly at?: Instant;
  readonly fromData?: string;
  readonly fromName?: string;
  readonly carryOver: boolean;
}

function parseTime(text: string): Instant {
  const at = z.iso.datetime({ offset: true }).safeParse(text).success && new Date(text).toISOString();
  if (at && at < currentInstant()) return at as Instant;
  throw new InvalidArgumentError("Give a past time with its zone, such as 2026-05-01T09:30:00Z.");
}

async function revocationsSince(backup: Backup, flags: RestoreFlags): Promise<Revocations> {
  if (!flags.carryOver) return {};
  if (flags.fromData) return revocationsIn({ data: flags.fromData }, backup, true);
  if (flags.fromName) return revocationsIn({ name: flags.fromName }, backup, true);
  const usual = flags.remote ? { name: DEFAULT_NAME } : { data: DEFAULT_DATA };
  return revocationsIn(backup.source ?? usual, backup, false);
}

async function restoreFile(file: string, flags: RestoreFlags): Promise<void> {
  if (!flags.remote && (flags.location || flags.jurisdiction))
    throw new Failure("--location and --jurisdiction go with --remote.");
  const backup = await openBackup(file);
  const revocations = (): Promise<Revocations> => revocationsSince(backup, flags);
  if (flags.remote) await restoreDeployment(flags, backup, revocations);
  else await restoreFolder(flags.data, backup, revocations);
  print(`Restored ${backup.rows} rows, as they were at ${backup.created_at}.`);
  for (const line of MISSING_SECRETS) progress(line);
}

async function restore(file: string | undefined, flags: RestoreFlags): Promise<void> {
  const { at, data, name } = flags;
  if (file && !at) return restoreFile(file, flags);
  if (file || !at) throw new Failure("Give either a backup's file or --at.");
  const target = await openTarget(flags);
  if (!target.remote) throw new Failure("--at goes with --remote: only D1 has Time Travel.");
  await travelBack(target, at, { folder: deploymentFolder(data, name), carriesOver: flags.carryOver });
  print(`Restored "${name}" as it was at ${at}.`);
}

export function restoreCommand(): Command {
  return withLocationOptions(withTargetOptions(createCommand("restore")))
    .description(
      "fill an empty database from a backup, or rewind a deployment, and migrate it to this version",
    )
    .argument("[file]", 'from "souk backup"')
    .addOption(
      createOption("--at <time>", "rewind the deployment with D1's Time Travel, by up to 30 days")
        .argParser(parseTime)
        .conflicts(["fromData", "fromName", "location", "jurisdiction"]),
    )
    .option("--from-data <dir>", "the old data folder, if it is not where the backup was made")
    .addOption(
      createOption("--from-name <name>", "the old deployment, if it is not where the backup was made")
        .argParser(parseName)
        .conflicts("fromData"),
    )
    .addOption(
      createOption("--no-carry-over", "also undo what was revoked, suspended or deleted since").conflicts([
        "fromData",
        "fromName",
      ]),
    )
    .addHelpText(
      "after",
      examples(
        "souk restore --remote --at 2026-05-01T09:30:00Z",
        "souk restore market.jsonl.gz --data ./market",
        "souk restore market.jsonl.gz --remote --name market",
      ),
    )
    .action(restore);
}
