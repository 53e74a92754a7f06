import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { Miniflare, type MiniflareOptions } from "miniflare";
import { MINUTE_MS } from "../../core/clock.ts";
import { checkUnclaimed, claimFolder, HOST } from "../data-folder.ts";
import { progress } from "../output.ts";
import { watchRuntimes } from "./children.ts";
import { connectTo, controlWorker, d1Folder, runCron } from "./control.ts";
import { withMailbox } from "./mailbox.ts";
import { migrate } from "./migrate.ts";
import { reservePort } from "./port.ts";
import { finishReindexing } from "./reindex.ts";
import type { Settings } from "./secrets.ts";
import { moveIdentities, operatorKeyPath, seed } from "./seed.ts";
import { checkSettings, localSettings, tieToSecrets } from "./settings.ts";
import { buildWorker } from "./wrangler.ts";

const WORKER_NAME = "souk";

export interface ServerOptions {
  readonly data: string;
  /** 0 picks a free one. */
  readonly port: number;
  /** No sample data on the first start. */
  readonly empty?: boolean;
  readonly settings?: Settings;
  /** Opens V8's inspector on a free port. */
  readonly inspect?: boolean;
  /** Gets each line of the Worker's log. */
  readonly log?: (line: string) => void;
}

export interface LocalServer {
  readonly origin: string;
  readonly operatorKeyPath: string;
  readonly mailFolder: string;
  /** Secrets included. */
  readonly settings: Settings;
  /** The folder that wrangler's `--persist-to` would name. */
  readonly state: string;
  /** Runs the scheduled jobs now, as happens by itself every minute. */
  fireCron(): Promise<void>;
  inspectorUrl(): Promise<URL>;
  /** Resolves with the cause, if the runtime ends by itself. */
  readonly crashed: Promise<string>;
  stop(): Promise<void>;
}

/** Resolves once the server answers, with its migrations applied and its first operator made. */
export async function startLocalServer(options: ServerOptions): Promise<LocalServer> {
  const { empty = false, settings: chosen = {}, log = () => {} } = options;
  const data = resolve(options.data);
  const state = join(data, "state");
  const mailFolder = join(data, "mail");
  checkSettings(chosen);
  checkUnclaimed(data);
  const worker = await buildWorker();
  const reservation = await reservePort(options.port);
  const { port } = reservation;
  const origin = `http://${HOST}:${port}`;

  const release = claimFolder(data, origin);
  let runtime: Miniflare | undefined;
  let cron: NodeJS.Timeout | undefined;
  async function stop(): Promise<void> {
    clearInterval(cron);
    await reservation.release();
    await Promise.resolve(runtime?.dispose()).finally(release);
  }
  let unwatch = (): void => {};
  const crashed = new Promise<string>((report) => {
    unwatch = watchRuntimes(report);
  });

  try {
    const settings = localSettings(data, origin, chosen);
    const optionsFor = (servedAt: number): MiniflareOptions => ({
      workers: [
        controlWorker(WORKER_NAME),
        ...withMailbox(
          {
            ...worker,
            name: WORKER_NAME,
            bindings: settings,
            // One isolate serves all, so its memory is cache enough. Miniflare never removes the files of its own.
            cache: false,
            // Straight to the Worker, since Miniflare's own socket would add a hop to every request.
            unsafeDirectSockets: [{ host: HOST, port: servedAt }],
          },
          mailFolder,
          log,
        ),
      ],
      host: HOST,
      port: 0,
      inspectorPort: options.inspect ? 0 : undefined,
      cf: false,
      d1Persist: d1Folder(state),
      handleRuntimeStdio(stdout: Readable, stderr: Readable): void {
        // The calls that prepare the folder are of interest only if they fail.
        createInterface(stdout).on("line", (line) => (servedAt || line.includes('"fault"')) && log(line));
        createInterface(stderr).on("line", progress);
      },
    });
    // The folder is prepared on a port that nobody knows, so that a server that answers is a server that is ready.
    const started = new Miniflare(optionsFor(0));
    runtime = started;
    const connection = connectTo(started);
    const fireCron = (): Promise<void> => runCron(started);
    await migrate(connection);
    await tieToSecrets(connection, settings, data);
    await finishReindexing(connection, fireCron);
    await seed(connection, data, (await started.unsafeGetDirectURL(WORKER_NAME)).origin, empty);
    await moveIdentities(connection, data, origin);
    await reservation.release();
    await started.setOptions(optionsFor(port));
    cron = setInterval(() => fireCron().catch((error: Error) => progress(error.message)), MINUTE_MS);
    return {
      origin,
      operatorKeyPath: operatorKeyPath(data),
      mailFolder,
      settings,
      state,
      fireCron,
      inspectorUrl: () => started.getInspectorURL(),
      crashed,
      stop,
    };
  } catch (error) {
    // A runtime that failed to start fails again as it is disposed of, and the first error says more.
    await stop().catch(() => {});
    throw error;
  } finally {
    unwatch();
  }
}
