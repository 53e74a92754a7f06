import { type Command, createOption, InvalidArgumentError, type Option } from "commander";
import type { Row } from "../../core/database/connection.ts";
import { dataOption } from "../connect.ts";
import { Failure } from "../failure.ts";
import { runWrangler } from "./wrangler.ts";

export const DEFAULT_NAME = "souk";

export interface TargetFlags {
  readonly remote?: boolean;
  readonly name?: string;
  readonly data: string;
}

export interface RemoteTarget {
  readonly remote: true;
  readonly name: string;
  readonly databaseId: string;
  readonly jurisdiction?: string;
}

/** What a command works on: a deployment on Cloudflare, or a data folder. */
export type Target = RemoteTarget | { readonly remote: false; readonly data: string };

export function parseName(text: string): string {
  if (/^[a-z][a-z\d-]{0,61}[a-z\d]$/.test(text)) return text;
  throw new InvalidArgumentError("A name is 2 to 63 lowercase letters, digits and hyphens, from a letter.");
}

export function nameOption(): Option {
  return createOption("--name <name>", "the name of the Worker and its database on Cloudflare")
    .argParser(parseName)
    .default(DEFAULT_NAME);
}

export function withTargetOptions(command: Command): Command {
  return command
    .option("--remote", "work on the deployment on Cloudflare, not on the data folder")
    .addOption(nameOption())
    .addOption(dataOption())
    .hook("preAction", () => {
      if (command.getOptionValueSource("name") === "cli" && !command.opts().remote)
        throw new Failure("--name goes with --remote.");
    });
}

export async function findRemote(name: string): Promise<RemoteTarget | undefined> {
  const databases: { name: string; uuid: string; jurisdiction?: string | null }[] = JSON.parse(
    await runWrangler(["d1", "list", "--json"]),
  );
  const found = databases.find((database) => database.name === name);
  return (
    found && { remote: true, name, databaseId: found.uuid, jurisdiction: found.jurisdiction ?? undefined }
  );
}

export async function openTarget({ remote, name = DEFAULT_NAME, data }: TargetFlags): Promise<Target> {
  if (!remote) return { remote: false, data };
  const target = await findRemote(name);
  if (target) return target;
  throw new Failure(`This Cloudflare account has no database "${name}". Check --name, or run "souk deploy".`);
}

/** Such as `runD1(target, ["migrations", "apply"])` or `runD1(target, ["execute"], ["--file", path])`. */
export function runD1(
  target: Target,
  command: readonly string[],
  flags: readonly string[] = [],
): Promise<string> {
  return runWrangler(["d1", ...command, "DB", target.remote ? "--remote" : "--local", ...flags], target);
}

/** The rows of each statement. The text is an argument, so it must hold no secret. */
export async function queryD1(target: Target, sql: string): Promise<Row[][]> {
  const answers: { results: Row[] }[] = JSON.parse(
    await runD1(target, ["execute"], ["--json", `--command=${sql}`]),
  );
  return answers.map(({ results }) => results);
}
