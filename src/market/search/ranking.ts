import { denialOf, wordsInOrder } from "../indexing/column.ts";
import { allOf, anyOf, atLeast, type Expression, holds, within, without } from "../indexing/expression.ts";
import { attributeParameter } from "../indexing/fields.ts";
import { isAccessory } from "../indexing/head.ts";
import { ACCESSORY, EVERY_OFFER, inferred, named, tag } from "../indexing/tags.ts";
import type { SearchDocument } from "../offers/tables.ts";
import { measureIn } from "../text/measures.ts";
import { hasDigit, inflectionsOf, JOINING_WORDS, tokensOf, wordsOf } from "../text/words.ts";
import type { Criteria } from "./schemas.ts";
import type { Clause, TextQuery } from "./text-query.ts";

// The index finds the likeliest candidates by tiers, which cost it little. Only those are then scored.

/** What each adds to a score, of which holding every word in the title is 1. */
const WORTH = {
  preference: 100,
  ownReference: 40,
  referenceInTitle: 20,
  referenceBeginning: 10,
  denial: 2,
  names: 0.5,
  stated: 0.4,
  model: 0.3,
  asTyped: 0.3,
  neighbours: 0.3,
  head: 0.1,
  accessory: -0.1,
};
/** What a word is worth where only the description, or the part of a title after `for`, has it. */
const ELSEWHERE = 0.5;
const AFTER_FOR = 0.8;
/** A longer title than this says more besides, and so fits a little less. */
const USUAL_TITLE_WORDS = 12;
const LENGTH_PENALTY = 0.15;

const NAMES = ["brand", "model", "attributes"] as const;
const PROMINENT = [...NAMES, "title", "codes"] as const;

type Signal = readonly [test: Expression, worth: number];

export interface Ranking {
  /** Best first. An offer belongs to the first that it matches, or else comes last. */
  readonly tiers: readonly Expression[];
  /** How many of the first tiers no score can outweigh. */
  readonly decisiveTiers: number;
  readonly signals: readonly Signal[];
  /** Those that still say something of an offer that lacks some words. */
  readonly mildSignals: readonly Signal[];
}

function ifAny<Item>(item: Item | undefined | false, worth: number): (readonly [Item, number])[] {
  return item ? [[item, worth]] : [];
}

/** An offer that says `No Date` is just what `no date` asks for. */
function denialsOf({ exclude = "" }: Criteria): Expression | undefined {
  const words = exclude.split(/\s+/).flatMap((piece) => wordsOf(piece).slice(0, 1));
  return words.length > 0 ? anyOf(words.slice(0, 4).flatMap(inflectionsOf).map(denialOf)) : undefined;
}

/** Offers whose sellers stated the attributes that were filtered by. */
function statedOf(criteria: Criteria): Expression | undefined {
  const names = Object.keys(criteria).flatMap((name) => attributeParameter(name)?.attribute ?? []);
  const tags = names.filter((name) => /^\w+$/.test(name)).map(inferred);
  return tags.length > 0 ? without(EVERY_OFFER, tags) : undefined;
}

