import { kindNamed } from "../products/kinds.ts";
import { wordsOf } from "../products/stems.ts";
import { keyOf, TERMS, type Term } from "./lexicon.ts";

const MAX_TERM_WORDS = 4;
const MAX_WORD_CHARACTERS = 24;

const NUMBER = String.raw`\d{1,5}(?:[.,/]\d{1,2})?`;
const LENGTH_OR_VOLUME = String.raw`(?:inch(?:es)?|in(?= ?(?:x|$|[,.]))|mm|cm|ft|feet|foot|meters?|(?:fl\.? ?|fluid )?(?:oz|ounces?)|ml|lit(?:er|re)s?|gallons?|quarts?|qt)\b|"`;
const OTHER_UNIT = String.raw`(?:[gtm]b|mah|g?hz|mp|watts?|volts?|lbs?|pounds?|kg|grams?|packs?|count|ct|pcs|pieces?|person|seater|tiers?|drawers?)\b`;
const SIDE = `${NUMBER}(?:"| ?inch(?:es)?)? ?(?:wide|long|tall|high|deep|[wlhd])`;
const REGION = "(?:us|uk|eu)";
const TOKEN = new RegExp(
  [
    String.raw`\bsize(?: is| of|:)? ?(?<size>(?:${REGION} ?)?${NUMBER}(?: ?x ?${NUMBER})?(?:[a-d]{1,2}\b| ?${REGION}\b)?(?![\d.]{0,3} ?(?:${LENGTH_OR_VOLUME}))|[sml]\b)`,
    String.raw`(?<measure>${SIDE}(?: ?(?:x|by|and) ?${SIDE}){1,2}\b|\b${REGION} ?\d\d?(?:\.5)?\b|${NUMBER}(?: ?(?:x|by) ?${NUMBER}){0,2}[ -]?(?:${LENGTH_OR_VOLUME})|${NUMBER}(?: ?x ?${NUMBER}){1,2}\b|\b\d\d?(?:\.5)?(?= (?:wide|narrow)\b))`,
    String.raw`(?<quantity>${NUMBER}[ -]?${OTHER_UNIT}|\b(?:set|pack|box|case) of \d{1,4}\b)`,
    // Links, and the marks that stand for removed details, are no part of a task.
    String.raw`(?<skipped>(?:https?://|www\.|@)\S+|\[[^\][]{0,32}\])`,
    String.raw`(?:dr\. )?[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:(?:['&-]|(?<=\d)[./](?=\d))[\p{L}\p{N}]+)*|[.!?;:,&+/()]`,
  ].join("|"),
  "giu",
);

function unknownTerm(value: string): Term {
  if (value.length > MAX_WORD_CHARACTERS || /^[()]/.test(value)) return { kind: "join", value: "," };
  if (/'s$/i.test(value)) {
    const owner = TERMS.get(keyOf(value.slice(0, -2)));
    return owner?.kind === "brand" ? owner : { kind: "filler", value };
  }
  if (/.-free$/i.test(value)) return { kind: "feature", value: keyOf(value) };
  return { kind: /\p{L}/u.test(value) ? "word" : "number", value };
}

/** The longest entry that starts at `index`, and how many tokens it covers. */
function lookUp(keys: readonly string[], index: number): [Term, number] | undefined {
  let longest: [Term, number] | undefined;
  let key = "";
  for (const [offset, next] of keys.slice(index, index + MAX_TERM_WORDS).entries()) {
    key = offset === 0 ? next : `${key} ${next}`;
    const term = TERMS.get(key);
    if (term) longest = [term, offset + 1];
  }
  return longest;
}

/** A product line takes its number along ("iPhone 15"), and a given name its surname. */
function withSequel([term, length]: [Term, number], keys: readonly string[], index: number): [Term, number] {
  const next = keys[index + length] ?? "";
  if (term.maker && /^\d\d?$/.test(next)) return [{ ...term, value: `${term.value} ${next}` }, length + 1];
  const hasSurname =
    term.kind === "name" &&
    /^\p{L}/u.test(next) &&
    !lookUp(keys, index + length) &&
    !kindNamed(wordsOf(next));
  return [term, hasSurname ? length + 1 : length];
}

function termAt(match: RegExpMatchArray, keys: readonly string[], index: number): [Term, number] {
  const { size, measure, quantity, skipped } = match.groups ?? {};
  const extent = size ?? measure;
  if (extent) return [{ kind: "size", value: extent }, 1];
  if (quantity) return [{ kind: "feature", value: quantity }, 1];
  if (skipped) return [{ kind: "stop", value: "" }, 1];
  const known = lookUp(keys, index);
  if (known) return withSequel(known, keys, index);
  const term = unknownTerm(match[0]);
  const isFreeOf =
    term.kind === "word" && keys[index + 1] === "free" && lookUp(keys, index + 1) === undefined;
  return isFreeOf ? [{ kind: "feature", value: `${keys[index]} free` }, 2] : [term, 1];
}

/** A message as a row of sizes, known terms and other words. */
export function readTerms(text: string): Term[] {
  const matches = [...text.matchAll(TOKEN)];
  const keys = matches.map(([token]) => keyOf(token));
  const terms: Term[] = [];
  let next = 0;
  for (const [index, match] of matches.entries()) {
    if (index < next) continue;
    const [term, length] = termAt(match, keys, index);
    terms.push(term);
    next = index + length;
  }
  return terms;
}
