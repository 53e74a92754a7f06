import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { WorkerOptions } from "miniflare";
import { parse } from "smol-toml";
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

/** The child does not outlive this process. */
export function spawnWrangler(args: readonly string[], stdio: StdioOptions): ChildProcess {
  // The package's main file is also its program. Its bin would put a process in between.
  const child = spawn(
    process.execPath,
    [createRequire(import.meta.url).resolve("wrangler"), ...args, "--config", CONFIG],
    {
      cwd: PROJECT_ROOT,
      env: { ...process.env, ...OFFLINE },
      stdio,
    },
  );
  tieToThisProcess(child, "TERM");
  return child;
}

/** What Souk itself needs of wrangler.toml. */
interface WranglerConfig {
  readonly name: string;
  readonly compatibility_date: string;
  readonly compatibility_flags: string[];
  readonly send_email: { name: string }[];
  readonly ratelimits: { name: string; simple: { limit: number; period: 60 } }[];
}

/** Wrangler's own reader takes a second to load. */
export function readWranglerConfig(): WranglerConfig {
  return parse(readFileSync(CONFIG, "utf8")) as unknown as WranglerConfig;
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
  const config = readWranglerConfig();
  return {
    modulesRoot,
    modules,
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    d1Databases: ["DB"],
    email: { send_email: config.send_email },
    ratelimits: Object.fromEntries(config.ratelimits.map((limiter) => [limiter.name, limiter])),
  };
}
