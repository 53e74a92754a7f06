import { rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { PROJECT_ROOT, writeBundle } from "../../src/cli/runner/bundle.ts";

// As deep as src/cli/runner, from which the CLI finds the project.
const OUTPUT = join(PROJECT_ROOT, "node_modules", ".cache", "souk-cli");

/** The tests start the CLI and the Worker hundreds of times, so each is compiled once. The docs' tests use the source. */
export async function setup() {
  rmSync(OUTPUT, { recursive: true, force: true });
  await build({
    absWorkingDir: PROJECT_ROOT,
    entryPoints: ["src/cli/main.ts"],
    outdir: OUTPUT,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    external: ["esbuild", "miniflare", "proper-lockfile", "wrangler"],
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; var require = requireFrom(import.meta.url);',
    },
  });
  await writeBundle(join(OUTPUT, "worker"));
  Object.assign(process.env, { BUILT_CLI: join(OUTPUT, "main.mjs"), SOUK_BUNDLE: join(OUTPUT, "worker") });
}
