import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Command, createCommand } from "commander";
import { checkUnclaimed } from "../data-folder.ts";
import { addAdministrator, adoptSecrets } from "../deployment/administrator.ts";
import { openTarget, type Target, type TargetFlags, withTargetOptions } from "../deployment/target.ts";
import { Failure } from "../failure.ts";
import { examples, print, printJson, progress } from "../output.ts";

async function openMarket(flags: TargetFlags): Promise<Target> {
  const target = await openTarget(flags);
  if (!target.remote) {
    checkUnclaimed(target.data);
    if (!existsSync(join(target.data, "state")))
      throw new Failure(`${target.data} holds no market. Check --data, or add --remote.`);
  }
  return target;
}

async function adopt(flags: TargetFlags): Promise<void> {
  await adoptSecrets(await openMarket(flags));
  progress(
    "The database takes the secrets that it next runs with. Shoppers' sessions and receipts were erased.",
  );
}

async function recover(flags: TargetFlags & { readonly json?: boolean }): Promise<void> {
  const target = await openMarket(flags);
  const key = await addAdministrator(target);
  progress("Earlier keys still work: revoke any that is lost. Keep this one, which is shown only once:");
  if (flags.json) printJson({ operator_key: key });
  else print(key);
}

export function operatorCommand(): Command {
  const recoverCommand = withTargetOptions(createCommand("recover"))
    .description("make a new administrator, for whoever holds the account or the data folder")
    .option("--json", "print the result as JSON")
    .addHelpText("after", examples("souk operator recover --remote", "souk operator recover --data ./market"))
    .action(recover);
  const adoptCommand = withTargetOptions(createCommand("adopt-secrets"))
    .description(
      "let a database whose own secrets are lost run with others, which erases shoppers' sessions and receipts",
    )
    .addHelpText("after", examples("souk operator adopt-secrets --data ./market"))
    .action(adopt);
  return createCommand("operator")
    .description("get back into a market")
    .addCommand(recoverCommand)
    .addCommand(adoptCommand);
}
