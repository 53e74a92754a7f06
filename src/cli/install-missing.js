// Runs before anything is installed, so it uses only what Node has.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

/**
 * @param {string} path
 * @returns {Record<string, {version?: string, optional?: boolean}>}
 */
function packagesOf(path) {
  return existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), "utf8")).packages : {};
}

// npm writes this record last, so an interrupted install has none.
const installed = packagesOf("node_modules/.package-lock.json");

const isStale = Object.entries(packagesOf("package-lock.json")).some(([path, { version, optional }]) => {
  // Optional packages are those of other platforms.
  if (path === "" || (optional && !installed[path])) return false;
  return installed[path]?.version !== version || !existsSync(join(root, path));
});

if (isStale) {
  console.error("Installing Souk's packages from the lockfile.");
  // Through a shell, because npm is a script on Windows. Standard output is left to the server's log.
  const options = { cwd: root, shell: true, stdio: [0, 2, 2] };
  process.exitCode = spawnSync("npm ci --include=dev --no-audit --no-fund", options).status ?? 1;
}
