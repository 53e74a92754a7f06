import { phrasebookOf } from "../categories/phrases.ts";
import type { Categories } from "../categories/registry.ts";
import { allOf, anyOf, type Expression } from "../indexing/expression.ts";
import { EVERY_OFFER, tag } from "../indexing/tags.ts";
import { namedTerm } from "../indexing/vocabulary.ts";
import { compoundOf, hasDigit, inflectionsOf, JOINING_WORDS, tokensOf, wordsOf } from "../text/words.ts";
import type { Lexicon } from "./lexicon.ts";
import { type Corrections, correctionsOf } from "./spelling.ts";
import type { Word } from "./words.ts";

const MAX_SYNONYMS = 3;
/** A word that this share of its offers have in their brand or model says what is wanted, and outweighs rarer ones. */
const NAME_SHARE = 1 / 4;
const NAME_WEIGHT = 20;

/** One word of a request, as this market reads it. */
export interface Term extends Word {
  /** Its likeliest meaning in plain words: corrected, or spelled out. */
  readonly meaning: readonly string[];
  readonly synonyms: readonly { readonly text: string; readonly expression: Expression }[];
  readonly corrections: readonly string[];
  /** It names a category, all of whose offers match it. */
  readonly isCategory: boolean;
  /** What it matches with no correction. */
  readonly asTyped: Expression;
  /** Rare words weigh more. */
  readonly weight: number;
  /** False if it is certain that no offer matches. */
  readonly isHeld: boolean;
}

export interface Vocabulary {
  readonly lexicon: Lexicon;
  readonly categories: Categories;
  /** In place of those that the lexicon would give. */
  readonly corrections?: Corrections;
  /** For words to exclude, of which only one that no offer holds is taken for a slip. */
  readonly trustsListed?: boolean;
  /** For a want, which must also match words that no offer holds yet. */
  readonly looksAhead?: boolean;
}

function synonymsOf(keys: readonly string[], categories: Categories): Term["synonyms"] {
  const found = categories.all.flatMap((category) =>
    keys.flatMap((key) => {
      const text = phrasebookOf(category).synonyms.get(key);
      const words = wordsOf(text ?? "").filter((word) => !JOINING_WORDS.has(word));
      return text
        ? [{ text, expression: allOf([...words.map(tokensOf), tag("category", category.key)]) }]
        : [];
    }),
  );
  return found.slice(0, MAX_SYNONYMS);
}

function correct(
  word: Word,
  { lexicon, categories, corrections, trustsListed }: Vocabulary,
): readonly string[] {
  if (JOINING_WORDS.has(word.key)) return [];
  if (trustsListed && lexicon.isHeld(word.key)) return [];
  if (corrections) return Object.hasOwn(corrections, word.key) ? (corrections[word.key] ?? []) : [];
  const isDefined = (key: string): boolean =>
    categories.all.some((category) => phrasebookOf(category).words.has(key));
  return isDefined(word.key) ? [] : correctionsOf(word, lexicon, isDefined);
}

function toTerm(word: Word, pairs: readonly string[], vocabulary: Vocabulary): Term {
  const { lexicon, categories, looksAhead } = vocabulary;
  const compounds = pairs
    .flatMap(inflectionsOf)
    .filter((compound) => looksAhead || lexicon.count(compound) > 0);
  const synonyms = synonymsOf([word.key, ...pairs], categories);
  const category = categories.spokenOf(word.key);
  const others = [
    ...compounds,
    ...synonyms.map(({ expression }) => expression),
    ...(category ? [tag("category", category.key)] : []),
  ];
  const corrections = others.length > 0 ? [] : correct(word, vocabulary);
  const corrected = corrections.flatMap(inflectionsOf);
  const asTyped = anyOf([word.expression, ...others]);
  const [likeliest] = corrections;
  const meaning = wordsOf(synonyms[0]?.text ?? "");
  const listed = lexicon.count(EVERY_OFFER);
  const count = Math.max(
    [...word.forms, ...compounds].reduce((sum, form) => sum + lexicon.count(form), 0),
    lexicon.near(word.key)[likeliest ?? ""]?.[0] ?? 0,
    category ? (lexicon.countsOf(EVERY_OFFER).get(category.key) ?? 0) : 0,
  );
  const isName = lexicon.count(namedTerm(word.key)) > count * NAME_SHARE && !hasDigit(word.key);
  const isListed =
    compounds.some((compound) => lexicon.count(compound) > 0) || others.length > compounds.length;
  return {
    ...word,
    forms: [...word.forms, ...compounds, ...corrected, ...meaning],
    expression: anyOf([asTyped, ...corrected]),
    meaning: meaning.length > 0 ? meaning : [likeliest ?? word.key],
    synonyms,
    corrections,
    isCategory: category !== undefined,
    asTyped,
    weight: Math.log(2 + listed / (count + 1)) + (isName ? NAME_WEIGHT : 0),
    isHeld: lexicon.isHeld(word.key) || isListed || corrections.length > 0,
  };
}

/** Each word also matches the one that it makes with a neighbour: `fire place` finds `fireplace`. */
export function termsOf(words: readonly Word[], vocabulary: Vocabulary): Term[] {
  const pairAt = (place: number): string[] => {
    const [first, second] = [words[place], words[place + 1]];
    const compound = first && second && compoundOf([first.key, second.key]);
    return compound ? [compound] : [];
  };
  return words.map((word, place) => toTerm(word, [...pairAt(place - 1), ...pairAt(place)], vocabulary));
}
