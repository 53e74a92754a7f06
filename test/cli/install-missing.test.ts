import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { launch, root, scratch } from "./support.ts";

it("installs when a package is missing or out of date, and only then", async () => {
  const clone = scratch();
  const script = "src/cli/install-missing.js";
  cpSync(join(root, script), join(clone, script));
  mkdirSync(join(clone, "part"));
  writeFileSync(join(clone, "package.json"), '{"name": "clone", "type": "module"}');
  const run = (program, ...args) =>
    launch(program, args, { cwd: clone, env: { npm_config_offline: "true" } }).ended;
  async function lock(version) {
    writeFileSync(join(clone, "part/package.json"), JSON.stringify({ name: "part", version }));
    await run("npm", "pack", "./part");
    await run("npm", "install", "--package-lock-only", `./part-${version}.tgz`);
  }
  const installs = async () => (await run(process.execPath, script)).stderr.includes("Installing");
  const version = () =>
    JSON.parse(readFileSync(join(clone, "node_modules/part/package.json"), "utf8")).version;

  await lock("1.0.0");
  expect([await installs(), await installs(), version()]).toEqual([true, false, "1.0.0"]);
  await lock("2.0.0");
  expect([await installs(), version()]).toEqual([true, "2.0.0"]);
  rmSync(join(clone, "node_modules/part"), { recursive: true });
  expect([await installs(), version()]).toEqual([true, "2.0.0"]);
});
