import { type Command, createCommand } from "commander";
import { MISSING_SECRETS } from "../backup/secrets.ts";
import { type TargetFlags, withTargetOptions } from "../deployment/target.ts";
import { examples, print, progress } from "../output.ts";

async function restore(file: string, flags: Required<TargetFlags>): Promise<void> {
  const backup = await (await import("../backup/restore.ts")).openBackup(file);
  if (flags.remote) await (await import("../backup/remote.ts")).restoreDeployment(flags, backup);
  else await (await import("../backup/local.ts")).restoreFolder(flags.data, backup);
  print(`Restored ${backup.rows} rows, as they were at ${backup.created_at}.`);
  for (const line of MISSING_SECRETS) progress(line);
}

export function restoreCommand(): Command {
  return withTargetOptions(createCommand("restore"))
    .description("fill an empty database from a backup, and migrate it to this version")
    .argument("<file>", 'from "souk backup"')
    .addHelpText(
      "after",
      examples(
        "souk restore market.jsonl.gz --data ./market",
        "souk restore market.jsonl.gz --remote --name market",
      ),
    )
    .action(restore);
}
