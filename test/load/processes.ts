import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

function ps(...flags) {
  return execFileSync("ps", flags, { encoding: "utf8" }).trim();
}

/** The ids of the runner that claims this server's folder, and of the workerd that is its child. */
export function processesOf({ data }) {
  const runner = JSON.parse(readFileSync(join(data, "server.json"), "utf8")).pid;
  const [workerd] = ps("-A", "-o", "pid=,ppid=,comm=")
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .find(([, parent, ...name]) => Number(parent) === runner && name.at(-1).endsWith("workerd"));
  return { runner, workerd: Number(workerd) };
}

export function residentMebibytes(pid) {
  return Math.round(Number(ps("-o", "rss=", "-p", String(pid))) / 1024);
}
