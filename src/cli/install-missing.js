// Runs before anything is installed, so it uses only what Node has.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} path */
function readJson(path) {
  return existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), "utf8")) : undefined;
}

/** @param {[string, {version: string, optional?: boolean}]} locked */
function isInstalled([path, { version, optional }]) {
  const found = readJson(join(path, "package.json"));
  // An optional package that is absent is another platform's.
  return found ? path === "" || found.version === version : optional;
}

// npm writes this record last, so an interrupted install has none.
const hasFinished = existsSync(join(root, "node_modules/.package-lock.json"));

if (!hasFinished || !Object.entries(readJson("package-lock.json").packages).every(isInstalled)) {
  console.error("Installing Souk's packages from the lockfile.");
  // Through a shell, because npm is a script on Windows. Standard output is left to the server's log.
  const options = { cwd: root, shell: true, stdio: [0, 2, 2] };
  process.exitCode = spawnSync("npm ci --include=dev --no-audit --no-fund", options).status ?? 1;
}
