import { CONDITIONS, COSMETICS_AND_FOOD, TAKEN, TAKING } from "./vocabulary/conditions.ts";
import { DRUG_NAMES, DRUGS, NUTRIENTS } from "./vocabulary/drugs.ts";
import { IDENTITY } from "./vocabulary/identity.ts";
import { misspellingsOf } from "./vocabulary/misspellings.ts";
import { ORDINARY } from "./vocabulary/ordinary.ts";
import { compilePhrases, findPhrases, type Phrases } from "./vocabulary/phrases.ts";
import { hasMedicalStem } from "./vocabulary/stems.ts";
import { textOfUrl, wordsOf } from "./vocabulary/words.ts";

export const SENSITIVE_CLASSES = [
  "health",
  "sexual_wellness",
  "sexual_orientation",
  "religion",
  "politics",
  "ethnicity",
  "union",
  "immigration",
  "criminal_history",
] as const;

export type SensitiveClass = (typeof SENSITIVE_CLASSES)[number];

/** Words that mean `health` only in some company. */
type Hint = "nutrient" | "cosmetic_or_food" | "taking" | "taken";

interface Vocabulary {
  ordinary: Phrases<true>;
  terms: Phrases<SensitiveClass>;
  hints: Phrases<Hint>;
  isMisspeltDrug: (word: string) => boolean;
}

/** Built on first use, so that a Worker that sees no intent pays nothing for it. */
let vocabulary: Vocabulary | undefined;

function buildVocabulary(): Vocabulary {
  const lists = { health: DRUGS + CONDITIONS, ...IDENTITY };
  return {
    ordinary: compilePhrases([[true, ORDINARY]]),
    terms: compilePhrases(SENSITIVE_CLASSES.map((name) => [name, lists[name]])),
    hints: compilePhrases<Hint>([
      ["nutrient", NUTRIENTS],
      ["cosmetic_or_food", COSMETICS_AND_FOOD],
      ["taking", TAKING],
      ["taken", TAKEN],
    ]),
    isMisspeltDrug: misspellingsOf(DRUG_NAMES),
  };
}

/** The sensitive class that any of these texts or URLs touches, if one does. */
export function classifySensitive({
  texts,
  urls,
}: {
  texts: string[];
  urls: string[];
}): SensitiveClass | undefined {
  vocabulary ??= buildVocabulary();
  // A task's texts describe one product, so "vitamin C" in a fact is read with "serum" in the category.
  for (const passages of [texts, ...urls.map((url) => [textOfUrl(url)])]) {
    const found = classify(passages, vocabulary);
    if (found) return found;
  }
  return undefined;
}

function classify(
  passages: string[],
  { ordinary, terms, hints, isMisspeltDrug }: Vocabulary,
): SensitiveClass | undefined {
  // No phrase holds an empty word, so one keeps passages apart and blanks out what is ordinary.
  const words = passages.flatMap((passage) => [...wordsOf(passage), ""]);
  for (const { start, end } of findPhrases(ordinary, words)) words.fill("", start, end);

  const matches = findPhrases(terms, words);
  // Of the phrases that start first, the longest: "sex offender" rather than "sex".
  const term = matches.findLast(({ start }) => start === matches[0]?.start);
  if (term) return term.label;

  const hinted = new Set(findPhrases(hints, words).map(({ label }) => label));
  const isSupplement = hinted.has("nutrient") && (hinted.has("taking") || !hinted.has("cosmetic_or_food"));
  const isMedication = hinted.has("taking") && hinted.has("taken");
  const isMedical = (word: string): boolean => hasMedicalStem(word) || isMisspeltDrug(word);
  return isSupplement || isMedication || words.some(isMedical) ? "health" : undefined;
}
