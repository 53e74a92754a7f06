import { type ChildProcess, type StdioOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import type { WorkerOptions } from "miniflare";
import { tieToThisProcess } from "./children.ts";

export const PROJECT_ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const CONFIG = join(PROJECT_ROOT, "wrangler.toml");

/** Each of these stops a call to another machine, but for the last, which closes an open database explorer. */
export const OFFLINE = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  X_LOCAL_EXPLORER: "false",
};

const require = createRequire(import.meta.url);

/** The child does not outlive this process. */
export function spawnWrangler(args: readonly string[], stdio: StdioOptions): ChildProcess {
  // The package's main file is also its program. Its bin would put a process in between.
  const child = spawn(process.execPath, [require.resolve("wrangler"), ...args, "--config", CONFIG], {
    cwd: PROJECT_ROOT,
    env: { ...process.env, ...OFFLINE },
    stdio,
  });
  tieToThisProcess(child, "TERM");
  return child;
}

/** Through `require`, because an import would have tsx read all of wrangler's megabytes first. */
export function wranglerLibrary(): typeof import("wrangler") {
  return require("wrangler");
}

/** The Worker exactly as it would be deployed, with the bindings of wrangler.toml. */
export async function buildWorker(): Promise<WorkerOptions> {
  const folder = mkdtempSync(join(tmpdir(), "souk-bundle-"));
  try {
    const child = spawnWrangler(["deploy", "--dry-run", "--outdir", folder], ["ignore", "ignore", "pipe"]);
    const ended = Promise.all([once(child, "close"), child.stderr && text(child.stderr)]);
    const { workerOptions } = wranglerLibrary().unstable_getMiniflareWorkerOptions(CONFIG);
    const [[code], complaints] = await ended;
    if (code !== 0) throw new Error(`The Worker could not be built.\n${complaints}`);

    const load = <Type>(type: Type, file: string): { type: Type; path: string; contents: string } => ({
      type,
      path: join(folder, file),
      contents: readFileSync(join(folder, file), "utf8"),
    });
    const texts = readdirSync(folder).filter((file) => !file.startsWith("index.js"));
    const modules = [
      load("ESModule" as const, "index.js"),
      ...texts.map((file) => load("Text" as const, file)),
    ];
    return { ...workerOptions, modulesRoot: folder, modules };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
