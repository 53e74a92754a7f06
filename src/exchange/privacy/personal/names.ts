import { isCommonWord } from "../../products/english.ts";
import {
  ABOUT_PRODUCT,
  CUES,
  type Cue,
  GIFT_OCCASION,
  SELF_AFTER,
  SPEAKER_AFTER,
  SUBJECT_AFTER,
} from "./name-cues.ts";
import {
  NAME_LIKE_FUNCTION_WORDS,
  OCCASIONS,
  PARTICLES,
  RELATIONS,
  SURNAME_ENDING,
  THING_NAMES,
  TITLES,
  WORD_NAMES,
  WORD_SURNAMES,
  WORKS,
} from "./vocabulary.ts";
import {
  isBoundary,
  isEnglish,
  isFunctionWord,
  isGivenName,
  isProduct,
  isQuality,
  type Span,
  type Word,
  type Words,
} from "./words.ts";

const MAX_NAME_WORDS = 8;

/** How much a run of words looks like a name by itself. The less it does, the surer the cue that it needs. */
const Likeness = {
  /** Any word. */
  none: 0,
  /** "Hope", "Xolani": a word that is capitalized or not English. */
  possible: 1,
  /** "Jane", "Xolani Dube". */
  likely: 2,
  /** "Jane Okafor", "jane smith". */
  full: 3,
} as const;

interface Candidate {
  readonly from: number;
  readonly to: number;
  /** Without titles, initials and particles. */
  readonly parts: readonly Word[];
  readonly likeness: number;
}

const isInitial = ({ kind, key }: Word): boolean => kind === "word" && key.length === 1;
const isForeign = (word: Word): boolean => !isEnglish(word) && !isQuality(word) && !isProduct(word);
const isAcronym = ({ text, isCapitalized }: Word): boolean => isCapitalized && /^[A-Z]{2,4}$/.test(text);

function canStartName(words: Words, index: number): boolean {
  const word = words.at(index);
  if (word.kind !== "word" || RELATIONS.has(word.key) || OCCASIONS.has(word.key)) return false;
  if (isInitial(word)) {
    const isAbbreviation = words.at(index - 1).key === "." || words.at(index - 1).kind === "number";
    return (
      words.at(index + 1).key === "." &&
      !isAbbreviation &&
      (word.isCapitalized || !isEnglish(words.at(index + 2)))
    );
  }
  if (!isFunctionWord(word)) return true;
  const isMidSentence = words.at(index - 1).kind === "word";
  const next = words.at(index + 1);
  const hasSurname = WORD_SURNAMES.has(next.key) && (next.isCapitalized || !isCommonWord(next.key));
  if (WORD_NAMES.has(word.key) && hasSurname) return true;
  return NAME_LIKE_FUNCTION_WORDS.has(word.key) && word.isCapitalized && isMidSentence;
}

function continuesName(words: Words, index: number, first: Word): boolean {
  const word = words.at(index);
  if (word.kind !== "word") return false;
  const isLast = word.isPossessive || isBoundary(words.at(index + 1));
  if (isFunctionWord(word)) return NAME_LIKE_FUNCTION_WORDS.has(word.key) && word.isCapitalized && isLast;
  if (WORD_SURNAMES.has(word.key) && (isLast || word.isCapitalized)) return true;
  if (word.isCapitalized) return !isProduct(word) || (isLast && !isEnglish(word));
  if (isForeign(word)) return true;
  if (first.isCapitalized || isProduct(word) || isQuality(word)) return false;
  return isGivenName(word) || (isLast && !isCommonWord(word.key) && !/(?:s|ing|ed)$/.test(word.key));
}

/** The index after an initial and its full stop, or after a particle such as "van", if the name goes on there. */
function afterLink(words: Words, index: number, first: Word): number | undefined {
  const word = words.at(index);
  if (PARTICLES.has(word.key) && continuesName(words, index + 1, first)) return index + 1;
  if (PARTICLES.has(word.key) && PARTICLES.has(words.at(index + 1).key)) return index + 1;
  if (!isInitial(word)) return undefined;
  const next = words.at(index + 1).key === "." ? index + 2 : index + 1;
  const surname = words.at(next);
  if (!isFunctionWord(word)) return next > index + 1 && isBoundary(surname) ? index + 1 : next;
  // "A" and "I" are initials only between the parts of a name.
  const isSurname = word.isCapitalized ? surname.isCapitalized : !first.isCapitalized && isForeign(surname);
  return isSurname && continuesName(words, next, first) ? next : undefined;
}

