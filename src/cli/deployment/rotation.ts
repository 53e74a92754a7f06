import type { JsonWebKey } from "node:crypto";
import { rmSync } from "node:fs";
import { after, currentInstant, type Instant, MINUTE_MS } from "../../core/clock.ts";
import { Failure } from "../failure.ts";
import { asJson, readJson, writePrivate } from "../private-files.ts";
import { publicHalf, type Settings } from "../runner/secrets.ts";
import type { KeyKind, KeyStore } from "./key-store.ts";

const KEY_CACHE_MS = 5 * MINUTE_MS;
const CLOCK_SKEW_MS = MINUTE_MS;

/** Keys are told apart by their `x`. The private key is kept only until it is in use. */
type Progress = { readonly not_before: Instant; readonly new_key: string; readonly old_keys: unknown[] } & (
  | { readonly next: "sign"; readonly private_key: string }
  | { readonly next: "retire" }
);

export interface Rotation {
  readonly kind: KeyKind;
  readonly store: KeyStore;
  /** Holds the progress between steps. It is written after each one, so an interrupted step is just run again. */
  readonly file: string;
}

export interface Outcome {
  readonly done: "publish" | "sign" | "retire" | "replace";
  readonly next?: Progress["next"];
  readonly not_before?: Instant;
}

function keySet(kind: KeyKind, keys: readonly JsonWebKey[]): Settings {
  return { [kind.published]: JSON.stringify({ keys }) };
}

function record(file: string, done: Outcome["done"], progress: Progress): Outcome {
  writePrivate(file, asJson(progress));
  return { done, next: progress.next, not_before: progress.not_before };
}

async function publish({ kind, store, file }: Rotation): Promise<Outcome> {
  const current = await store.readPublished();
  const private_key = kind.generate();
  const key = publicHalf(private_key);
  await store.write(keySet(kind, [...current, key]));
  return record(file, "publish", {
    next: "sign",
    not_before: after(currentInstant(), KEY_CACHE_MS),
    new_key: String(key.x),
    old_keys: current.map(({ x }) => x),
    private_key,
  });
}

/** Takes the next of the three steps: publish, sign, retire. */
export async function advance(rotation: Rotation): Promise<Outcome> {
  const { kind, store, file } = rotation;
  const progress = readJson<Progress>(file);
  if (!progress) return publish(rotation);
  const { next, not_before, new_key, old_keys } = progress;
  if (currentInstant() < not_before)
    throw new Failure(`It is too early to ${next}. Run this again after ${not_before}.`);
  const current = await store.readPublished();
  if (!current.some(({ x }) => x === new_key))
    throw new Failure(
      `The new key is not published, so nothing was changed. To start again, remove ${file}.`,
    );

  if (progress.next === "sign") {
    await store.write({ [kind.signing]: progress.private_key });
    const retirement = after(currentInstant(), kind.lifetimeMs + KEY_CACHE_MS + CLOCK_SKEW_MS);
    return record(file, "sign", { next: "retire", not_before: retirement, new_key, old_keys });
  }
  await store.write(
    keySet(
      kind,
      current.filter(({ x }) => !old_keys.includes(x)),
    ),
  );
  rmSync(file);
  return { done: "retire" };
}

/** For a leaked or lost key. Whatever the earlier keys signed stops verifying. */
export async function replaceAtOnce({ kind, store, file }: Rotation): Promise<Outcome> {
  const key = kind.generate();
  await store.write({ [kind.signing]: key, ...keySet(kind, [publicHalf(key)]) });
  rmSync(file, { force: true });
  return { done: "replace" };
}
