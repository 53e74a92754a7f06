import { type Meaning, merged, type Part, replaceRuns, textOf } from "./parts.ts";

// Words that bear on their neighbours: `or`, `ideally`, and the request that ends a preamble.

const MAX_PREFERENCE_PARTS = 8;

export function isMinor(part: Part | undefined): boolean {
  return part?.kind === "joiner" || part?.kind === "filler";
}

export function nextThing(parts: readonly Part[], from: number): number {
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
export function listGoesOn(parts: readonly Part[], place: number): boolean {
  const [last, joint, next] = [parts[place - 1], parts[place], parts[nextThing(parts, place)]];
  if (next?.kind !== "filter" && next?.kind !== "word") return false;
  const isAlike =
    (isBoolean(last) && isBoolean(next)) ||
    parameterNames(last).some((name) => parameterNames(next).includes(name));
  return joint?.key === "or" || (isAlike && isMinor(joint));
}

/** Filters all hold at once, so in `box or papers` the two stay words, of which either will do. */
export function keepAlternatives(parts: readonly Part[]): Part[] {
  const isOpen = (left: number, right: number): boolean => {
    const [one, other] = [parts[left], parts[right]];
    const isChoice = (part: Part | undefined): boolean =>
      part?.kind === "filter" && part.opposite !== undefined;
    const isSame = parameterNames(one).some((name) => parameterNames(other).includes(name));
    return parts[left + 1]?.key === "or" && isChoice(one) && isChoice(other) && !isSame;
  };
  return parts.map((part, place) =>
    isOpen(place, place + 2) || isOpen(place - 2, place)
      ? { kind: "word", key: part.key, text: part.text.replaceAll(" ", "-") }
      : part,
  );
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
