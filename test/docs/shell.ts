import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { launch, root } from "../cli/support.ts";

/** The docs' examples are for a shell with curl, which Node alone does not bring. */
export const hasShell = spawnSync("bash", ["-c", "curl --version"]).status === 0;

/** Runs a page's `sh` blocks, from a heading on, as one script against a test server. Gives what they printed. */
export async function runExamples(page, heading, server) {
  const text = readFileSync(join(root, page), "utf8");
  const blocks = [...text.slice(text.indexOf(heading)).matchAll(/^```sh\n(.*?)^```$/gms)].map(
    ([, block]) => block,
  );
  const script = ['curl() { command curl --fail-with-body "$@"; }', ...blocks]
    .join("\n")
    .replaceAll("http://127.0.0.1:8787", server.origin)
    .replaceAll(".souk/", `${server.data}/`);
  const options = { cwd: root, env: { SOUK_DATA: server.data } };
  const { code, stdout, stderr } = await launch("bash", ["-euo", "pipefail", "-c", script], options).ended;
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}
