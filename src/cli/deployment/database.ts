import { type Command, createOption } from "commander";
import { Failure } from "../failure.ts";
import { progress } from "../output.ts";
import { findRemote, type RemoteTarget } from "./target.ts";
import { runWrangler } from "./wrangler.ts";

/** D1 takes these only when it creates a database. */
export interface LocationFlags {
  readonly location?: string;
  readonly jurisdiction?: string;
}

export function withLocationOptions(command: Command): Command {
  return command
    .addOption(
      createOption("--location <region>", "where a new database should be; by default, near you")
        .choices(["weur", "eeur", "apac", "oc", "wnam", "enam"])
        // D1 would ignore the location.
        .conflicts("jurisdiction"),
    )
    .addOption(
      createOption("--jurisdiction <name>", "where a new database must stay").choices(["eu", "fedramp"]),
    );
}

export async function ensureDatabase(
  name: string,
  { location, jurisdiction }: LocationFlags,
): Promise<RemoteTarget> {
  const existing = await findRemote(name);
  if (existing) {
    if (jurisdiction && jurisdiction !== existing.jurisdiction) {
      throw new Failure(
        `The database "${name}" exists outside the jurisdiction ${jurisdiction}, and D1 cannot move it. Back it up, and restore it under another --name with --jurisdiction.`,
      );
    }
    if (location)
      progress(`The database "${name}" exists, so it stays where it is, whatever --location says.`);
    return existing;
  }
  progress(`Creating the database "${name}"`);
  const place = jurisdiction ? ["--jurisdiction", jurisdiction] : location ? ["--location", location] : [];
  await runWrangler(["d1", "create", name, ...place], { name });
  const created = await findRemote(name);
  if (created) return created;
  throw new Failure(`The database "${name}" was created, but is not listed yet. Run this again.`);
}
