import {
  ces,
  dan,
  deu,
  fin,
  fra,
  ind,
  ita,
  nld,
  nob,
  pol,
  por,
  ron,
  spa,
  swe,
  tgl,
  tur,
  vie,
} from "stopword";
import { list } from "../../core/text/list.ts";
import { TERMS } from "../extraction/lexicon.ts";
import { isEnglishWord } from "../products/english.ts";
import { kindNamed, NAMES } from "../products/kinds.ts";
import { stemOf, wordsOf } from "../products/stems.ts";
import { COMPOUND, FOREIGN_WORDS } from "./vocabulary/foreign-words.ts";

// A search is too short for a statistical detector, which takes any brand for some other language. So each word
// counts for English, for another language, or for neither, as a brand or a slip of the finger does.

function plain(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

const FUNCTION_WORDS = new Set(
  [ces, dan, deu, fin, fra, ind, ita, nld, nob, pol, por, ron, spa, swe, tgl, tur, vie]
    .flat()
    .concat(list("con sin del al los las unos unas sur aux"))
    .map(plain),
);

/** Endings and clusters that English words, and the brands made to sound like them, seldom have. */
const FOREIGN_SHAPE =
  /(?:ung|ungen|keit|heit|chen|aux|eurs|euses?|ieres?|iques|aires?|cion|ciones|dores|doras|ientos?|idad|idades|icos|icas|illas|illos|eros|eras|etas|arios|zione|zioni|aggio|atori|coes|acao|ijk|tjes?)$|[a-z]sch[a-z]{5}|[a-z]{16}/;

const SHOPPING_WORDS = new Set([
  ...[...TERMS].flatMap(([key, { kind }]) => (kind === "name" ? [] : key.split(" "))),
  ...NAMES.flatMap(({ stems }) => stems),
]);

const WORD = /(?<![\p{L}\p{M}\p{N}])[\p{L}\p{M}]+(?:['’]\p{L}+)?(?![\p{L}\p{M}\p{N}])/gu;
const OTHER_SCRIPT = /[^\P{L}\p{sc=Latin}\p{sc=Common}]{2}|\p{sc=Han}/u;

/** An English word, a brand or the name of a product. In lower case. */
export function isKnownWord(word: string): boolean {
  return isEnglishWord(word) || SHOPPING_WORDS.has(word) || SHOPPING_WORDS.has(stemOf(word));
}

type Evidence = "english" | "foreign" | "unknown" | "none";

function evidenceOf(written: string): Evidence {
  const word = plain(written).replace(/['’]s$/, "");
  const isAccented = /[^\0-\x7f’]/.test(written);
  if (word.length < 2) return "none";
  // "Für" is no fur.
  if (isAccented && FUNCTION_WORDS.has(word)) return "foreign";
  if (isKnownWord(word))
    return word.length > 2 && !(word.length === 3 && FUNCTION_WORDS.has(word)) ? "english" : "none";
  if (FUNCTION_WORDS.has(word)) return word.length > 2 ? "foreign" : "unknown";
  if (word.length < 4) return "none";
  return isAccented || FOREIGN_SHAPE.test(word) || /^(?:[dlj]|qu)['’]/.test(word) ? "foreign" : "unknown";
}

function sentencesOf(text: string): string[][] {
  return text
    .normalize("NFKC")
    .replace(/https?:\/\/\S+|\p{Cf}/gu, "")
    .split(/[.!?](?=\s)|\n/)
    .map((sentence) => sentence.match(WORD) ?? []);
}

function isSurelyForeign(written: string): boolean {
  const word = plain(written).replace("’", "'");
  if (isKnownWord(word)) return false;
  return (
    [/$/, /[se]$|(?<=e)n$/, /e[sn]$/].some((plural) => FOREIGN_WORDS.has(word.replace(plural, ""))) ||
    COMPOUND.test(word)
  );
}

function namesProduct(word = ""): boolean {
  return word.length > 3 && isEnglishWord(word.toLowerCase()) && kindNamed(wordsOf(word)) !== undefined;
}

function isForeignSentence(words: readonly string[], isExpected: boolean): boolean {
  if (words.some(isSurelyForeign)) return true;
  const evidence = words.map(evidenceOf);
  const count = (wanted: Evidence): number => evidence.filter((each) => each === wanted).length;
  const [english, foreign, unknown] = [count("english"), count("foreign"), count("unknown")];
  if (isExpected) return foreign + unknown > 0 && foreign + unknown >= english;
  // English borrows whole phrases, such as "crème brûlée", and then names the product itself.
  if (words.length <= 5 && namesProduct(words.at(-1))) return false;
  return foreign > 0 ? foreign + unknown > english : unknown >= 3 && unknown > 3 * english;
}

/** Whether any sentence is not English. Under a `locale` of another language, a word that is not known counts against it. */
export function isForeign(text: string, locale?: string): boolean {
  const isExpected = /^(?!en(?![a-z]))[a-z]{2}/i.test(locale ?? "");
  const sentences = sentencesOf(text);
  // A plain word that stands alone, as a fact's value does, may be any code or brand. It is judged with all the rest.
  const judged = sentences.filter((words) => words.length > 1 || /[^\0-\x7f]/.test(words.join()));
  return (
    OTHER_SCRIPT.test(text.normalize("NFKC")) ||
    [...judged, [...new Set(sentences.flat())]].some((words) => isForeignSentence(words, isExpected))
  );
}

/** Whether a sentence is foreign by its small words, and so not only by a name in it. */
export function hasForeignGrammar(text: string): boolean {
  const isSmall = (word: string): boolean =>
    isSurelyForeign(word) ||
    (/^\p{Ll}/u.test(word) && FUNCTION_WORDS.has(plain(word)) && evidenceOf(word) === "foreign");
  return sentencesOf(text).some((words) => words.some(isSmall) && isForeignSentence(words, false));
}