export function rankingOf(text: TextQuery, criteria: Criteria): Ranking {
  const { clauses, terms, brands, head, reference, ownReference } = text;
  const isForAccessory = terms.some(({ key }) => isAccessory(key));
  const itself = (test: Expression): Expression => (isForAccessory ? test : without(test, [ACCESSORY]));
  const names = itself(within(NAMES, allOf(clauses.map(({ forms }) => anyOf(forms.map(tokensOf))))));
  const isHead = head && anyOf(head.forms.filter((form) => !hasDigit(form)).map((form) => tag("head", form)));
  const inOrder = terms.flatMap(({ meaning }) => meaning).filter((word) => !JOINING_WORDS.has(word));
  const phrase = inOrder.length > 1 && within(["title"], inOrder.map(tokensOf).join(" "));
  const unbranded = terms.filter(
    (_, place) => !brands.some(({ start, end }) => start <= place && place < end),
  );
  const model = tag("model", unbranded.flatMap(({ meaning }) => meaning).join(""));
  const isDoubted = terms.some(({ corrections }) => corrections.length > 0);
  const [denials, stated] = [denialsOf(criteria), statedOf(criteria)];

  const decisive = [
    ...ifAny(ownReference, WORTH.ownReference),
    ...ifAny(reference && within(["codes"], reference.key), WORTH.referenceInTitle),
    ...ifAny(denials, WORTH.denial),
  ];
  const mildSignals = [...ifAny(isHead, WORTH.head), ...ifAny(!isForAccessory && ACCESSORY, WORTH.accessory)];
  const isNamed = itself(allOf(clauses.map(({ forms }) => anyOf(forms.map(named)))));
  const likely = reference
    ? []
    : [
        stated ? allOf([isNamed, stated]) : isNamed,
        phrase && itself(phrase),
        isHead,
        !isForAccessory && itself(EVERY_OFFER),
      ];
  return {
    tiers: [...decisive.map(([test]) => test), ...likely.flatMap((tier) => tier || [])],
    decisiveTiers: decisive.length,
    signals: [
      ...decisive,
      ...ifAny(reference?.expression, WORTH.referenceBeginning),
      [names, WORTH.names],
      [model, WORTH.model],
      ...ifAny(stated, WORTH.stated),
      ...ifAny(isDoubted && allOf(clauses.map(({ asTyped }) => asTyped)), WORTH.asTyped),
      ...mildSignals,
    ],
    mildSignals,
  };
}

export function preferenceSignals(preferences: readonly Expression[]): Signal[] {
  return preferences.map((test) => [test, WORTH.preference]);
}

/** The matches in ranges that share no offer: by how many preferences they meet, and the best of those by tier. */
export function inRanges(
  every: Expression,
  preferences: readonly Expression[],
  tiers: readonly Expression[],
): Expression[] {
  const levels = [...preferences.map((_, missed) => [atLeast(preferences.length - missed, preferences)]), []];
  const [best = every, ...others] = levels.map((level, place) =>
    without(allOf([every, ...level]), levels[place - 1] ?? []),
  );
  return [
    ...[...tiers.map((tier) => [tier]), []].map((tier, place) =>
      without(allOf([best, ...tier]), tiers.slice(0, place)),
    ),
    ...others,
  ];
}

/** Where among the words a clause is. `48` is at `48in`, and `fireplace` at both words of `fire place`. */
function placesOf({ forms }: Clause, words: readonly string[]): number[] {
  const isNumber = /^\d/.test(forms[0] ?? "");
  const places: number[] = [];
  for (const [place, word] of words.entries()) {
    if (forms.includes(word) || (isNumber && measureIn(word)?.number === forms[0])) places.push(place);
    else if (forms.some((form) => form.length > word.length && form === word + words[place + 1]))
      places.push(place, place + 1);
  }
  return places;
}

/** How well an offer fits: rare words count more, then words together and in order, and then each signal. */
export function scoreOf(
  document: SearchDocument,
  { clauses, terms }: TextQuery,
  signals: readonly Signal[],
): number {
  const title = wordsInOrder(document.title).filter((word) => word !== "x");
  const words = [...wordsInOrder(document.brand), ...wordsInOrder(document.model), "", ...title];
  const purpose = terms.some(({ key }) => key === "for") ? -1 : words.indexOf("for");
  const places = clauses.map((clause) => placesOf(clause, words));
  let [held, asked, neighbours] = [0, 0, 0];
  for (const [index, { expression, weight }] of clauses.entries()) {
    const own = places[index] ?? [];
    const isProminent = own.length > 0 || holds(document, expression, PROMINENT);
    const worth = isProminent
      ? purpose >= 0 && Number(own[0]) > purpose
        ? AFTER_FOR
        : 1
      : holds(document, expression)
        ? ELSEWHERE
        : 0;
    held += worth * weight;
    asked += weight;
    if (places[index - 1]?.some((place) => own.includes(place + 1) || (own.length === 1 && own[0] === place)))
      neighbours += 1;
  }
  const brevity = 1 - LENGTH_PENALTY * Math.log(Math.max(title.length, 1) / USUAL_TITLE_WORDS);
  const signalled = signals.reduce((sum, [test, worth]) => sum + (holds(document, test) ? worth : 0), 0);
  return (
    (held / asked) * brevity + (WORTH.neighbours * neighbours) / Math.max(clauses.length - 1, 1) + signalled
  );
}
