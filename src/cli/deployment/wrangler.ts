import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import { Failure } from "../failure.ts";
import { progress } from "../output.ts";
import { PROJECT_ROOT, writeBundle } from "../runner/bundle.ts";
import { OFFLINE, readWranglerConfig } from "../runner/wrangler.ts";

/** Its output is parsed, so the user's log level must not apply. */
const QUIET = { ...OFFLINE, WRANGLER_LOG: "log" };

export interface WranglerOptions {
  /** Of the Worker and of its database. */
  readonly name?: string;
  /** Every `d1` command with `--remote` needs it. */
  readonly databaseId?: string;
  /** The data folder that `--local` means. */
  readonly data?: string;
  /** Added to those of wrangler.toml. */
  readonly config?: object;
  /** Standard input. A secret goes here or in a private file, and never in an argument. */
  readonly input?: string;
}

/** Workers of one account that share a namespace share its counters, so each name gets its own, all below 2³¹. */
function namespaceOf(name: string, place: number): string {
  const hash = createHash("sha256").update(`${name}/${place}`).digest().readUInt32BE();
  return String(2 ** 30 + (hash >>> 2));
}

const shownWarnings = new Set<string>();

/** One command runs wrangler many times, and most warnings come each time. */
function showWarnings(complaints: string): void {
  for (const line of stripVTControlCharacters(complaints).split("\n")) {
    if (line.trim() && !shownWarnings.has(line)) progress(`wrangler: ${line}`);
    shownWarnings.add(line);
  }
}

/** Wrangler writes beside its config, and an installed package's folder may be read-only. */
function writeConfig(
  folder: string,
  main: string | undefined,
  { name, databaseId, data, config }: WranglerOptions,
): string {
  const rawConfig = readWranglerConfig();
  const database = {
    binding: "DB",
    database_name: name ?? rawConfig.name,
    database_id: databaseId,
    migrations_dir: join(PROJECT_ROOT, "migrations"),
  };
  const generated = {
    ...rawConfig,
    name: database.database_name,
    main,
    build: undefined,
    d1_databases: [database],
    ratelimits: rawConfig.ratelimits.map((limiter, place) => ({
      ...limiter,
      namespace_id: namespaceOf(database.database_name, place),
    })),
    ...config,
  };
  if (data) {
    // `d1 export` has no --persist-to, and looks only here.
    const state = resolve(data, "state");
    mkdirSync(state, { recursive: true, mode: 0o700 });
    mkdirSync(join(folder, ".wrangler"));
    symlinkSync(state, join(folder, ".wrangler", "state"), "junction");
  }
  const path = join(folder, "wrangler.json");
  writeFileSync(path, JSON.stringify(generated));
  return path;
}

/** Gives standard output. Paths in `args` must be absolute. SOUK_WRANGLER names another Node script to run. */
export async function runWrangler(args: readonly string[], options: WranglerOptions = {}): Promise<string> {
  const program = resolve(process.env.SOUK_WRANGLER || createRequire(import.meta.url).resolve("wrangler"));
  const folder = mkdtempSync(join(tmpdir(), "souk-wrangler-"));
  try {
    const main = args.includes("deploy") ? await writeBundle(join(folder, "bundle")) : undefined;
    const child = spawn(
      process.execPath,
      [program, ...args, "--config", writeConfig(folder, main, options)],
      {
        cwd: folder,
        // Wrangler keeps all that it prints in a log, which would be a second copy of every row read.
        env: { ...process.env, ...QUIET, WRANGLER_LOG_PATH: folder },
      },
    );
    // A child that leaves without reading says why through its exit code.
    child.stdin.on("error", () => {}).end(options.input);
    const [[code], output, complaints] = await Promise.all([
      once(child, "close"),
      text(child.stdout),
      text(child.stderr),
    ]);
    if (code === 0) {
      showWarnings(complaints);
      return output;
    }
    const said = stripVTControlCharacters(complaints.trim() || output).replace(/\s+/g, " ");
    throw new Failure(`wrangler ${args.slice(0, 2).join(" ")} failed: ${said.trim()}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
