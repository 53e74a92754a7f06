import { type ChildProcess, spawn } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import type { Socket } from "node:net";
import { basename } from "node:path";

/** Ends the child when this process ends, even by SIGKILL, which no handler sees. Windows does that by itself. */
export function tieToThisProcess(child: ChildProcess, signal: "KILL" | "TERM"): void {
  if (process.platform === "win32" || child.pid === undefined) return;
  // The shell's input closes when this process ends, however it does.
  const guard = spawn("/bin/sh", ["-c", `read line; kill -${signal} ${child.pid}`], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
  });
  guard.unref();
  (guard.stdin as Socket).unref();
  child.once("exit", () => guard.kill("SIGKILL"));
}

/**
 * Ties each workerd that is started from now on to this process, and reports one that ends unasked. Miniflare does
 * not give out its child. Returns the function that stops the watch for new ones.
 */
export function watchRuntimes(onCrash: (cause: string) => void): () => void {
  function onChild(message: unknown): void {
    const { process: child } = message as { process: ChildProcess };
    child.once("spawn", () => {
      if (!basename(child.spawnfile).startsWith("workerd")) return;
      tieToThisProcess(child, "KILL");
      child.once("exit", (code, signal) => child.killed || onCrash(signal ?? `status ${code}`));
    });
  }
  subscribe("child_process", onChild);
  return () => unsubscribe("child_process", onChild);
}
