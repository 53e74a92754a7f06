import { once } from "node:events";
import { resolve } from "node:path";
import { type Command, createCommand } from "commander";
import { claimFolder, HOST } from "../data-folder.ts";
import { examples } from "../output.ts";
import { writePrivate } from "../private-files.ts";
import { exitWhenAsked } from "../runner/signals.ts";
import { type ServeFlags, serverOptions, withServeOptions } from "./serve.ts";

async function dev(flags: ServeFlags): Promise<void> {
  exitWhenAsked();
  const { startLocalServer } = await import("../runner/start.ts");
  const { spawnWrangler } = await import("../runner/wrangler.ts");
  // A short run of the ordinary server leaves the folder migrated and seeded.
  const { origin, settings, state, stop } = await startLocalServer(serverOptions(flags));
  await stop();
  claimFolder(flags.data, origin);

  // Wrangler ignores a relative path here.
  const variables = resolve(flags.data, "dev.env");
  const lines = Object.entries(settings).map(([name, value]) => `${name}='${value}'\n`);
  writePrivate(variables, lines.join(""));
  const address = ["--ip", HOST, "--port", new URL(origin).port];
  const wrangler = spawnWrangler(
    ["dev", ...address, "--persist-to", state, "--env-file", variables],
    "inherit",
  );
  const [code] = await once(wrangler, "exit");
  process.exitCode = code ?? 1;
}

export function devCommand(): Command {
  return withServeOptions(createCommand("dev"))
    .description("run the market under wrangler dev, which reloads when the source changes")
    .addHelpText("after", examples("npm run dev", "npm run dev -- --port 9000"))
    .action(dev);
}
