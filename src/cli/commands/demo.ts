import { join } from "node:path";
import { type Command, createCommand } from "commander";
import type { Souk } from "../../client/souk.ts";
import { clientFor } from "../client.ts";
import {
  type ConnectOptions,
  connect,
  isLoopback,
  namesKey,
  serverOrigin,
  withConnectOptions,
} from "../connect.ts";
import { localOrigin } from "../data-folder.ts";
import { playExchange } from "../demo/exchange.ts";
import { playMarketplace } from "../demo/marketplace.ts";
import type { Story } from "../demo/story.ts";
import { transcribe } from "../demo/transcript.ts";
import { Failure } from "../failure.ts";
import { examples, print, printJson, progress } from "../output.ts";
import { readText } from "../private-files.ts";

const STORIES: Record<string, Story> = { marketplace: playMarketplace, exchange: playExchange };

/** The key that the user named, or else the first operator's, which goes only to its own folder's server. */
async function connectAsOperator(flags: ConnectOptions): Promise<Souk> {
  if (namesKey(flags)) return connect(flags);
  const origin = serverOrigin(flags);
  const key = origin === localOrigin(flags.data) && readText(join(flags.data, "operator.key"))?.trim();
  if (key) return clientFor(origin, key);
  throw new Failure(
    `${flags.data} holds no operator key for ${origin}. Run "npm start" first, name that server's folder with --data, or set SOUK_KEY.`,
  );
}

async function demo(flags: ConnectOptions): Promise<void> {
  const connection = await connectAsOperator(flags);
  if (!isLoopback(new URL(connection.origin)))
    throw new Failure(
      "The demo leaves made-up participants and ledger entries for good, so it runs only on this machine.",
    );
  const write = flags.json ? progress : print;
  const writeLines = (lines: string[]): void => {
    for (const line of lines) write(line);
  };
  const stage = {
    operator: connection.with({ witness: (exchange) => writeLines(transcribe(exchange)) }),
    say: (narration: string): void => writeLines(["", `## ${narration}`]),
  };
  const facts: Record<string, object> = {};
  for (const [name, play] of Object.entries(STORIES)) facts[name] = await play(stage);
  if (flags.json) printJson(facts);
}

export function demoCommand(): Command {
  return withConnectOptions(createCommand("demo"), "play the operator with this identity")
    .description("play the marketplace and the exchange on the local server, printing each call as curl")
    .addHelpText("after", examples("souk demo", "souk demo --data ./market --json"))
    .action(demo);
}
