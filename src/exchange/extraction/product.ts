import { lexicon, stemOf, type Term } from "./lexicon.ts";
import type { Phrase } from "./phrases.ts";

const MAX_CATEGORY_WORDS = 2;

/** The kind of thing that a phrase names. */
export interface Product {
  readonly phrase: Phrase;
  readonly words: readonly string[];
  /** The terms that the category accounts for. */
  readonly terms: readonly Term[];
  /** `brand` when the category is only what a brand is known for. */
  readonly evidence: "noun" | "brand" | "grammar";
}

function isNoun({ kind }: Term): boolean {
  return kind === "word" || kind === "container";
}

export function isKnownProduct(term: Term): boolean {
  return isNoun(term) && lexicon().products.has(stemOf(term.value));
}

/** A model number or a participle ("sx620", "included") trails a noun and is not one. */
function canBeHead(term: Term): boolean {
  return (
    isKnownProduct(term) || (term.kind === "word" && !/\d|^.$|[a-z]{3}[^e]ed$|ble$|[^l]ly$/i.test(term.value))
  );
}

/** English puts the head of a compound last, and the word before it narrows it: "shower cap". */
function compoundEndingAt(terms: readonly Term[], head: number): Term[] {
  const nearest = terms.slice(Math.max(head + 1 - MAX_CATEGORY_WORDS, 0), head + 1);
  const narrows = (term: Term): boolean =>
    term.kind === "use_case" || term.kind === "abstract" || (isNoun(term) && !/\d/.test(term.value));
  return nearest.slice(nearest.findLastIndex((term) => !narrows(term)) + 1);
}

export function productOf(phrase: Phrase): Product | undefined {
  const { terms } = phrase;
  const head = terms.findLastIndex(canBeHead);
  const noun = terms[head];
  const isKnown = noun !== undefined && isKnownProduct(noun);
  const implied = terms.findLast((term) => term.product)?.product;
  if (implied && !isKnown && !/^[a-z]+[^sua]s$/.test(noun?.value ?? ""))
    return { phrase, words: implied.split(" "), terms: [], evidence: "brand" };
  if (!noun || (!isKnown && terms.at(-1)?.kind === "abstract")) return undefined;
  // "Looking for Ada Okafor" asks for a person or a place.
  if (!isKnown && !phrase.hasArticle && /^\p{Lu}\p{Ll}+[^s]$/u.test(noun.value)) return undefined;
  // A capitalised word between a brand and a plain noun is a model: "Omega Speedmaster watch".
  const isModel = (term: Term): boolean =>
    terms.some(({ kind }) => kind === "brand") && /^\p{Lu}/u.test(term.value) && /^\p{Ll}/u.test(noun.value);
  const compound = compoundEndingAt(terms, head).filter((term) => !isModel(term));
  const words = compound.flatMap(({ value }) => value.toLowerCase().split(" "));
  return { phrase, words, terms: compound, evidence: isKnown ? "noun" : "grammar" };
}

/** The product that a message is about. `isShopping` says that it speaks of prices or of choosing. */
export function chooseProduct(phrases: readonly Phrase[], isShopping: boolean): Product | undefined {
  const wanted = phrases
    .filter(({ strength }) => strength !== "excluded")
    .flatMap((phrase) => productOf(phrase) ?? []);
  const inRole = (role: Phrase["role"]): Product[] => wanted.filter(({ phrase }) => phrase.role === role);
  const isNamed = ({ evidence }: Product): boolean => evidence === "noun";
  const isKnown = ({ evidence }: Product): boolean => evidence !== "grammar";
  const isDescribed = ({ phrase }: Product): boolean =>
    isShopping || phrase.terms.some(({ kind }) => kind === "feature" || kind === "size" || kind === "brand");
  return (
    inRole("asked").find(isNamed) ??
    inRole("asked")[0] ??
    inRole("opening").find(isNamed) ??
    inRole("opening").find(isKnown) ??
    (isShopping ? (inRole("aside").find(isKnown) ?? wanted.find(isKnown)) : undefined) ??
    inRole("opening").find(isDescribed)
  );
}

/** "Shoes" and "trail running shoes" go on about running shoes. "Dress shoes" and "socks" do not. */
export function continues(category: string, { words, evidence, phrase }: Product): boolean {
  const earlier = category.split(" ").map(stemOf);
  const said = words.map(stemOf);
  if (said.at(-1) === earlier.at(-1))
    return said.every((stem) => earlier.includes(stem)) || earlier.every((stem) => said.includes(stem));
  const isAskedFor = phrase.role === "asked" && (phrase.hasArticle || /s$/.test(words.at(-1) ?? ""));
  // A brand's name alone narrows the search, whatever else the brand makes.
  if (evidence === "brand") return !phrase.terms.some(({ kind, maker }) => maker || kind === "word");
  return evidence === "noun" ? phrase.strength === "preferred" && !phrase.hasArticle : !isAskedFor;
}
