import { isEnglishWord } from "../products/english.ts";
import { findHead } from "../products/head.ts";
import { stemsOf, wordsOf } from "../products/stems.ts";
import type { Term } from "./lexicon.ts";
import type { Phrase } from "./phrases.ts";

const MAX_CATEGORY_WORDS = 2;
const SEARCHED: readonly Term["kind"][] = ["word", "container", "feature", "brand", "use_case", "merchant"];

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

/** A model number or a participle ("sx620", "included") trails a noun and is not one. */
function canBeHead({ kind, value }: Term): boolean {
  return kind === "word" && !/\d|^.$|[a-z]{3}[^e]ed$|ble$|[^l]ly$/i.test(value);
}

/** "Looking for Ada Okafor" asks for a person or a place. */
function isProperName({ terms, hasArticle }: Phrase): boolean {
  const last = terms.findLast(canBeHead)?.value ?? "";
  return !hasArticle && /^\p{Lu}\p{Ll}+[^s]$/u.test(last) && !isEnglishWord(last.toLowerCase());
}

/** The first and last term of the name of a known kind of product, if the phrase has one for its head. */
export function knownNameIn(terms: readonly Term[]): { first: number; last: number } | undefined {
  const words = terms.flatMap(({ value }, index) => wordsOf(value).map((word) => ({ ...word, index })));
  const head = findHead(words, new Set(words.map(({ stem }) => stem)));
  if (!head) return undefined;
  const [first, last] = [words[head.start]?.index ?? 0, words[head.end - 1]?.index ?? 0];
  // Alone, "Vans" and "party" are a brand and an occasion.
  return first < last || isNoun(terms[last] as Term) ? { first, last } : knownNameIn(terms.slice(0, last));
}

/** English puts the head of a compound last, and the word before it narrows it: "shower cap". */
function compoundEndingAt(terms: readonly Term[], head: number, nameStart = head): Term[] {
  if (nameStart < head) return terms.slice(nameStart, head + 1);
  // A medicine cabinet mirror is no cabinet mirror for medicine.
  const narrower = knownNameIn(terms.slice(0, head));
  if (narrower?.last === head - 1 && narrower.first < narrower.last)
    return terms.slice(narrower.first, head + 1);
  const nearest = terms.slice(Math.max(head + 1 - MAX_CATEGORY_WORDS, 0), head + 1);
  const narrows = (term: Term): boolean =>
    term.kind === "use_case" || term.kind === "abstract" || (isNoun(term) && !/\d/.test(term.value));
  return nearest.slice(nearest.slice(0, -1).findLastIndex((term) => !narrows(term)) + 1);
}

export function productOf(phrase: Phrase): Product | undefined {
  const { terms } = phrase;
  const name = knownNameIn(terms);
  const lastNoun = terms.findLastIndex(canBeHead);
  // One more noun may be a part that the kinds lack, as in "toilet flapper". More than one describe.
  const head = !name || lastNoun === name.last + 1 ? lastNoun : name.last;
  const noun = terms[head];
  const isKnown = name !== undefined;
  const implied = terms.findLast((term) => term.product)?.product;
  if (implied && !isKnown && !/^[a-z]+[^sua]s$/.test(noun?.value ?? ""))
    return { phrase, words: implied.split(" "), terms: [], evidence: "brand" };
  if (!noun || (!isKnown && terms.at(-1)?.kind === "abstract")) return undefined;
  if (!isKnown && isProperName(phrase)) return undefined;
  // A capitalised word between a brand and a plain noun is a model: "Omega Speedmaster watch".
  const isModel = (term: Term): boolean =>
    terms.some(({ kind }) => kind === "brand") && /^\p{Lu}/u.test(term.value) && /^\p{Ll}/u.test(noun.value);
  const compound = compoundEndingAt(terms, head, name?.first).filter((term) => !isModel(term));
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
    inRole("opening").find(isDescribed) ??
    // The word of request may be mistyped.
    inRole("aside").find((product) => isNamed(product) && product.phrase.hasArticle && isDescribed(product))
  );
}

/** What a bare search such as "owl" or "mid century modern" is for, though nothing in it is known as a product. */
export function searchedFor(phrases: readonly Phrase[]): Product | undefined {
  const wanted = phrases.filter(({ strength }) => strength !== "excluded");
  const named = wanted.flatMap((phrase) => productOf(phrase) ?? []);
  const phrase = wanted.find(({ terms }) => terms.some(({ kind }) => SEARCHED.includes(kind)));
  if (named.length > 0 || !phrase || isProperName(phrase)) return named[0];
  const terms = phrase.terms.filter(({ kind }) => SEARCHED.includes(kind)).slice(-MAX_CATEGORY_WORDS);
  const words = terms.flatMap(({ value }) => value.toLowerCase().split(" "));
  return { phrase, words, terms, evidence: "grammar" };
}

/** "Shoes" and "trail running shoes" go on about running shoes. "Dress shoes" and "socks" do not. */
export function continues(category: string, { words, evidence, phrase }: Product): boolean {
  const earlier = stemsOf(category);
  const said = stemsOf(words.join(" "));
  const [was, is] = [category, words.join(" ")].map((text) => findHead(wordsOf(text))?.kind);
  const isRelated = was && is && (was === is || was.parents.includes(is) || is.parents.includes(was));
  // "Sneakers" for "shoes", and "couch" for "sofa". But after "furniture", a sofa is something new.
  if (isRelated && said.length === 1 && (!is.parents.includes(was) || was.label === "shoes")) return true;
  if (said.at(-1) === earlier.at(-1))
    return said.every((stem) => earlier.includes(stem)) || earlier.every((stem) => said.includes(stem));
  const isAskedFor = phrase.role === "asked" && (phrase.hasArticle || /s$/.test(words.at(-1) ?? ""));
  // A brand's name alone narrows the search, whatever else the brand makes.
  if (evidence === "brand") return !phrase.terms.some(({ kind, maker }) => maker || kind === "word");
  return evidence === "noun" ? phrase.strength === "preferred" && !phrase.hasArticle : !isAskedFor;
}
