import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { WorkerOptions } from "miniflare";
import { bundleWorker, PROJECT_ROOT } from "./bundle.ts";
import { tieToThisProcess } from "./children.ts";

const CONFIG = join(PROJECT_ROOT, "wrangler.toml");

/** Each of these stops a call to another machine, but for the last, which closes an open database explorer. */
export const OFFLINE = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  X_LOCAL_EXPLORER: "false",
};

const load = createRequire(import.meta.url);

/** The child does not outlive this process. */
export function spawnWrangler(args: readonly string[], stdio: StdioOptions): ChildProcess {
  // The package's main file is also its program. Its bin would put a process in between.
  const child = spawn(process.execPath, [load.resolve("wrangler"), ...args, "--config", CONFIG], {
    cwd: PROJECT_ROOT,
    env: { ...process.env, ...OFFLINE },
    stdio,
  });
  tieToThisProcess(child, "TERM");
  return child;
}

/** Through `require`, because an import would have tsx read all of wrangler's megabytes first. */
export function wranglerLibrary(): typeof import("wrangler") {
  return load("wrangler");
}

/** The bindings and flags of wrangler.toml. */
export function workerOptions(): WorkerOptions {
  return wranglerLibrary().unstable_getMiniflareWorkerOptions(CONFIG).workerOptions as WorkerOptions;
}

/** The Worker exactly as it would be deployed. */
export async function buildWorker(): Promise<WorkerOptions> {
  const modulesRoot = join(PROJECT_ROOT, "worker");
  const files = await bundleWorker();
  const modules = files.map(({ path, text }) => ({
    type: path.startsWith("texts") ? ("Text" as const) : ("ESModule" as const),
    path: join(modulesRoot, path),
    contents: text,
  }));
  return { ...workerOptions(), modulesRoot, modules };
}
