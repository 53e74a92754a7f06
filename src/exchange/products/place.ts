import { list } from "../../core/text/list.ts";
import { categoryId } from "../intents/context.ts";
import { isVague } from "../intents/quality.ts";
import type { Task } from "../intents/task.ts";
import { findHead, PACKAGING, phrasesOf } from "./head.ts";
import { type Kind, lineageOf, namesEndingAt } from "./kinds.ts";
import { stemsOf, type Word, wordsOf } from "./stems.ts";

/** Where a request stands among the kinds of product. */
export interface Placement {
  readonly categoryId: string;
  /** What it asks for and all that this is a kind of, the nearest first. Empty if Souk does not know the product. */
  readonly kinds: readonly Kind[];
  /** The stem of its head noun. */
  readonly head: string | undefined;
  /** The stems of what it says or implies, without what it refuses. */
  readonly stems: ReadonlySet<string>;
}

/** Words that the first of each row implies. */
const WIDER_WORDS = new Map(
  list(`girl:kid boy:kid toddler:kid teen:kid nursery:baby:kid dog:pet cat:pet puppy:pet kitten:pet
    garden:outdoor:lawn outdoor:garden:lawn yard:outdoor:garden:lawn lawn:outdoor:garden deck:outdoor balcony:outdoor pool:outdoor
    christma:holiday halloween:holiday easter:holiday thanksgiving:holiday dress:women skirt:women bra:women`).map(
    (row) => {
      const [word, ...wider] = row.split(":");
      return [word, wider];
    },
  ),
);

const REFUSAL = /\b(?:not|no|non|without|except)\b[^,;.]*/gi;

function stemsIn(words: readonly Word[]): string[] {
  return words.map(({ stem }) => stem);
}

function kindsIn(words: readonly Word[]): Kind[] {
  return words.flatMap((_, index) => namesEndingAt(words, index + 1)[0]?.kind ?? []);
}

/** An iPhone case is a phone case, and a sofa cover a furniture cover. */
function impliedBy(kinds: readonly Kind[]): string[] {
  const labels = [...new Set(kinds)].flatMap(lineageOf).map(({ label }) => label);
  return [...new Set(labels)].filter((label) => !label.includes(" and ")).flatMap((label) => stemsOf(label));
}

export function placeRequest({ category, summary, facts }: Task): Placement {
  const valuesOf = (isRefused: boolean): Word[][] =>
    facts
      .filter(({ strength }) => isRefused === (strength === "excluded"))
      .map(({ value }) => wordsOf(value));
  const told = phrasesOf(summary.replace(REFUSAL, ","));
  const named = isVague(categoryId(category))
    ? told.filter((phrase) => findHead(phrase))
    : phrasesOf(category);
  const [phrase = []] = named;
  const given = [...named, ...valuesOf(false)];
  const found = findHead(phrase, new Set(stemsIn(given.flat())))?.kind;
  // The category may be "Jackets" where the summary says "a rain jacket".
  const narrower = told
    .flatMap(kindsIn)
    .find((kind) => found && kind !== found && lineageOf(kind).includes(found));
  const kind = narrower ?? found;
  const kinds = kind ? [...lineageOf(kind), ...kind.usual] : [];

  const said = stemsIn([...given, ...told].flat());
  const stems = new Set([
    ...said,
    ...said.flatMap((stem) => WIDER_WORDS.get(stem) ?? []),
    ...impliedBy([...(kind ? [kind] : []), ...given.flatMap(kindsIn)]),
  ]);
  const own = stemsIn(phrase);
  for (const stem of stemsIn(valuesOf(true).flat())) if (!own.includes(stem)) stems.delete(stem);
  return {
    categoryId: categoryId(category),
    kinds,
    head: own.findLast((stem) => !PACKAGING.has(stem)),
    stems,
  };
}
