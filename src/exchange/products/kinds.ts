import { type Word, wordsOf } from "./stems.ts";
import { HOME } from "./vocabulary/home.ts";
import { OTHER } from "./vocabulary/other.ts";
import { PERSONAL } from "./vocabulary/personal.ts";
import { SENSITIVE } from "./vocabulary/sensitive.ts";

// In the vocabulary, a line holds kinds between semicolons, and each kind its names between commas. Indented lines are
// kinds of the line above. A kind that is listed again has two parents. A `*` marks what its parent's name alone
// usually means: whoever asks for a lamp means a table lamp.

export interface Kind {
  readonly label: string;
  readonly parents: Kind[];
  readonly usual: Kind[];
  readonly sensitiveClass?: keyof typeof SENSITIVE;
}

export interface Name {
  readonly text: string;
  readonly stems: readonly string[];
  readonly kind: Kind;
}

const MAX_NAME_WORDS = 5;

/** By stems with nothing between, so that "night stand" is "nightstand". */
const kindsByKey = new Map<string, Kind>();
export const NAMES: Name[] = [];

function keyOf(words: readonly Word[]): string {
  return words.map(({ stem }) => stem).join("");
}

export function kindNamed(words: readonly Word[]): Kind | undefined {
  return kindsByKey.get(keyOf(words));
}

function define(entry: string, parent: Kind | undefined, sensitiveClass: Kind["sensitiveClass"]): Kind {
  const names = entry.replace("*", "").split(", ");
  const [label = ""] = names;
  const kind = kindNamed(wordsOf(label)) ?? { label, parents: [], usual: [], sensitiveClass };
  if (parent) kind.parents.push(parent);
  if (entry.startsWith("*")) parent?.usual.push(kind);
  for (const text of names) {
    const words = wordsOf(text);
    if (!kindNamed(words)) kindsByKey.set(keyOf(words), kind);
    NAMES.push({ text, stems: words.map(({ stem }) => stem), kind });
  }
  return kind;
}

function defineAll(outline: string, sensitiveClass?: Kind["sensitiveClass"]): void {
  const above: Kind[] = [];
  for (const line of outline.trim().split("\n")) {
    const depth = line.search(/\S/) / 2;
    for (const entry of line.trim().split("; "))
      above[depth] = define(entry, above[depth - 1], sensitiveClass);
  }
}

for (const outline of [HOME, PERSONAL, OTHER]) defineAll(outline);
for (const [name, outline] of Object.entries(SENSITIVE)) defineAll(outline, name as keyof typeof SENSITIVE);

/** The kind and all that it is a kind of, the nearest first. */
export function lineageOf(kind: Kind): Kind[] {
  return [kind, ...kind.parents.flatMap(lineageOf)];
}

/** Such as `["home", "lighting", "lamps"]`. */
export function pathOf({ label, parents: [parent] }: Kind): string[] {
  return [...(parent ? pathOf(parent) : []), label];
}

/** Each name that ends just before `end`, the longest first. */
export function namesEndingAt(words: readonly Word[], end: number): { kind: Kind; start: number }[] {
  const found = [];
  let key = "";
  for (let start = end - 1; start >= Math.max(end - MAX_NAME_WORDS, 0); start--) {
    key = words[start]?.stem + key;
    const kind = kindsByKey.get(key);
    if (kind) found.unshift({ kind, start });
  }
  return found;
}
