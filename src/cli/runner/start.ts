import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { D1Database } from "@cloudflare/workers-types";
import { Miniflare } from "miniflare";
import { MINUTE_MS } from "../../core/clock.ts";
import { Connection } from "../../core/database/connection.ts";
import { checkUnclaimed, claimFolder, HOST } from "../data-folder.ts";
import { progress } from "../output.ts";
import { furnish, moveIdentities, operatorKeyPath } from "./furnish.ts";
import { withMailbox } from "./mailbox.ts";
import { migrate } from "./migrate.ts";
import { findPort } from "./port.ts";
import { finishReindexing } from "./reindex.ts";
import { checkSettings, localSettings, type Settings } from "./settings.ts";
import { buildWorker } from "./wrangler.ts";

export interface ServerOptions {
  readonly data: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** No sample data on the first start. */
  readonly empty?: boolean;
  readonly settings?: Settings;
  /** Gets each line of the Worker's log. */
  readonly log?: (line: string) => void;
}

export interface LocalServer {
  readonly origin: string;
  readonly operatorKeyPath: string;
  /** Secrets included. */
  readonly settings: Settings;
  /** The folder that wrangler's `--persist-to` would name. */
  readonly state: string;
  /** Runs the scheduled jobs now, as happens by itself every minute. */
  fireCron(): Promise<void>;
  stop(): Promise<void>;
}

/** Resolves once the server answers, with its migrations applied and its first operator made. */
export async function startLocalServer(options: ServerOptions): Promise<LocalServer> {
  const { empty = false, settings: chosen = {}, log = () => {} } = options;
  const data = resolve(options.data);
  const state = join(data, "state");
  checkSettings(chosen);
  checkUnclaimed(data);
  const worker = await buildWorker();
  const port = await findPort(options.port);
  const origin = `http://${HOST}:${port}`;

  const release = claimFolder(data, origin);
  let runtime: Miniflare | undefined;
  let cron: NodeJS.Timeout | undefined;
  async function stop(): Promise<void> {
    clearInterval(cron);
    await Promise.resolve(runtime?.dispose()).finally(release);
  }
  async function fireCron(): Promise<void> {
    const result = await (await runtime?.getWorker())?.scheduled({ cron: "* * * * *" });
    if (result?.outcome !== "ok") throw new Error(`The scheduled jobs ended with: ${result?.outcome}`);
  }

  try {
    const settings = localSettings(data, origin, chosen);
    const runtimeOptions = {
      workers: withMailbox({ ...worker, bindings: settings }, join(data, "mail")),
      host: HOST,
      cf: false,
      d1Persist: join(state, "v3", "d1"),
      handleRuntimeStdio(stdout: Readable, stderr: Readable): void {
        createInterface(stdout).on("line", log);
        createInterface(stderr).on("line", progress);
      },
    };
    // The folder is prepared on a port that nobody knows, so that a server that answers is a server that is ready.
    runtime = new Miniflare({ ...runtimeOptions, port: 0 });
    const connection = new Connection((await runtime.getBindings<{ DB: D1Database }>()).DB);
    await migrate(connection);
    await finishReindexing(connection, fireCron);
    await furnish(connection, data, (await runtime.ready).origin, empty);
    await moveIdentities(connection, data, origin);
    // The socket leads straight to the Worker, since Miniflare's own would add a hop to every request.
    const served = { ...worker, bindings: settings, unsafeDirectSockets: [{ host: HOST, port }] };
    await runtime.setOptions({
      ...runtimeOptions,
      workers: withMailbox(served, join(data, "mail")),
      port: 0,
    });
    cron = setInterval(() => fireCron().catch((error: Error) => progress(error.message)), MINUTE_MS);
    return { origin, operatorKeyPath: operatorKeyPath(data), settings, state, fireCron, stop };
  } catch (error) {
    // A runtime that failed to start fails again as it is disposed of, and the first error says more.
    await stop().catch(() => {});
    throw error;
  }
}
