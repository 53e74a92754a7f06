import { SENSITIVE_CLASSES, type SensitiveClass } from "../intents/sensitive-classes.ts";
import { findHead, phrasesOf } from "../products/head.ts";
import { namesEndingAt } from "../products/kinds.ts";
import { isKnownWord } from "./language.ts";
import { misspellingsOf } from "./misspellings.ts";
import { COMPLAINTS, HEALTH_BRANDS } from "./vocabulary/body.ts";
import {
  ASKED,
  CONDITIONS,
  COSMETICS_AND_FOOD,
  SHOPPING,
  TAKEN,
  TAKING,
  WHAT,
} from "./vocabulary/conditions.ts";
import { DRUGS, NUTRIENTS } from "./vocabulary/drugs.ts";
import { IDENTITY } from "./vocabulary/identity.ts";
import { ORDINARY } from "./vocabulary/ordinary.ts";
import { compilePhrases, findPhrases } from "./vocabulary/phrases.ts";
import { hasMedicalStem, soundsChemical } from "./vocabulary/stems.ts";
import { EDIBLES, FORMS, SUPPLEMENTS } from "./vocabulary/supplements.ts";
import { textOfUrl, wordsOf } from "./vocabulary/words.ts";

const BY_CLASS = {
  health: [DRUGS, CONDITIONS, COMPLAINTS, SUPPLEMENTS, HEALTH_BRANDS].join(" "),
  ...IDENTITY,
};

const terms = compilePhrases(
  SENSITIVE_CLASSES.map((name): [SensitiveClass, string] => [name, BY_CLASS[name]]),
);
const classOfMisspelt = misspellingsOf<SensitiveClass>([
  ["health", `${BY_CLASS.health} ${NUTRIENTS}`],
  ...(["sexual_wellness", "sexual_orientation", "religion"] as const).map(
    (name): [SensitiveClass, string] => [name, BY_CLASS[name]],
  ),
]);
const ordinary = compilePhrases([[true, ORDINARY]]);

/** Words that mean `health` only in some company. */
const hints = Object.entries({
  NUTRIENTS,
  COSMETICS_AND_FOOD,
  TAKING,
  TAKEN,
  ASKED,
  WHAT,
  SHOPPING,
  EDIBLES,
  FORMS,
}).map(([name, list]) => compilePhrases([[name, list]]));

/** The sensitive class that any of these texts or URLs touches, if one does. */
export function classifySensitive({
  texts,
  urls,
}: {
  texts: string[];
  urls: string[];
}): SensitiveClass | undefined {
  // A task's texts describe one product, so "vitamin C" in a fact is read with "serum" in the category.
  for (const passages of [texts, ...urls.map((url) => [textOfUrl(url)])]) {
    const found = classify(passages);
    if (found) return found;
  }
  return undefined;
}

function classify(passages: string[]): SensitiveClass | undefined {
  // No phrase holds an empty word, so one keeps passages apart and blanks out what is ordinary.
  const words = passages.flatMap((passage) => [...wordsOf(passage), ""]);
  for (const { start, end } of findPhrases(ordinary, words)) words.fill("", start, end);

  const matches = findPhrases(terms, words);
  // Of the phrases that start first, the longest: "sex offender" rather than "sex".
  const term = matches.findLast(({ start }) => start === matches[0]?.start);
  if (term) return term.label;
  const found =
    passages.flatMap(classesOfGoods)[0] ?? classOfSplit(words) ?? words.map(classOfMisspelt).find(Boolean);
  return found ?? (hintsAtHealth(words) ? "health" : undefined);
}

/** "Wheel chair". Shorter words would be made by chance. */
function classOfSplit(words: string[]): SensitiveClass | undefined {
  const joined = words
    .slice(1)
    .map((word, index) => (word.length > 2 && words[index] ? words[index] + word : ""));
  return findPhrases(
    terms,
    joined.flatMap((word) => (word.length > 8 ? [word, ""] : [])),
  )[0]?.label;
}

/** A name of one word counts only as what is asked for, since a cane chair is no cane. */
function classesOfGoods(passage: string): SensitiveClass[] {
  return phrasesOf(passage).flatMap((words) => {
    const kinds = [findHead(words)?.kind];
    for (let end = words.length; end > 0; end--) {
      const [name] = namesEndingAt(words, end);
      if (!name || name.start === end - 1) continue;
      kinds.push(name.kind);
      end = name.start + 1;
    }
    return kinds.flatMap((kind) => kind?.sensitiveClass ?? []);
  });
}

function isUnknown(word: string): boolean {
  return word.length > 4 && !isKnownWord(word);
}

function hintsAtHealth(words: string[]): boolean {
  const hinted = new Set(hints.flatMap((phrases) => findPhrases(phrases, words)[0]?.label ?? []));
  const isTaken = hinted.has("TAKING");
  const isQuestion =
    /^(?:what|whats|how|why|when|which|is|are|does|do|can|should|will)$/.test(words[0] ?? "") &&
    !hinted.has("SHOPPING");
  return (
    (hinted.has("NUTRIENTS") && (isTaken || hinted.has("FORMS") || !hinted.has("COSMETICS_AND_FOOD"))) ||
    (hinted.has("EDIBLES") && hinted.has("FORMS")) ||
    (isTaken && hinted.has("TAKEN")) ||
    ((isTaken || hinted.has("ASKED") || hinted.has("WHAT")) && words.some(soundsChemical)) ||
    (isQuestion && (isTaken || hinted.has("ASKED")) && (hinted.has("EDIBLES") || words.some(isUnknown))) ||
    words.some(hasMedicalStem)
  );
}
