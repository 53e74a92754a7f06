import { linkSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { errorCode, Failure } from "./failure.ts";

/** The text is complete on disk before it gets its name, so a crash never leaves half a file. */
function publish(path: string, text: string, name: (draft: string, path: string) => void): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${crypto.randomUUID()}.tmp`;
  try {
    writeFileSync(draft, text, { mode: 0o600, flush: true });
    name(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Makes or replaces a file that only its owner can read. */
export function writePrivate(path: string, text: string): void {
  publish(path, text, renameSync);
}

/** The same, but gives false and changes nothing if the file exists. */
export function createPrivate(path: string, text: string): boolean {
  try {
    publish(path, text, linkSync);
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST" && error instanceof Error && "dest" in error) return false;
    throw error;
  }
}

export function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function readText(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    if (errorCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

export function readJson<T>(path: string): T | undefined {
  const text = readText(path);
  try {
    return text === undefined ? undefined : JSON.parse(text);
  } catch {
    // The parser's own message would quote the file, which may hold a secret.
    throw new Failure(`${path} is not valid JSON. Restore it or remove it.`);
  }
}
