import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build, type OutputFile, type Plugin } from "esbuild";

export const PROJECT_ROOT = fileURLToPath(new URL("../../..", import.meta.url));

/** Each of these keeps work off the Worker's start-up, and wrangler's own bundler has no way to ask for it. */
const lean: Plugin = {
  name: "lean",
  setup({ onLoad }) {
    // Zod exports all of its languages as one object, so none would be dropped.
    onLoad({ filter: /zod.v4.locales.index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
    // One string is quicker to compile than a list of 50,000.
    onLoad({ filter: /\.json$/ }, async ({ path, with: { type } }) => {
      if (type !== "json") return undefined;
      const compact = JSON.stringify(JSON.parse(await readFile(path, "utf8")));
      return { contents: `export default JSON.parse(${JSON.stringify(compact)});` };
    });
  },
};

/** A text module is never compiled. wrangler.toml knows them by their folder. */
const viewerAsText: Plugin = {
  name: "viewer",
  setup({ onLoad }) {
    onLoad({ filter: /swagger-ui(-bundle\.js|\.css)$/ }, async ({ path }) => ({
      contents: await readFile(path),
      loader: "copy",
    }));
  },
};

/** What is behind an `import()` is a file of its own, which runs only when a request needs it. */
export const BUNDLING = {
  absWorkingDir: PROJECT_ROOT,
  // Named, because esbuild looks for none under node_modules, where an installed Souk is.
  tsconfig: "tsconfig.json",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "neutral",
  conditions: ["workerd", "worker", "browser"],
  mainFields: ["module", "main"],
  external: ["node:*"],
  alias: { stream: "node:stream" },
  // Prose, styles and scripts are in the Worker, because the assets router would add a hop to every request.
  loader: { ".md": "text", ".css": "text", ".svg": "text", ".browser.js": "text" },
  assetNames: "text/[name]",
  chunkNames: "code/[name]-[hash]",
  plugins: [lean, viewerAsText],
  logLevel: "error",
} satisfies BuildOptions;

/** The Worker's files as they are deployed, with paths in `folder`. The first is its entry. Nothing is written. */
export async function bundleWorker(folder: string): Promise<OutputFile[]> {
  const options = { ...BUNDLING, entryPoints: ["src/index.ts"], outdir: folder, minify: true };
  const { outputFiles } = await build({ ...options, write: false });
  const isEntry = ({ path }: OutputFile): number => Number(path === join(folder, "index.js"));
  return outputFiles.toSorted((one, other) => isEntry(other) - isEntry(one));
}

/** Replaces `folder`, since wrangler deploys all that is in it. Gives the entry's path. */
export async function writeBundle(folder: string): Promise<string> {
  const files = await bundleWorker(folder);
  await rm(folder, { recursive: true, force: true });
  for (const { path, contents } of files) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, contents);
  }
  return join(folder, "index.js");
}
