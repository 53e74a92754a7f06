import { phrasebookOf } from "../../categories/phrases.ts";
import type { Category } from "../../categories/registry.ts";
import { denialOf } from "../../indexing/column.ts";
import { wordsOf } from "../../text/words.ts";
import type { Lexicon } from "../lexicon.ts";
import { listGoesOn, nextThing } from "./clauses.ts";
import { isName, isPlain, type Meaning, merged, type Part, textOf } from "./parts.ts";

// What a buyer refuses or does not mind. Whatever else happens, it must not become a filter that asks for it.

/** How many words may stand between a denial and the filter that it may be about: `not too keen on quartz`. */
const REACH = 4;
const PREPOSITIONS = ["about", "of", "on", "into", "for"];

export interface Names {
  readonly lexicon: Lexicon;
  readonly subject: Category | undefined;
}

/** A word, with its unit, the rest of its name and the part that it describes: `diamond bezel`. */
function wordEnd(parts: readonly Part[], start: number, { lexicon, subject }: Names): number {
  const isPart = (part: Part | undefined): boolean =>
    Boolean(subject && part?.kind === "word" && phrasebookOf(subject).parts.has(part.key));
  const hasUnit =
    parts[start + 1]?.kind === "word" && wordsOf(textOf(parts.slice(start, start + 2))).length === 1;
  let end = start + (hasUnit ? 2 : 1);
  while (isName(parts[end - 1], parts[end], lexicon) || isPart(parts[end])) end += 1;
  return end;
}

function oppositeOf(thing: readonly Part[]): Meaning {
  const [first] = thing;
  if (first?.kind === "word") {
    const words = textOf(thing)
      .toLowerCase()
      .split(" ")
      .filter((word) => wordsOf(word).length > 0);
    return { kind: "filter", parameters: { exclude: words.join("-") } };
  }
  return first?.kind === "filter" && first.opposite
    ? { kind: "filter", parameters: first.opposite }
    : { kind: "skipped" };
}

function isThing(part: Part | undefined): boolean {
  return part?.kind === "word" || part?.kind === "filter" || part?.kind === "skipped";
}

/** The things that are listed together from `start`, and where the list ends. */
function listAt(parts: readonly Part[], start: number, names: Names): { things: Part[][]; end: number } {
  const things: Part[][] = [];
  let end = start;
  do {
    const from = nextThing(parts, end);
    end = parts[from]?.kind === "word" ? wordEnd(parts, from, names) : from + 1;
    things.push(parts.slice(from, end));
  } while (listGoesOn(parts, end));
  return { things, end };
}

function withCue(cue: Part, things: readonly Part[][]): Part[] {
  const isWaived = cue.kind === "waiver" || cue.kind === "waived";
  return things.map((thing) => merged([cue, ...thing], isWaived ? { kind: "filler" } : oppositeOf(thing)));
}

/** The place of a filter that a denial may be about, across words that the reader does not know. */
function filterBeyond(parts: readonly Part[], place: number): number | undefined {
  const ahead = parts.slice(place + 1, place + 2 + REACH);
  const steps = ahead.findIndex((part) => !isPlain(part) && part.kind !== "filler");
  const isLinked = parts[place]?.kind === "doubt" || PREPOSITIONS.includes(ahead[steps - 1]?.key ?? "");
  const hasWord = ahead.slice(0, steps).some(({ kind }) => kind === "word");
  return ahead[steps]?.kind === "filter" && hasWord && isLinked ? place + 1 + steps : undefined;
}

/** Listed titles say it too, so it describes what follows: a `no parking sign`. */
function isDescription(cue: Part, [thing, sequel]: readonly Part[], lexicon: Lexicon): boolean {
  return (
    cue.key === "no" &&
    thing?.kind === "word" &&
    sequel?.kind === "word" &&
    lexicon.count(denialOf(thing.key)) > 0
  );
}

/** What the parts from `place` mean, if a cue stands before or after them. */
function readAt(
  parts: readonly Part[],
  place: number,
  names: Names,
): { read: Part[]; end: number } | undefined {
  const part = parts[place] as Part;
  if (["not", "doubt", "waiver"].includes(part.kind)) {
    const beyond = filterBeyond(parts, place);
    if (beyond) {
      const { end } = listAt(parts, beyond, names);
      return { read: [merged(parts.slice(place, end), { kind: "skipped" })], end };
    }
    const start = nextThing(parts, place + 1);
    const isAbout = part.kind === "doubt" ? parts[start]?.kind === "filter" : isThing(parts[start]);
    if (!isAbout || isDescription(part, parts.slice(start, start + 2), names.lexicon)) return undefined;
    const { things, end } = listAt(parts, start, names);
    return { read: withCue(part, things), end };
  }
  // The word that opens a request is the thing itself, whatever follows it.
  if (!isThing(part) || (part.kind === "word" && parts.find(({ kind }) => kind === "word") === part))
    return undefined;
  const { things, end } = listAt(parts, place, names);
  const after = nextThing(parts, end);
  const cue = parts[after];
  return cue?.kind === "waived" || cue?.kind === "refused"
    ? { read: withCue(cue, things), end: after + 1 }
    : undefined;
}

export function readNegations(parts: readonly Part[], names: Names): Part[] {
  const hasCue = (part: Part): boolean => ["not", "doubt", "waiver", "waived", "refused"].includes(part.kind);
  const lastCue = parts.findLastIndex(hasCue);
  const all: Part[] = [];
  for (let place = 0; place < parts.length; ) {
    const part = parts[place] as Part;
    const { read, end } = (place <= lastCue && readAt(parts, place, names)) || {
      read: [hasCue(part) ? merged([part], { kind: "word" }) : part],
      end: place + 1,
    };
    all.push(...read);
    place = end;
  }
  return all;
}
