import { existsSync } from "node:fs";
import { type Command, createCommand, InvalidArgumentError } from "commander";
import { dataOption } from "../connect.ts";
import { DEFAULT_PORT } from "../data-folder.ts";
import { Failure } from "../failure.ts";
import { Identities } from "../identities.ts";
import { examples, print, progress } from "../output.ts";
import type { Settings } from "../runner/secrets.ts";
import { exitWhenAsked } from "../runner/signals.ts";
import type { ServerOptions } from "../runner/start.ts";
import { SAMPLE_OWNER } from "../samples/owner.ts";
import { setOption } from "../set-option.ts";

const MAX_PORT = 65_535;

export interface ServeFlags {
  readonly port: number;
  readonly data: string;
  readonly empty?: boolean;
  readonly rateLimits: boolean;
  readonly addressChecks: boolean;
  readonly set?: Settings;
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a whole number from 0 to ${MAX_PORT}.`);
}

export function withServeOptions(command: Command): Command {
  return command
    .option("--port <number>", "the port on 127.0.0.1; 0 picks a free one", parsePort, DEFAULT_PORT)
    .addOption(dataOption())
    .option("--empty", "make no sample data on the first start")
    .option("--no-rate-limits", "turn rate limits off")
    .option("--no-address-checks", "bill clicks that come from the publisher's own address, or many from one")
    .addOption(setOption("give a setting"));
}

export function serverOptions({
  port,
  data,
  empty,
  rateLimits,
  addressChecks,
  set,
}: ServeFlags): ServerOptions {
  const settings = {
    ...set,
    ...(!rateLimits && { RATE_LIMITS: "off" }),
    ...(!addressChecks && { ADDRESS_CHECKS: "off" }),
  };
  return { port, data, empty, settings };
}

async function serve(flags: ServeFlags): Promise<void> {
  exitWhenAsked();
  const { startLocalServer } = await import("../runner/start.ts");
  const { origin, operatorKeyPath, mailFolder, settings, crashed, stop } = await startLocalServer({
    ...serverOptions(flags),
    log: print,
  });
  progress(`Souk is running at ${origin}`);
  // A restored folder has none.
  if (existsSync(operatorKeyPath)) progress(`The operator's key is in ${operatorKeyPath}`);
  const sample = new Identities(flags.data).read("seller") ? `, as ${SAMPLE_OWNER} for the samples` : "";
  if (settings.EMAIL_FROM)
    progress(`Owners sign in at ${origin}/account${sample}. E-mail goes to ${mailFolder}`);
  progress(`Try: curl '${origin}/api/v1/offers?q=titanium&sort=price_asc'`);
  if (settings.ADDRESS_HEADER === "")
    progress(
      "All clients count as one address, so they share its limits and no click is billed. Name the header that your proxy sets: --set ADDRESS_HEADER=X-Forwarded-For",
    );
  const cause = await crashed;
  await stop().catch(() => {});
  throw new Failure(
    `The Worker's runtime ended unasked (${cause}). Nothing that it acknowledged is lost: start Souk again.`,
  );
}

export function serveCommand(): Command {
  return withServeOptions(createCommand("serve"))
    .description("run a market on this machine")
    .addHelpText(
      "after",
      examples(
        "souk serve",
        "souk serve --empty --port 9000 --data ./market",
        "souk serve --set DEFAULT_CURRENCY=EUR > requests.log",
      ),
    )
    .action(serve);
}