function likenessOf(parts: readonly Word[], hasInitial: boolean): number {
  const [first] = parts;
  const last = parts.at(-1);
  if (!first || !last) return Likeness.none;
  const isGiven = (isGivenName(first) || WORD_NAMES.has(first.key)) && !isAcronym(first);
  const isThing = THING_NAMES.has(first.key) || isQuality(first);
  const isPlainlyGiven = isGiven && !isThing && (WORD_NAMES.has(first.key) || !isCommonWord(first.key));
  if (parts.length === 1) {
    if (isPlainlyGiven && (first.isCapitalized || !isEnglish(first))) return Likeness.likely;
    if (hasInitial && (first.isCapitalized || isForeign(first))) return Likeness.likely;
    // The dictionary lacks new words and misspelled ones, which their endings give away.
    const isUnknown = isForeign(first) && !/(?:ing|ed|ers|ists)$/.test(first.key);
    return (isGiven && !isQuality(first)) || first.isCapitalized || isUnknown
      ? Likeness.possible
      : Likeness.none;
  }
  const isCapitalized = first.isCapitalized && last.isCapitalized;
  const hasSurname = WORD_SURNAMES.has(last.key) || (isForeign(last) && !isAcronym(last));
  const isDescription =
    isThing && (isQuality(last) || THING_NAMES.has(last.key) || /^(?:glass|wood|deco)$/.test(last.key));
  if (isDescription || parts.slice(1, -1).some((part) => isEnglish(part) && !isGivenOrSurname(part))) {
    return isCapitalized ? Likeness.possible : Likeness.none;
  }
  if (isGiven && hasSurname && (isCapitalized || isPlainlyGiven || isGivenOrSurname(last)))
    return Likeness.full;
  if (isCapitalized && isPlainlyGiven && !isEnglish(first) && !isCommonWord(last.key) && !isQuality(last)) {
    return isAcronym(last) ? Likeness.likely : Likeness.full;
  }
  if (isForeign(first) && hasSurname && !isAcronym(first)) {
    const isMarked = hasInitial || isGivenName(last) || (isForeign(last) && SURNAME_ENDING.test(last.key));
    return isMarked && isCapitalized ? Likeness.full : Likeness.likely;
  }
  if (isPlainlyGiven || (isCapitalized && hasInitial)) return Likeness.likely;
  return isCapitalized || isGiven || parts.some(isForeign) ? Likeness.possible : Likeness.none;
}

/** The longest run of words from `from` that could be one name. */
function candidateAt(words: Words, from: number): Candidate | undefined {
  if (!canStartName(words, from)) return undefined;
  const hasTitle = TITLES.has(words.at(from).key);
  let to = hasTitle ? from + (words.at(from + 1).key === "." ? 2 : 1) : from;
  if (hasTitle && !canStartName(words, to)) return undefined;
  const first = words.at(to);
  const parts: Word[] = [];
  let hasInitial = false;
  while (to - from < MAX_NAME_WORDS && !parts.at(-1)?.isPossessive) {
    const next = afterLink(words, to, first);
    if (next === undefined && words.at(to) !== first && !continuesName(words, to, first)) break;
    if (next === undefined) parts.push(words.at(to));
    hasInitial ||= isInitial(words.at(to)) && next !== undefined;
    to = next ?? to + 1;
  }
  if (parts.length === 0) return undefined;
  const likeness = likenessOf(parts, hasInitial);
  const isTitled = hasTitle && (likeness > Likeness.none || WORD_SURNAMES.has(first.key));
  const isSurelyTitled =
    isTitled && !parts.some(isProduct) && (first.isCapitalized || !isCommonWord(first.key));
  return { from, to, parts, likeness: isSurelyTitled ? Likeness.full : likeness };
}

/** Whether the name describes a noun after it, as in "Vera Bradley bag". */
function isModifier(words: Words, { to, parts }: Candidate): boolean {
  if (parts.at(-1)?.isPossessive) return !GIFT_OCCASION.test(words.after(to));
  return !isBoundary(words.at(to)) || words.at(to).key === "&";
}

function isBrand(words: Words, { from, to, parts }: Candidate): boolean {
  const length = words.brandLength(from);
  // "Hamilton Okafor" is somebody, though Hamilton makes watches.
  return length > 0 && (length > 1 || to - from === 1 || !parts.every(isGivenOrSurname));
}

const isGivenOrSurname = (word: Word): boolean =>
  isGivenName(word) || WORD_SURNAMES.has(word.key) || SURNAME_ENDING.test(word.key);

function satisfies(words: Words, name: Candidate, cue: Cue): boolean {
  if (name.likeness < Likeness[cue.needs]) return false;
  if (cue.needs === "none") return true;
  if (cue.followedBy && !cue.followedBy.test(words.after(name.to))) return false;
  if (cue.followedBy) return !isBrand(words, name);
  const describesNext = isModifier(words, name) && (isBrand(words, name) || name.parts.some(isQuality));
  if (cue.isSure) return !describesNext && (name.likeness >= Likeness.likely || !name.parts.some(isProduct));
  return !isBrand(words, name) && !isModifier(words, name);
}

