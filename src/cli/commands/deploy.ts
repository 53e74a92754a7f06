import { type Command, createCommand } from "commander";
import { addAdministrator, hasPrincipals } from "../deployment/administrator.ts";
import { type DeployRequest, ECB_DAILY_RATES, planDeployment } from "../deployment/plan.ts";
import { generateMissing } from "../deployment/secrets.ts";
import { findRemote, nameOption, type RemoteTarget, runD1 } from "../deployment/target.ts";
import { deployedSetting, secretNames, uploadSecrets } from "../deployment/worker.ts";
import { runWrangler } from "../deployment/wrangler.ts";
import { Failure } from "../failure.ts";
import { examples, print, printJson, progress } from "../output.ts";
import type { Settings } from "../runner/settings.ts";
import { setOption } from "../set-option.ts";

interface DeployFlags extends Omit<DeployRequest, "settings"> {
  readonly set?: Settings;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

async function ensureDatabase(name: string): Promise<RemoteTarget> {
  const existing = await findRemote(name);
  if (existing) return existing;
  progress(`Creating the database "${name}"`);
  await runWrangler(["d1", "create", name], { name });
  const created = await findRemote(name);
  if (created) return created;
  throw new Failure(`The database "${name}" was created, but is not listed yet. Run this again.`);
}

async function ensureSecrets(target: RemoteTarget): Promise<void> {
  const existing = await secretNames(target);
  if (existing.includes("NOTIFICATION_SIGNING_KEY") !== existing.includes("NOTIFICATION_PUBLIC_KEYS")) {
    throw new Failure(
      `The Worker has only one of NOTIFICATION_SIGNING_KEY and NOTIFICATION_PUBLIC_KEYS. Put the other back, or make a new pair with "souk keys rotate notifications --at-once --remote --name ${target.name}".`,
    );
  }
  const added = generateMissing(existing);
  if (Object.keys(added).length === 0) return;
  progress(`Making the secrets ${Object.keys(added).join(", ")}`);
  await uploadSecrets(target, added);
}

/** Each step asks the account what it has, so any machine can run it again or finish an interrupted run. */
async function deploy(flags: DeployFlags): Promise<void> {
  const { name } = flags;
  const { origin, needsDomain, config } = planDeployment({ ...flags, settings: flags.set ?? {} });
  progress("Building the Worker");
  await runWrangler(["deploy", "--dry-run"], { name, config });
  if (flags.dryRun) return progress("The settings are valid and the Worker builds. Nothing was deployed.");

  const target = await ensureDatabase(name);
  progress("Applying migrations");
  await runD1(target, ["migrations", "apply"]);
  await ensureSecrets(target);
  // An earlier run may have chosen another address, or none.
  const RATES_URL = (await deployedSetting(target, "RATES_URL")) ?? ECB_DAILY_RATES;
  const plan = planDeployment({ ...flags, settings: { RATES_URL, ...flags.set } });
  progress(`Deploying the Worker "${name}"`);
  await runWrangler(["deploy"], { ...target, config: plan.config });
  // Last, so that no later failure can keep the key from being shown.
  const key = (await hasPrincipals(target)) ? undefined : await addAdministrator(target);

  progress(`Deployed. Check ${origin}/api/v1/status`);
  if (needsDomain) progress("If that name does not lead to the Worker yet, see --attach-domain.");
  progress(
    key
      ? "Keep the first operator's key, which is shown only this once:"
      : 'The market has an operator. If its key is lost, see "souk operator recover".',
  );
  if (flags.json) printJson({ origin, name, operator_key: key ?? null });
  else if (key) print(key);
}

export function deployCommand(): Command {
  return createCommand("deploy")
    .description("put a market on Cloudflare, or update it")
    .requiredOption("--origin <url>", "its public https origin")
    .addOption(nameOption())
    .addOption(setOption("give a setting, which later runs keep"))
    .option(
      "--attach-domain",
      "point the origin's host name at the Worker, replacing any DNS record or Worker there",
    )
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
