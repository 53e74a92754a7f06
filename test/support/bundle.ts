import { readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { BUNDLING, PROJECT_ROOT } from "../../src/cli/runner/bundle.ts";

const SOURCE = join(PROJECT_ROOT, "src");
const OUTPUT = join(PROJECT_ROOT, "node_modules", ".cache", "souk-worker");
const IN_NODE = /^(cli|client|docs|browser|bench|load|ucp)\b/;

/** The pool gives a bundle no text modules. */
const viewerInline = {
  name: "viewer-inline",
  setup({ onLoad }) {
    onLoad({ filter: /swagger-ui-bundle\.js$/ }, ({ path }) => ({
      contents: readFileSync(path),
      loader: "text",
    }));
  },
};

/** Every module of the source that a test in workerd names. */
function entryPoints() {
  const tests = join(PROJECT_ROOT, "test");
  const files = readdirSync(tests, { recursive: true }).filter(
    (file) => file.endsWith(".ts") && !IN_NODE.test(file),
  );
  const named = files.flatMap(
    (file) => readFileSync(join(tests, file), "utf8").match(/(?<=\.\.\/)src\/(?!cli\/runner)[^"]+/g) ?? [],
  );
  return [...new Set(named)];
}

/**
 * A thousand modules take seconds to load. So the source is bundled once, as for a deployment but
 * readable, and the tests' imports are pointed at that.
 */
export function bundledSource() {
  return {
    name: "bundled-source",
    enforce: "pre",
    async buildStart() {
      rmSync(OUTPUT, { recursive: true, force: true });
      await build({
        ...BUNDLING,
        entryPoints: entryPoints(),
        plugins: [viewerInline],
        chunkNames: "[name]-[hash]",
        outbase: "src",
        outdir: OUTPUT,
        outExtension: { ".js": ".mjs" },
      });
    },
    resolveId(specifier, importer) {
      if (!importer || !specifier.startsWith(".")) return undefined;
      const path = resolve(dirname(importer), specifier);
      return path.startsWith(SOURCE)
        ? join(OUTPUT, relative(SOURCE, path)).replace(/\.tsx?$/, ".mjs")
        : undefined;
    },
  };
}
