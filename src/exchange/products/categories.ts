import { list } from "../../core/text/list.ts";
import { categoryId } from "../intents/context.ts";
import { PACKAGING } from "./head.ts";
import { type Kind, kindNamed, lineageOf, namesEndingAt, pathOf } from "./kinds.ts";
import type { Placement } from "./place.ts";
import { isPlural, stemsOf, type Word, wordsOf } from "./stems.ts";

/** One way for a request to be in a category: it is of `kind`, or has this `head` noun, and it says all of `words`. */
interface Reading {
  readonly kind?: Kind;
  readonly head?: Word;
  readonly words: readonly Word[];
}

/** These narrow nothing that a request would say. */
const IGNORED = new Set(
  list(
    "a an the all any other general misc miscellaneous specialty indoor accent fine small major premium luxury for of with",
  ),
);

/** A plural, or the name of something that has none, such as "furniture". */
function isNoun(words: readonly Word[]): boolean {
  const kind = kindNamed(words);
  return isPlural(words.at(-1)) || (kind !== undefined && !isPlural(wordsOf(kind.label).at(-1)));
}

/** Whether both name kinds of one department. */
function areClose(left: readonly Word[], right: readonly Word[]): boolean {
  const [ours, theirs] = [left, right].map(kindNamed);
  if (!ours || !theirs) return false;
  return lineageOf(ours).some((kind) => kind.parents.length > 0 && lineageOf(theirs).includes(kind));
}

/** "Floor & wall tile" is floor tile and wall tile, and "patio chairs & tables" are patio chairs and patio tables. */
function separate(words: readonly Word[]): (readonly Word[])[] {
  if (kindNamed(words)) return [words];
  const parts: Word[][] = [[]];
  for (const word of words) {
    if (word.text === "and" || word.text === "or") parts.push([]);
    else parts.at(-1)?.push(word);
  }
  const [first = [], last = []] = [parts[0], parts.at(-1)];
  return parts.map((part) => {
    const withHead = [...part, ...last.slice(-1)];
    if (part !== last && last.length > 1 && !isPlural(part.at(-1)) && (kindNamed(withHead) || !isNoun(part)))
      return withHead;
    if (part === first || part.length > 1) return part;
    // "Fencing & accessories" are those of fencing, and "mattresses & foundations" hold no make-up.
    const belonging = [...first, ...part];
    if (/^(?:accessory|supply|part)$/.test(part[0]?.stem ?? "") || kindNamed(belonging)) return belonging;
    const narrowed = [...first.slice(0, -1), ...part];
    // "Coffee makers & kettles" does not mean coffee kettles, but "dog beds & mats" means dog mats.
    const isShared = kindNamed(narrowed) || !areClose(first, part) || first[0]?.stem === "outdoor";
    return isShared ? narrowed : part;
  });
}

/** The closest reading comes first. "Outdoor chairs" are that kind, and also any chair that is said to be outdoor. */
function readingsOf(all: readonly Word[]): Reading[] {
  // "Shoes for women" are women's shoes.
  const at = kindNamed(all) ? -1 : all.findIndex(({ text }) => text === "for" || text === "with");
  const ordered = at > 0 ? [...all.slice(at), ...all.slice(0, at)] : all;
  const wordsBefore = (end: number): Word[] => ordered.slice(0, end).filter(({ text }) => !IGNORED.has(text));
  const names = namesEndingAt(ordered, ordered.length);
  const head = ordered.at(-1);
  if (head && PACKAGING.has(head.stem) && ordered.length > 1) {
    const rest = wordsBefore(-1);
    const own = names.slice(0, 1).map(({ kind, start }) => ({ kind, words: wordsBefore(start) }));
    const isBroad = !/^(?:set|kit|system|pack|bundle)$/.test(head.stem) && rest.length > 0;
    // "Golf equipment" is also whatever is said to be for golf.
    const wider = [
      ...readingsOf(rest).filter(({ kind }) => kind || !isBroad),
      ...(isBroad ? [{ words: rest }] : []),
    ];
    return own.length > 0 && !isBroad ? own : [...own, ...wider];
  }
  const [closest] = names;
  if (!closest) return head ? [{ head, words: wordsBefore(-1) }] : [];
  return names
    .filter(
      ({ kind }, place) => place === 0 || (kind !== closest.kind && lineageOf(closest.kind).includes(kind)),
    )
    .map(({ kind, start }) => ({ kind, words: wordsBefore(start) }));
}

/** What a store wrote may be a list, or a path such as "Apparel > Shoes". */
function productsIn(category: string): Reading[][] {
  return category
    .replace(/^.*[>›]/s, "")
    .split(/[,;|\n]/)
    .flatMap((entry) => separate(wordsOf(entry.replaceAll("/", " or "))))
    .map(readingsOf)
    .filter((readings) => readings.length > 0);
}

function covers(category: string, request: Placement): boolean {
  // A couch cover is a sofa cover.
  const isSaid = (word: Word): boolean =>
    request.stems.has(word.stem) ||
    stemsOf(kindNamed([word])?.label ?? word.text).every((stem) => request.stems.has(stem));
  const fits = ({ kind, head, words }: Reading): boolean =>
    (!kind || request.kinds.includes(kind)) && (!head || request.head === head.stem) && words.every(isSaid);
  return categoryId(category) === request.categoryId || productsIn(category).flat().some(fits);
}

/** A campaign with no category pays for any. */
export function isInterested(categories: readonly string[], request: Placement): boolean {
  return categories.length === 0 || categories.some((category) => covers(category, request));
}

export function describeCategory(category: string): { kind: string[]; words: string[] }[] {
  const described = productsIn(category).flatMap((readings) =>
    readings.slice(0, 1).map(({ kind, head, words }) => ({
      kind: kind ? pathOf(kind) : [],
      words: [...words, ...(head ? [head] : [])].map(({ text }) => text),
    })),
  );
  return [...new Map(described.map((each) => [JSON.stringify(each), each])).values()];
}