/** "Jane wants", "Jane here", "Jane's birthday". */
function spanByWhatFollows(words: Words, name: Candidate): Span | undefined {
  const { from, to, parts, likeness } = name;
  if (likeness === Likeness.none) return undefined;
  const previous = words.at(from - 1);
  if (/^(?:an?|the|my|our|this|that|his|her|their|your)$/.test(previous.key)) return undefined;
  const after = words.after(to);
  // A sentence's first word is capitalized whatever it is: "Kitchen needs a new tap".
  const isOrdinary = (word: Word): boolean => isEnglish(word) && !isGivenName(word);
  if (likeness === Likeness.possible && parts.length === 1 && parts.some(isOrdinary)) return undefined;
  if (parts.at(-1)?.isPossessive) {
    // A brand keeps its capitals to the end: "Dave's Killer Bread".
    const isOwner =
      likeness === Likeness.full || (likeness === Likeness.likely && words.at(from).isCapitalized);
    const ownsThing =
      isOwner && !words.at(to).isCapitalized && !isBrand(words, name) && !WORKS.has(words.at(to).key);
    return ownsThing || GIFT_OCCASION.test(after) ? [from, to] : undefined;
  }
  const opensClause = isBoundary(previous) || RELATIONS.has(previous.key);
  if (likeness < Likeness.likely && (!opensClause || isBrand(words, name))) return undefined;
  if (
    likeness >= Likeness.likely &&
    previous.kind === "mark" &&
    SPEAKER_AFTER.test(after) &&
    !isBrand(words, name)
  ) {
    return [from, to];
  }
  if (
    SELF_AFTER.test(after) &&
    (previous.kind === "mark" || /^(?:hi|hello|hey|its|is)$/.test(previous.key))
  ) {
    return [from, to + 1];
  }
  return SUBJECT_AFTER.test(after) ? [from, to] : undefined;
}

/** A name with no cue at all. It must stand free of the words that describe the product. */
function standsAlone(words: Words, name: Candidate, before: string): boolean {
  const { from, to, parts, likeness } = name;
  if (likeness < Likeness.likely || isBrand(words, name) || isModifier(words, name)) return false;
  const previous = words.at(from - 1);
  const isCapitalized = parts.every((part) => part.isCapitalized);
  const isClause = previous.kind === "mark" && words.at(to).kind === "mark";
  if (likeness === Likeness.likely) {
    const isAboutProduct = ABOUT_PRODUCT.test(before) || /^(?:with|and|[-&/+])$/.test(previous.key);
    const isName = isCapitalized && (parts.length > 1 || !parts.some(isEnglish));
    return isName && isBoundary(previous) && !isAboutProduct;
  }
  if (isClause) return true;
  if (ABOUT_PRODUCT.test(before) || isQuality(previous) || words.brandLength(from - 1) > 0) return false;
  if (isBoundary(previous))
    return isCapitalized || !parts.some((part) => isEnglish(part) && !isGivenOrSurname(part));
  return isCapitalized && (!previous.isCapitalized || from === 1) && previous.kind === "word";
}

/**
 * People's names, each with the words that only introduced it. Where the text names a product, a name needs a sure
 * cue, since most names there are brands and models.
 */
export function findNames(words: Words, namesProduct: boolean): Span[] {
  const spans: Span[] = [];
  const found = new Set<string>();
  const namesWork = words.all.some(({ key }) => WORKS.has(key));
  let previousEnd: number | undefined;

  function spanOf(name: Candidate): Span | undefined {
    const before = words.before(name.from);
    for (const cue of CUES) {
      if (name.likeness < Likeness[cue.needs] || (namesProduct && !cue.inProducts)) continue;
      const start = words.cueStart(cue.pattern, name.from, before);
      if (start === undefined || !satisfies(words, name, cue)) continue;
      const isCueSpent = cue.goesWithName && !name.parts.at(-1)?.isPossessive;
      return [isCueSpent ? start : name.from, name.to];
    }
    const isListed = previousEnd === name.from - 1 && /^(?:and|&|or)$/.test(words.at(name.from - 1).key);
    if (isListed && name.likeness >= Likeness.likely && !isModifier(words, name) && !isBrand(words, name)) {
      return [name.from - 1, name.to];
    }
    if (namesProduct && name.likeness < Likeness.full) return undefined;
    const followed = spanByWhatFollows(words, name);
    if (followed || namesProduct || namesWork) return followed;
    return standsAlone(words, name, before) ? [name.from, name.to] : undefined;
  }

  for (let index = 0; index < words.all.length; index++) {
    const name = candidateAt(words, index);
    if (!name) continue;
    const span = spanOf(name);
    if (span) {
      spans.push(span);
      for (const part of name.parts) if (part.isCapitalized || !isEnglish(part)) found.add(part.text);
      previousEnd = span[1];
      index = span[1] - 1;
    } else if (name.likeness === Likeness.full) {
      index = name.to - 1;
    } else {
      index += Math.max(0, words.brandLength(index) - 1);
    }
  }
  return found.size === 0 ? spans : [...spans, ...repeats(words, found)];
}

/** A name that was found once is known wherever else it stands, unless it is part of a brand there. */
function repeats(words: Words, found: ReadonlySet<string>): Span[] {
  const spans: Span[] = [];
  for (let index = 0; index < words.all.length; index++) {
    const word = words.at(index);
    const brandLength = words.brandLength(index);
    if (brandLength > 0) index += brandLength - 1;
    else if (found.has(word.isPossessive ? word.text.slice(0, -2) : word.text))
      spans.push([index, index + 1]);
  }
  return spans;
}
