import { brandKeyOf, phrasebookOf } from "../categories/phrases.ts";
import type { Category } from "../categories/registry.ts";
import { allOf, anyOf, type Expression, within, without } from "../indexing/expression.ts";
import { NO_BRAND, tag } from "../indexing/tags.ts";
import { brandTerm } from "../indexing/vocabulary.ts";
import { JOINING_WORDS, wordsOf } from "../text/words.ts";
import { MAX_BRAND_WORDS } from "./lexicon.ts";
import type { Term, Vocabulary } from "./terms.ts";

/** A word is no brand if one seller calls theirs `Steel`, so this share of the offers that hold it must be of that brand. */
const MIN_BRAND_SHARE = 1 / 20;

/** The terms from `start` up to `end` name a brand. */
export interface Brand {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** Offers that have it as their brand. */
  readonly expression: Expression;
  /** Set if the words are a brand only there: no Omega is listed, and an omega-3 is no watch. */
  readonly onlyIn?: Category;
}

export interface BrandCandidates {
  /** The category that the request is about. */
  readonly subject?: Category;
  /** Words that the caller says are brands. */
  readonly brands?: readonly string[];
}

function brandOf(
  run: readonly Term[],
  known: Vocabulary & BrandCandidates,
): Pick<Brand, "onlyIn"> | undefined {
  const { lexicon, categories, subject, brands = [] } = known;
  const words = run.flatMap((term) => term.meaning);
  const keys = [brandKeyOf(words), brandKeyOf(run.map(({ key }) => key))];
  const [only] = run.length === 1 ? run : [];
  const corrected = only && lexicon.near(only.key)[only.corrections[0] ?? ""];
  const [holders, asBrand] = corrected ?? [
    Math.min(...run.map(({ key }) => lexicon.count(key))),
    Math.max(...keys.map((key) => lexicon.count(brandTerm(key)))),
  ];
  if (asBrand > 0 && asBrand >= holders * MIN_BRAND_SHARE) return {};
  if (brands.some((brand) => keys.includes(brandKeyOf(wordsOf(brand))))) return {};
  const knownIn = categories.all.find((category) =>
    keys.some((key) => phrasebookOf(category).brands.has(key)),
  );
  return knownIn && { onlyIn: knownIn === subject ? undefined : knownIn };
}

/** The longest at each place. */
export function findBrands(terms: readonly Term[], known: Vocabulary & BrandCandidates): Brand[] {
  const found: Brand[] = [];
  for (let start = 0; start < terms.length; start = Math.max(start + 1, found.at(-1)?.end ?? 0)) {
    for (let end = Math.min(start + MAX_BRAND_WORDS, terms.length); end > start; end -= 1) {
      const run = terms.slice(start, end);
      const named = run.filter(({ key }) => !JOINING_WORDS.has(key));
      const brand = named[0] === run[0] && named.at(-1) === run.at(-1) && brandOf(run, known);
      if (!brand) continue;
      // A synonym holds its category's tag, which is in no brand, so the words are asked for again.
      const words = named.map(({ forms, meaning }) =>
        anyOf([
          ...forms.filter((form) => !meaning.includes(form)),
          allOf(meaning.filter((word) => !JOINING_WORDS.has(word))),
        ]),
      );
      found.push({
        ...brand,
        start,
        end,
        text: run.map(({ text }) => text).join(" "),
        expression: within(["brand"], allOf(words)),
      });
      break;
    }
  }
  return found;
}

/** Narrows a match to the brands that were asked for. An offer that names no brand may be of any. */
export function ofBrands(match: Expression, brands: readonly Brand[]): Expression {
  if (brands.length === 0) return match;
  const allowed = anyOf([...brands.map(({ expression }) => expression), NO_BRAND]);
  const scopes = brands.map(({ onlyIn }) => onlyIn);
  if (!scopes.every((scope) => scope !== undefined)) return allOf([match, allowed]);
  return without(match, [without(anyOf(scopes.map(({ key }) => tag("category", key))), [allowed])]);
}
