import { sha256Hex } from "../../../core/hashes.ts";
import { type Field, linesOf } from "./fields.ts";

// A form carries a fingerprint of what each field showed. When it is refused, that tells what the person changed
// from what someone else has changed since.

const DIGEST_LENGTH = 8;

/** Each line is an entry. */
const LINE_KINDS: readonly Field["kind"][] = ["list", "amounts", "pairs"];

function hasEntries({ kind }: Field): boolean {
  return kind === "choices" || LINE_KINDS.includes(kind);
}

/** The same for a value as it was shown and as a browser sends it back. */
function entriesOf({ kind }: Field, values: readonly string[]): string[] {
  if (kind === "flag") return values.length > 0 ? ["on"] : [];
  if (kind === "choices") return values.toSorted();
  const lines = linesOf(values[0] ?? "");
  return LINE_KINDS.includes(kind) || lines.length === 0 ? lines : [lines.join("\n")];
}

function digest(entry: string): string {
  return sha256Hex(entry).slice(0, DIGEST_LENGTH);
}

/** Empty for an empty field. */
export function fingerprint(field: Field, values: readonly string[]): string {
  return entriesOf(field, values).map(digest).join(" ");
}

interface Versions {
  /** The fingerprint of what the person began from. */
  readonly shown: string;
  readonly typed: readonly string[];
  readonly current: readonly string[];
}

export interface Merged {
  readonly values: readonly string[];
  /** Someone else gave the field another value, which sending the form would replace. */
  readonly isContested?: boolean;
}

/** The person's change, made to the current value. In a list, that is the entries that they added and removed. */
export function mergeEdit(field: Field, { shown, typed, current }: Versions): Merged {
  const [ofTyped, ofCurrent] = [fingerprint(field, typed), fingerprint(field, current)];
  if (ofCurrent === shown || ofCurrent === ofTyped) return { values: typed };
  if (ofTyped === shown) return { values: current };
  if (!hasEntries(field)) return { values: typed, isContested: true };
  const earlier = new Set(shown.split(" "));
  const isNew = (entry: string): boolean => !earlier.has(digest(entry));
  const mine = entriesOf(field, typed);
  const kept = entriesOf(field, current).filter((entry) => isNew(entry) || mine.includes(entry));
  const entries = [...new Set([...kept, ...mine.filter(isNew)])];
  return { values: field.kind === "choices" ? entries : [entries.join("\n")] };
}

/** The name of the hidden input that holds the fingerprint of what a field showed. */
export function shownName(name: string): string {
  return `_shown.${name}`;
}
