import { allOf, anyOf, type Expression } from "../indexing/expression.ts";
import { referenceTag } from "../indexing/tags.ts";
import { POINT } from "../text/measures.ts";
import { hasDigit, JOINING_WORDS } from "../text/words.ts";
import { type Brand, type BrandCandidates, findBrands, ofBrands } from "./brands.ts";
import { type Term, termsOf, type Vocabulary } from "./terms.ts";
import { referenceIn, type Word, wordsAsked } from "./words.ts";

/** Any text is a valid query, so what lies past this is dropped, with a notice, and not refused. */
export const MAX_QUERY_WORDS = 32;

/** Something that an offer must hold: one term, or either side of an `or`. */
export type Clause = Pick<
  Term,
  "text" | "forms" | "meaning" | "expression" | "asTyped" | "weight" | "isHeld"
>;

/** The words of a search, compiled. */
export interface TextQuery {
  readonly terms: readonly Term[];
  readonly clauses: readonly Clause[];
  readonly brands: readonly Brand[];
  /** The clause that names the thing itself, and not what it is for. */
  readonly head: Clause | undefined;
  /** The whole of it as one reference, where it can be. */
  readonly reference: Word | undefined;
  /** Offers whose own reference it is. */
  readonly ownReference: Expression | undefined;
  readonly expression: Expression;
  readonly isShortened: boolean;
}

function eitherOf(sides: readonly (readonly Term[])[]): Clause {
  const terms = sides.flat();
  const either = (pick: (term: Term) => Expression): Expression =>
    anyOf(sides.map((side) => allOf(side.map(pick))));
  return {
    text: sides.map((side) => side.map(({ text }) => text).join(" ")).join(" or "),
    forms: terms.flatMap(({ forms }) => forms),
    meaning: [],
    expression: either(({ expression }) => expression),
    asTyped: either(({ asTyped }) => asTyped),
    weight: Math.min(...terms.map(({ weight }) => weight)),
    isHeld: sides.some((side) => side.every(({ isHeld }) => isHeld)),
  };
}

/** In `rolex submariner or omega seamaster` each side runs from its brand to the next `or`. */
function brandedFrom(terms: readonly Term[], brands: readonly Brand[]): number {
  const [first, second] = brands;
  const hasSides = first && second && terms[second.start - 1]?.key === "or" && first.end < second.start - 1;
  return hasSides ? first.start : terms.length;
}

/** The terms in runs that an `or` takes whole: a brand, a model's name, or words joined by hyphens. */
function runsOf(terms: readonly Term[], brands: readonly Brand[], { lexicon }: Vocabulary): Term[][] {
  const runs: Term[][] = [];
  const branded = brandedFrom(terms, brands);
  for (const [place, term] of terms.entries()) {
    const last = terms[place - 1];
    const goesOn =
      brands.some(({ start, end }) => start < place && place < end) ||
      (last &&
        term.forms.some(
          (form) => form !== term.key && form.includes(last.key) && last.forms.includes(form),
        )) ||
      (term.key !== "or" && last?.key !== "or" && (place > branded || lexicon.isName(last?.key, term.key)));
    if (goesOn) runs.at(-1)?.push(term);
    else runs.push([term]);
  }
  return runs;
}

/** Each group holds the sides of an `or`, or else a single run. */
function groupsOf(runs: readonly Term[][]): Term[][][] {
  const groups: Term[][][] = [];
  let isAlternative = false;
  for (const run of runs) {
    const needed = run.filter(({ key }) => !JOINING_WORDS.has(key));
    if (needed.length === 0) isAlternative ||= run[0]?.key === "or" && groups.length > 0;
    else {
      if (isAlternative) groups.at(-1)?.push(needed);
      else groups.push([needed]);
      isAlternative = false;
    }
  }
  return groups;
}

/** Undefined for text that holds no word. */
export function compileText(text: string, known: Vocabulary & BrandCandidates): TextQuery | undefined {
  const words = wordsAsked(text);
  if (words.length === 0) return undefined;
  const terms = termsOf(words.slice(0, MAX_QUERY_WORDS), known);
  const named = findBrands(terms, known);
  const groups = groupsOf(runsOf(terms, named, known));
  const needed = groups.flatMap((sides): Clause[] => (sides.length > 1 ? [eitherOf(sides)] : sides.flat()));
  // Words such as `the` are all that some titles have.
  const clauses = needed.length > 0 ? needed : terms;

  // In `rolex or speedmaster` another brand will do.
  const isOf = ({ start, end }: Brand, side: readonly Term[]): boolean =>
    terms.slice(start, end).some((term) => side.includes(term));
  const open = groups
    .filter((sides) => !sides.every((side) => named.some((brand) => isOf(brand, side))))
    .flat();
  const brands = named.filter((brand) => !open.some((side) => isOf(brand, side)));

  const purpose = terms.findIndex(({ key }, place) => place > 0 && ["for", "with", "in"].includes(key));
  const head = terms
    .slice(0, purpose === -1 ? undefined : purpose)
    .findLast((term) => clauses.includes(term) && !hasDigit(term.key));
  const reference = referenceIn(text);
  const isSize = !reference && terms.some(({ key }) => key.includes(POINT));
  const ownReference = hasDigit(text) && !isSize ? referenceTag(text) : undefined;
  const worded = ofBrands(allOf(clauses.map(({ expression }) => expression)), brands);
  const wholes = [
    ...(reference && terms.length > 1 ? [reference.expression] : []),
    ...(ownReference ? [ownReference] : []),
  ];
  return {
    terms,
    clauses,
    brands,
    head,
    reference,
    ownReference,
    expression: anyOf([worded, ...wholes]),
    isShortened: words.length > MAX_QUERY_WORDS,
  };
}
