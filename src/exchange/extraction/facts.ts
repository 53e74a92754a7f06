import { type Fact, fact } from "../intents/task.ts";
import { findHead } from "../products/head.ts";
import { lineageOf } from "../products/kinds.ts";
import { wordsOf } from "../products/stems.ts";
import { COLORS, keyOf, type Term } from "./lexicon.ts";
import type { Phrase } from "./phrases.ts";
import { knownNameIn, type Product } from "./product.ts";
import { MAX_VALUE_CHARACTERS } from "./turn.ts";

const MAX_FEATURE_WORDS = 3;
const ATTRIBUTES: readonly string[] = fact.shape.attribute.options;

type Quality = Omit<Fact, "strength">;

function isAttribute(kind: string): kind is Fact["attribute"] {
  return ATTRIBUTES.includes(kind);
}

function knownQualities({ kind, value }: Term, { role }: Phrase, isFootwear: boolean): Quality[] {
  if (!isAttribute(kind)) return [];
  // What the shopper already owns says who the product is for, and no more.
  if (role === "owned" && kind !== "department" && kind !== "use_case") return [];
  // A case for a Samsung need not be made by Samsung.
  const isMere = (kind === "width" && !isFootwear) || (kind === "brand" && role === "for");
  return [{ attribute: isMere ? "feature" : kind, value }];
}

/** An iPhone is by Apple, and an iPhone case is not. */
function makersOf(product: Product | undefined): Fact[] {
  if (product?.evidence !== "brand") return [];
  const { terms, strength } = product.phrase;
  return terms.flatMap(({ maker }) => (maker ? [{ attribute: "brand", value: maker, strength }] : []));
}

/** Runs of words that the vocabulary does not know: "El Primero", "optical zoom". */
function unknownRuns(terms: readonly Term[], taken: readonly Term[]): string[] {
  const runs: Term[][] = [[]];
  for (const [index, term] of terms.entries()) {
    const isModelNumber = term.kind === "number" && index > 0 && terms[index - 1]?.kind !== "filler";
    const isOpen = term.kind === "word" || term.kind === "name" || isModelNumber;
    if (isOpen && !taken.includes(term)) runs.at(-1)?.push(term);
    else runs.push([]);
  }
  return (
    runs
      .filter((run) => run.length > 0 && run.every(({ kind }) => kind !== "name"))
      // A longer run may be a sentence. Just before the product's name, its end still describes the product.
      .map((run) =>
        terms[terms.indexOf(run.at(-1) as Term) + 1] === taken[0] && taken[0]
          ? run.slice(-MAX_FEATURE_WORDS)
          : run,
      )
      .filter((run) => run.length <= MAX_FEATURE_WORDS)
      .map((run) => run.map(({ value }) => value).join(" "))
  );
}

/** Unknown words are kept only where grammar says that they describe the product. Elsewhere they may be anything. */
function unknownQualities(phrase: Phrase, product: Product | undefined): Quality[] {
  const { terms, role, strength } = phrase;
  const isBranded = role !== "owned" && terms.some(({ kind, maker }) => kind === "brand" || maker);
  const isProduct = phrase === product?.phrase;
  const isWished = strength !== "required" && (role === "opening" || role === "asked");
  if (!(isProduct || isBranded || isWished || role === "with")) return [];
  return unknownRuns(terms, isProduct ? product.terms : [])
    .filter((value) => isProduct || isBranded || !/^\p{Lu}\p{Ll}/u.test(value))
    .map((value) => ({ attribute: "feature", value }));
}

/** The other product in "a cover for my sofa". */
function intendedFor({ terms, role }: Phrase): Quality[] {
  const name = (role === "for" || role === "owned") && knownNameIn(terms);
  if (!name) return [];
  const words = terms.slice(name.first, name.last + 1).map(({ value }) => value.toLowerCase());
  return [{ attribute: "use_case", value: words.join(" ") }];
}

export function readFacts(
  phrases: readonly Phrase[],
  product: Product | undefined,
  category: string,
): Fact[] {
  const kind = findHead(wordsOf(category))?.kind;
  const isFootwear = kind !== undefined && lineageOf(kind).some(({ label }) => label === "shoes");
  const said = phrases.flatMap((phrase) =>
    [
      ...phrase.terms.flatMap((term) => knownQualities(term, phrase, isFootwear)),
      ...unknownQualities(phrase, product),
      ...(phrase === product?.phrase ? [] : intendedFor(phrase)),
    ]
      .filter(({ value }) => value.length <= MAX_VALUE_CHARACTERS)
      .map((quality) => ({ ...quality, strength: phrase.strength })),
  );
  return [...makersOf(product), ...said];
}

/** A product has one size, brand or colour, so naming another replaces the first. */
export function exclusiveKindOf({ attribute, value }: Fact): string | undefined {
  if (attribute === "feature") return COLORS.has(keyOf(value)) ? "color" : undefined;
  return attribute === "use_case" || attribute === "deal" ? undefined : attribute;
}
