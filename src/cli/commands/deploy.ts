import { join } from "node:path";
import { type Command, createCommand } from "commander";
import { checkMigratable } from "../backup/check-migratable.ts";
import { deployedDatabase } from "../backup/remote.ts";
import { dataOption } from "../connect.ts";
import { addAdministrator, hasPrincipals } from "../deployment/administrator.ts";
import { ensureDatabase, type LocationFlags, withLocationOptions } from "../deployment/database.ts";
import { deploymentFolder, ensureSecrets } from "../deployment/kept-secrets.ts";
import { type DeployRequest, ECB_DAILY_RATES, planDeployment } from "../deployment/plan.ts";
import { nameOption, runD1 } from "../deployment/target.ts";
import { checkWorkersDev, findWorker, isWorkersDev, settingOf } from "../deployment/worker.ts";
import { runWrangler } from "../deployment/wrangler.ts";
import { examples, print, printJson, progress } from "../output.ts";
import type { Settings } from "../runner/secrets.ts";
import { setOption } from "../set-option.ts";

interface DeployFlags extends Omit<DeployRequest, "settings">, LocationFlags {
  readonly data: string;
  readonly set?: Settings;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

/** Each step asks the account what it has, so any machine can run it again or finish an interrupted run. */
async function deploy(flags: DeployFlags): Promise<void> {
  const { name } = flags;
  const { origin, needsDomain, config } = planDeployment({ ...flags, settings: flags.set ?? {} });
  progress("Building the Worker");
  await runWrangler(["deploy", "--dry-run"], { name, config });
  if (flags.dryRun) return progress("The settings are valid and the Worker builds. Nothing was deployed.");

  const { secrets: existing = [], bindings = [] } = (await findWorker(name)) ?? {};
  const target = await ensureDatabase(name, flags);
  await checkMigratable(deployedDatabase(target), name);
  progress("Applying migrations");
  await runD1(target, ["migrations", "apply"]);
  const folder = deploymentFolder(flags.data, name);
  const isInUse = await hasPrincipals(target);
  await ensureSecrets(target, folder, { existing, isInUse });
  if (isWorkersDev(origin)) await checkWorkersDev(target, origin, settingOf(bindings, "PUBLIC_ORIGIN"));
  // An earlier run may have chosen another address, or none.
  const RATES_URL = settingOf(bindings, "RATES_URL") ?? ECB_DAILY_RATES;
  const plan = planDeployment({ ...flags, settings: { RATES_URL, ...flags.set } });
  progress(`Deploying the Worker "${name}"`);
  await runWrangler(["deploy"], { ...target, config: plan.config });
  const keyPath = join(folder, "operator.key");
  const key = isInUse ? undefined : await addAdministrator(target, keyPath);

  progress(`Deployed. Check ${origin}/api/v1/status`);
  if (needsDomain) progress("If that name does not lead to the Worker yet, see --attach-domain.");
  progress(
    key
      ? `The first operator's key, which is also in ${keyPath}:`
      : 'The market has an operator. If its key is lost, see "souk operator recover".',
  );
  if (flags.json) printJson({ origin, name, operator_key: key ?? null });
  else if (key) print(key);
}

export function deployCommand(): Command {
  const command = createCommand("deploy")
    .description("put a market on Cloudflare, or update it")
    .requiredOption("--origin <url>", "its public https origin")
    .addOption(nameOption())
    .addOption(setOption("give a setting, which later runs keep"))
    .option(
      "--attach-domain",
      "point the origin's host name at the Worker, replacing any DNS record or Worker there",
    )
    .addOption(dataOption());
  return withLocationOptions(command)
    .option("--dry-run", "check the settings and build the Worker, without an account")
    .option("--json", "print the result as JSON")
    .addHelpText(
      "after",
      examples(
        "souk deploy --origin https://market.example --attach-domain",
        "souk deploy --origin https://market.example --set EMAIL_FROM=souk@market.example",
      ),
    )
    .action(deploy);
}
