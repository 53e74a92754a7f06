import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Passport } from "../client/passport.ts";
import { Failure } from "./failure.ts";
import { asJson, createPrivate, readJson, writePrivate } from "./private-files.ts";

const NAME = /^[a-z0-9][a-z0-9_-]{0,63}$/;
const MAX_NAME_STEM = 56;

export interface Identity {
  /** The server that issued the key, and the only one that it is sent to. */
  readonly origin: string;
  readonly api_key: string;
  readonly participant_id?: string;
  readonly expires_at?: string | null;
  /** Until then, the key may be swapped for a new one. */
  readonly self_renew_until?: string | null;
  readonly passport?: Passport;
}

/** A name becomes a file's name, on file systems that ignore case too. */
export function checkName(name: string): string {
  if (NAME.test(name)) return name;
  throw new Failure(
    `"${name}" cannot name an identity. Use up to 64 lowercase letters, digits, "-" and "_".`,
  );
}

/** Named keys. Each has a file of its own, so that saving one can never lose another. */
export class Identities {
  readonly folder: string;

  constructor(data: string) {
    this.folder = join(data, "identities");
  }

  path(name: string): string {
    return join(this.folder, `${checkName(name)}.json`);
  }

  names(): string[] {
    const files = existsSync(this.folder) ? readdirSync(this.folder) : [];
    const stems = files
      .filter((file) => file.endsWith(".json"))
      .map((file) => file.slice(0, -".json".length));
    return stems.filter((stem) => NAME.test(stem)).sort();
  }

  read(name: string): Identity | undefined {
    return readJson(this.path(name));
  }

  /** Never overwrites: if `name` is taken, the key is saved as `name-2` and so on. Gives the name used. */
  add(name: string, identity: Identity): string {
    for (let number = 1; ; number++) {
      const candidate = number === 1 ? name : `${name.slice(0, MAX_NAME_STEM)}-${number}`;
      if (createPrivate(this.path(candidate), asJson(identity))) return candidate;
    }
  }

  replace(name: string, identity: Identity): void {
    writePrivate(this.path(name), asJson(identity));
  }
}
