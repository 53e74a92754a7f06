import { type Command, Option } from "commander";
import type { Souk } from "../client/souk.ts";
import { clientFor } from "./client.ts";
import { DEFAULT_DATA, localOrigin } from "./data-folder.ts";
import { Failure } from "./failure.ts";
import { Identities } from "./identities.ts";
import { freshKeys } from "./renewal.ts";

export interface ConnectOptions {
  readonly as?: string;
  readonly data: string;
  readonly json?: boolean;
}

export function dataOption(): Option {
  return new Option("--data <dir>", "the folder of the local server and of named identities")
    .env("SOUK_DATA")
    .default(DEFAULT_DATA);
}

/** Adds `--as`, `--json` and `--data`, which `connect` reads. */
export function withConnectOptions(command: Command, asMeans = "act as this named identity"): Command {
  return command
    .option("--as <name>", asMeans)
    .option("--json", "print JSON, for programs")
    .addOption(dataOption());
}

export function isLoopback(url: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname);
}

/** SOUK_URL, if it is set. Secrets travel to it, so plain HTTP is for this machine only. */
function chosenOrigin(): string | undefined {
  const text = process.env.SOUK_URL?.trim();
  if (!text) return undefined;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/`) {
    throw new Failure("SOUK_URL must be an origin with no path, such as https://market.example.");
  }
  if (url.protocol === "http:" && !isLoopback(url)) {
    throw new Failure("SOUK_URL must be https, unless it is this machine.");
  }
  return url.origin;
}

export function serverOrigin(options: ConnectOptions): string {
  return chosenOrigin() ?? localOrigin(options.data);
}

function connectAsIdentity(options: ConnectOptions): Souk {
  const identities = new Identities(options.data);
  const names = identities.names();
  const name = options.as ?? (names.length === 1 ? names[0] : undefined);
  const identity = name === undefined ? undefined : identities.read(name);
  if (name === undefined || !identity) {
    if (names.length === 0) {
      throw new Failure(
        `There is no identity in ${identities.folder}. Set SOUK_KEY, or run "souk activate" or "souk passport".`,
      );
    }
    const fault = name === undefined ? "There are several identities" : `There is no identity "${name}"`;
    throw new Failure(`${fault}. Choose one with --as: ${names.join(", ")}.`);
  }
  const origin = chosenOrigin() ?? identity.origin;
  if (origin === identity.origin) return clientFor(origin, freshKeys(identities, name, origin));
  throw new Failure(`The key of "${name}" was issued by ${identity.origin}, so it is not sent to ${origin}.`);
}

/** With a key: that of `--as`, or else SOUK_KEY, or else that of the only identity. */
export async function connect(options: ConnectOptions): Promise<Souk> {
  const key = options.as === undefined ? process.env.SOUK_KEY?.trim() : undefined;
  return key ? clientFor(serverOrigin(options), key) : connectAsIdentity(options);
}

export function namesKey(options: ConnectOptions): boolean {
  return options.as !== undefined || Boolean(process.env.SOUK_KEY?.trim());
}

/** For public reads, which use a key only when the user named one. */
export async function connectAsVisitor(options: ConnectOptions): Promise<Souk> {
  return namesKey(options) ? connect(options) : clientFor(serverOrigin(options));
}
