import { rmSync } from "node:fs";
import { join } from "node:path";
import { errorCode, Failure } from "./failure.ts";
import { asJson, createPrivate, readJson } from "./private-files.ts";

export const DEFAULT_DATA = ".souk";
export const DEFAULT_PORT = 8787;
export const HOST = "127.0.0.1";

interface Claim {
  readonly pid: number;
  readonly origin: string;
}

function claimPath(data: string): string {
  return join(data, "server.json");
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

function liveClaim(data: string): Claim | undefined {
  const claim = readJson<Claim>(claimPath(data));
  // A restarted container gives this process the id that the crashed one had.
  return claim && claim.pid !== process.pid && isAlive(claim.pid) ? claim : undefined;
}

/** The server that is running on this folder, or else the place where one would start. */
export function localOrigin(data: string): string {
  return liveClaim(data)?.origin ?? `http://${HOST}:${DEFAULT_PORT}`;
}

export function checkUnclaimed(data: string): void {
  const other = liveClaim(data);
  if (!other) return;
  throw new Failure(
    `${data} is already served at ${other.origin} by process ${other.pid}. Stop it, or choose another folder with --data. If that process is not Souk, remove ${claimPath(data)}.`,
  );
}

/** Keeps a second server off the folder until the returned function is called or this process ends. */
export function claimFolder(data: string, origin: string): () => void {
  const remove = (): void => rmSync(claimPath(data), { force: true });
  while (!createPrivate(claimPath(data), asJson({ pid: process.pid, origin }))) {
    checkUnclaimed(data);
    remove();
  }
  process.once("exit", remove);
  return () => {
    process.off("exit", remove);
    remove();
  };
}
