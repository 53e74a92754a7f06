import { existsSync } from "node:fs";
import { type Command, createCommand } from "commander";
import { MISSING_SECRETS } from "../backup/secrets.ts";
import { openTarget, type TargetFlags, withTargetOptions } from "../deployment/target.ts";
import { Failure } from "../failure.ts";
import { examples, print, progress } from "../output.ts";

async function backup(file: string, flags: TargetFlags): Promise<void> {
  if (existsSync(file))
    throw new Failure(`${file} exists, and a backup replaces nothing. Choose another name.`);
  const target = await openTarget(flags);
  const { rows, migrations } = target.remote
    ? await (await import("../backup/remote.ts")).backUpDeployment(target, file)
    : await (await import("../backup/local.ts")).backUpFolder(flags.data, file);
  print(`Wrote ${rows} rows to ${file}, at migration ${migrations.at(-1)}.`);
  for (const line of MISSING_SECRETS) progress(line);
}

export function backupCommand(): Command {
  return withTargetOptions(createCommand("backup"))
    .description("write a snapshot of the database to a new file; stop a local server first")
    .argument("<file>", "gzipped JSON Lines, which only you can read")
    .addHelpText("after", examples("souk backup market.jsonl.gz", "souk backup market.jsonl.gz --remote"))
    .action(backup);
}
