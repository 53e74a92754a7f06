import { phrasebookOf } from "../../categories/phrases.ts";
import type { Category } from "../../categories/registry.ts";
import { wordsOf } from "../../text/words.ts";
import { denialOf } from "../indexing/column.ts";
import type { Lexicon } from "../lexicon.ts";
import { isName, type Meaning, merged, type Part, replaceRuns, textOf } from "./parts.ts";

// Words that bear on their neighbours: `not`, `ideally`, and the request that ends a preamble.

const MAX_PREFERENCE_PARTS = 8;

function isMinor(part: Part | undefined): boolean {
  return part?.kind === "joiner" || part?.kind === "filler";
}

function nextThing(parts: readonly Part[], from: number): number {
  let place = from;
  while (isMinor(parts[place])) place += 1;
  return place;
}

function parameterNames(part: Part | undefined): string[] {
  return part?.kind === "filter" ? Object.keys(part.parameters) : [];
}

function isBoolean(part: Part | undefined): boolean {
  return part?.kind === "filter" && Object.values(part.parameters).flat().includes(true);
}

/** Whether what follows the thing before `place` belongs to the same list: `quartz or gold`, `box and papers`. */
function listGoesOn(parts: readonly Part[], place: number): boolean {
  const [last, joint, next] = [parts[place - 1], parts[place], parts[nextThing(parts, place)]];
  if (next?.kind !== "filter" && next?.kind !== "word") return false;
  const isAlike =
    (isBoolean(last) && isBoolean(next)) ||
    parameterNames(last).some((name) => parameterNames(next).includes(name));
  return joint?.key === "or" || (isAlike && isMinor(joint));
}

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

export function readNegations(parts: readonly Part[], names: Names): Part[] {
  const read: Part[] = [];
  for (let place = 0; place < parts.length; ) {
    const cue = parts[place] as Part;
    let start = nextThing(parts, place + 1);
    const [thing, sequel] = [parts[start], parts[start + 1]];
    if (cue.kind !== "not" || !thing || !["word", "filter", "skipped"].includes(thing.kind)) {
      read.push(cue.kind === "not" ? merged([cue], { kind: "word" }) : cue);
      place += 1;
    } else if (
      cue.key === "no" &&
      thing.kind === "word" &&
      sequel?.kind === "word" &&
      names.lexicon.count(denialOf(thing.key)) > 0
    ) {
      // Listed titles say it too, so it describes what follows: a `no parking sign`.
      read.push(merged([cue], { kind: "word" }));
      place += 1;
    } else {
      do {
        const end = parts[start]?.kind === "word" ? wordEnd(parts, start, names) : start + 1;
        read.push(merged([cue, ...parts.slice(start, end)], oppositeOf(parts.slice(start, end))));
        place = end;
        start = nextThing(parts, end);
      } while (listGoesOn(parts, place));
    }
  }
  return read;
}

/** One filter and those listed with it, or else a run of words. A budget that follows is not softened. */
function preferenceEnd(parts: readonly Part[], start: number): number | undefined {
  if (parts[start]?.kind !== "filter" && parts[start]?.kind !== "word") return undefined;
  let end = start + 1;
  while (end - start < MAX_PREFERENCE_PARTS) {
    if (listGoesOn(parts, end)) end = nextThing(parts, end) + 1;
    else if (parts[end - 1]?.kind === "word" && parts[end]?.kind === "word") end += 1;
    else break;
  }
  return end;
}

export function readPreferences(parts: readonly Part[]): Part[] {
  const preferring = (start: number, end: number): Meaning => ({
    kind: "filter",
    parameters: { prefer: [textOf(parts.slice(start, end))] },
  });
  return replaceRuns(parts, (place) => {
    const isCued = parts[place]?.kind === "ideally";
    const start = isCued ? nextThing(parts, place + 1) : place;
    const end = preferenceEnd(parts, start);
    if (end === undefined) return undefined;
    if (isCued) return { end, value: preferring(start, end) };
    const after = nextThing(parts, end);
    // The words that open a request are the thing itself, whatever follows them.
    const isSubject =
      parts[start]?.kind === "word" && !parts.slice(0, start).some(({ kind }) => kind === "word");
    const isSoftened =
      parts[after]?.kind === "afterthought" ||
      (parts[after]?.kind === "ideally" && !preferenceEnd(parts, nextThing(parts, after + 1)));
    return isSoftened && !isSubject ? { end: after + 1, value: preferring(start, end) } : undefined;
  });
}

/** In `My old watch broke and I need a Reverso`, only a budget counts of what comes before the request. */
export function skipPreamble(parts: readonly Part[]): Part[] {
  const request = parts.findIndex(
    ({ kind }, place) => kind === "request" && parts.slice(place).some((later) => later.kind === "word"),
  );
  const preamble = parts.slice(0, Math.max(request, 0));
  const isTalk = preamble.some(
    ({ kind, key }) => kind === "filler" && /^(i|im|ive|my|we|our|is|was|has|have)$/.test(key),
  );
  if (!isTalk) return [...parts];
  const isKept = (part: Part): boolean =>
    (part.kind === "bound" && part.bound.of !== "year") || part.kind === "filler" || part.kind === "pause";
  return parts.map((part, place) =>
    place < request && !isKept(part) && part.kind !== "joiner" ? merged([part], { kind: "skipped" }) : part,
  );
}
