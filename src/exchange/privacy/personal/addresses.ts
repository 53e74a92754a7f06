import { isCommonWord } from "../../products/english.ts";
import {
  HOUSES,
  LEADING_STREET_TYPES,
  LOOSE_STREET_TYPES,
  MEASURES,
  PARTICLES,
  PLACE_WORDS,
  STREET_ENDING,
  STREET_TYPES,
  UNITS_OF_BUILDINGS,
  WORD_SURNAMES,
} from "./vocabulary.ts";
import {
  cue,
  GAP,
  isBoundary,
  isEnglish,
  isFunctionWord,
  isProduct,
  isQuality,
  type Span,
  type Word,
  type Words,
} from "./words.ts";

const MAX_ADDRESS_WORDS = 40;
const MAX_STREET_WORDS = 5;

const LABEL = cue(
  "(?:and )?(?:(?:my|our|the|his|her|their) )?(?:(?:home|work|shipping|delivery|billing|mailing|postal|street|new) )?(?<!(?:mac|ip|mail|email|web) )(?:address|addr|adresse)(?: is| :| -| =){1,2}(?: \\n)?",
);
const LEAD = cue(
  "(?:(?:and|please|to be) )?(?:ship|ships|shipped|shipping|send|sent|deliver|delivers|delivered|delivery|mail|mailed|post|posted|bring|dispatch|bill)(?: (?:it|them|this|these|everything|the order))?(?: to me| to us)? (?:to|at|:)(?: :)?",
  "(?:(?:i|we|im|i am|we are|who|she|he|they) )?(?:just )?(?:live|lives|living|reside|resides|stay|staying|located|based|moved|moving) (?:at|on|in|to)",
  "(?<=(?:ship|send|deliver|mail|post)(?: [\\w-]+){1,4} )to",
  "(?<=(?:house|home|place|office) )is",
  "(?:im|i am|we are|were|find me|drop it off|drop off|leave it) at",
  "(?<=(?:house|home|place|office|apartment|flat) )(?:is )?(?:at|on)",
  "(?<=drop(?: [\\w-]+){1,3} )(?:off )?at",
  "(?:my |our )?(?:address|addr|location :|destination :)",
);
const PREPOSITION = cue("(?:at|to|on|from|for|near)(?: the corner of)?", "the corner of");
const POSTCODE_LABEL = cue("(?:my )?(?:zip|zipcode|postcode|plz|(?:zip|post|postal|pin) code)(?: is| :)?");

const HOUSE_NUMBER = /^\d{1,6}[a-z]?(?:[-/]\d{1,4}[a-z]?){0,2}$/;
const ORDINAL = /^\d{1,3}(?:st|nd|rd|th)$/;
const BOX =
  /^(?:p (?:\. )?o (?:\. )?box|po box|pobox|post office box|postbox|postboks|postfach|postbus|apartado|psc) (?:# )?\d/;
const MILITARY = /^[adf]po (?:, )?a[aep] \d{5}/;
const APARTMENT = /^(?:(?:apt|apartment) (?:[.#] ){0,2}\d{1,4}[a-z]?|(?:suite|ste) (?:[.#] ){0,2}\d{3,4}) /;
/** The United Kingdom's and Canada's, which have two halves. */
const POSTCODE = /^(?:[a-z]{1,2}\d[a-z\d]? \d[abd-hjlnp-uw-z]{2}|[a-z]\d[a-z] \d[a-z]\d) /;
const STATE =
  /^(?:A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]|NSW|VIC|QLD)$/;
const ABBREVIATION =
  /^(?:[a-z]|st|rd|dr|ave?|avda|blvd|ln|ct|pl|sq|apt|ste|fl|bldg|no|nr|ul|al|os|jl|mt|\w*str)$/;

const isStreetType = ({ key }: Word): boolean => STREET_TYPES.has(key) || LOOSE_STREET_TYPES.has(key);

const isAddressWord = (word: Word): boolean =>
  isStreetType(word) ||
  [PLACE_WORDS, UNITS_OF_BUILDINGS, LEADING_STREET_TYPES].some((words) => words.has(word.key));

const isProperName = (word: Word): boolean =>
  word.kind === "word" &&
  !isFunctionWord(word) &&
  !isProduct(word) &&
  (word.isCapitalized || !isEnglish(word));

/** A number that is no price and measures nothing. */
function isAddressNumber(words: Words, index: number): boolean {
  const { kind, key } = words.at(index);
  const next = words.at(index + 1);
  if (kind !== "number" || /\p{Sc}/u.test(words.at(index - 1).key) || /^[%"\p{Sc}]/u.test(next.key))
    return false;
  const isDirection = next.key === "w" && words.at(index + 2).kind !== "mark";
  const isMeasure =
    MEASURES.has(next.key) && !isDirection && !(next.key === "in" && isProperName(words.at(index + 2)));
  return !isMeasure && !/^\d+\.\d/.test(key);
}

const isHouseNumber = (words: Words, index: number): boolean =>
  HOUSE_NUMBER.test(words.at(index).key) && isAddressNumber(words, index);

/** Whether the word is part of an address that has begun. */
function belongs(words: Words, index: number): boolean {
  const word = words.at(index);
  if (word.kind === "number") return isAddressNumber(words, index);
  if (word.kind === "mark") return word.key === GAP;
  if (isFunctionWord(word)) {
    const isCode = word.isCapitalized && /^[A-Z]{2}$/.test(word.text) && word.key !== "ok";
    return isCode
      ? words.at(index + 1).kind !== "word"
      : /^[a-z]{2} \d{5}\b/.test(words.keys(index, index + 2));
  }
  const next = words.at(index + 1);
  if (
    isProduct(next) &&
    !isAddressWord(next) &&
    !isStreetType(word) &&
    !word.isCapitalized &&
    !next.isCapitalized
  )
    return false;
  if (HOUSES.has(word.key) && next.key === ",") return true;
  if (isAddressWord(word) || PARTICLES.has(word.key) || word.key.length === 1) return true;
  // A town can be called "Bath", but a new line or sentence starts with a capital anyway.
  if (word.isCapitalized && !/^[.\n-]$/.test(words.at(index - 1).key)) return true;
  return isProperName(word) && (word.isCapitalized || !isQuality(word));
}

/** How many words at `index` join two parts of an address, or 0. */
function jointLength(words: Words, index: number): number {
  const word = words.at(index);
  const previous = words.at(index - 1);
  const next = words.at(index + 1);
  if (word.key === ".") {
    const isAbbreviated = ABBREVIATION.test(previous.key) || previous.kind === "number";
    const startsSentence = next.isCapitalized && isCommonWord(next.key) && !isAddressWord(next);
    return (isAbbreviated && !startsSentence) || UNITS_OF_BUILDINGS.has(next.key) ? 1 : 0;
  }
  if (word.kind === "mark") return /^[^!?;:\p{Sc}]$/u.test(word.key) ? 1 : 0;
  if (/^(?:and|of|in|on|at|near|the|do|no|an|am|a|i)$/.test(word.key)) {
    const isPlace =
      isProperName(next) || isAddressWord(next) || isFunctionWord(next) || PARTICLES.has(next.key);
    return (isPlace && word.key !== "i" && !isQuality(next)) || next.kind === "number" ? 1 : 0;
  }
  return 0;
}

function leadsToPostcode(words: Words, from: number): boolean {
  for (let index = from + 1; index <= from + MAX_STREET_WORDS; index++) {
    const word = words.at(index);
    if (word.kind === "number") {
      return (
        isAddressNumber(words, index) && (/^\d{5,6}$/.test(word.key) || POSTCODE.test(words.after(index)))
      );
    }
    if (isBoundary(word) && word.key !== ",") return false;
  }
  return false;
}

/** "orange, california", "salt lake city". */
function isBetweenPlaces(words: Words, index: number): boolean {
  const next = words.at(index + 1);
  const region = words.at(index + 2);
  const hasRegion = next.key === "," && isProperName(region) && words.brandLength(index + 2) === 0;
  return words.at(index - 1).key === "," && (PLACE_WORDS.has(next.key) || hasRegion);
}

/** An English word in lower case can still be a street or a town: "12 orchid road, bath, somerset". */
function isPlainPlace(words: Words, index: number): boolean {
  const word = words.at(index);
  if (word.kind !== "word" || isFunctionWord(word)) return false;
  const next = words.at(index + 1);
  if (isStreetType(next) || isStreetType(words.at(index + 2)) || UNITS_OF_BUILDINGS.has(next.key))
    return true;
  if (HOUSES.has(next.key) && words.at(index + 2).key === ",") return true;
  if (leadsToPostcode(words, index)) return true;
  if (isProduct(word) || isQuality(word)) return isBetweenPlaces(words, index);
  const isLowerCaseText = !words.at(index - 1).isCapitalized && !words.at(index - 2).isCapitalized;
  return isLowerCaseText && (isBoundary(next) || belongs(words, index + 1));
}

/** Where the address that goes on at `from` ends: after its town, postcode and country. */
function endOf(words: Words, from: number): number {
  let end = from;
  let open = 0;
  for (let index = from; index < from + MAX_ADDRESS_WORDS && index - end < 4; index++) {
    const { key } = words.at(index);
    const startsRequest = index > end && words.brandLength(index) > 0 && !isBoundary(words.at(index + 1));
    if (startsRequest && isProduct(words.at(index + words.brandLength(index)))) break;
    if (belongs(words, index) || isPlainPlace(words, index)) end = index + 1;
    else if (key === "(") open++;
    else if (key === ")" && open-- > 0 && end === index) end = index + 1;
    else if (jointLength(words, index) === 0) break;
  }
  return end;
}

/** "12 Oak Street", "350 5th Ave". */
function numberThenStreet(words: Words, from: number): number | undefined {
  // A house's number may have gone already, with a phone number before it.
  if (!isHouseNumber(words, from) && words.at(from).key !== GAP) return undefined;
  const first = words.at(from + 1).key === "," ? from + 2 : from + 1;
  let isNamed = true;
  for (let index = first; index <= first + MAX_STREET_WORDS; index++) {
    const word = words.at(index);
    const next = words.at(index + 1);
    if (word.key === "." && ABBREVIATION.test(words.at(index - 1).key)) continue;
    if (word.key === "the" && index === first && isStreetType(next) && isBoundary(words.at(index + 2)))
      continue;
    if (isStreetType(word) && (index > first || word.key === "broadway")) {
      const isClosed =
        isBoundary(next) || isAddressWord(next) || (belongs(words, index + 1) && !isEnglish(next));
      const standsFree = isBoundary(words.at(from - 1));
      const town = words.at(index + 2);
      const hasTown =
        next.key === "," && !isEnglish(town) && isProperName(town) && words.brandLength(index + 2) === 0;
      const isSure = STREET_TYPES.has(word.key)
        ? isClosed ||
          (isNamed && !isProduct(next) && (standsFree || word.key !== "road") && !next.isCapitalized)
        : isClosed && standsFree && (isNamed || hasTown);
      if (isSure) return index + 1;
    }
    if (isBoundary(word) || (word.kind === "number" && !ORDINAL.test(word.key))) return undefined;
    if (isProduct(word) && !isAddressWord(word)) return undefined;
    const isRare = (!isCommonWord(word.key) || WORD_SURNAMES.has(word.key)) && !word.key.includes("-");
    isNamed &&=
      isAddressWord(word) || ORDINAL.test(word.key) || ((isRare || isProperName(word)) && !isQuality(word));
  }
  return undefined;
}

/** "31 rue de la Paix", "Calle Mayor 5". */
function typeThenStreet(words: Words, from: number): number | undefined {
  const hasNumber = isHouseNumber(words, from);
  let index = from + (hasNumber ? 1 : 0);
  if (hasNumber && /^(?:,|bis|ter)$/.test(words.at(index).key)) index++;
  const type = words.at(index);
  const isCalle = type.key === "c" && words.at(index + 1).key === "/" && words.at(index + 2).key.length > 2;
  if (!isCalle && !LEADING_STREET_TYPES.has(type.key)) return undefined;
  const isAlsoEnglish =
    /^(?:c|via|place|route|plaza|avenue|boulevard|os|ul|av|bd|carrera|corso|strada)$/.test(type.key);
  const hasStop = words.at(index + 1).key === "." && type.key.length < 5;
  const first = index + (hasStop || isCalle ? 2 : 1);
  const isForeignName = (word: Word): boolean =>
    isProperName(word) && !isEnglish(word) && word.key.length > 3;
  if (words.brandLength(from - 1) > 0 || words.brandLength(first) > 0) return undefined;
  let isNamed = !isAlsoEnglish;
  for (index = first; index <= first + MAX_STREET_WORDS; index++) {
    const word = words.at(index);
    if (isHouseNumber(words, index) && index > first) {
      const next = words.at(index + 1);
      return isNamed && (isBoundary(next) || belongs(words, index + 1)) ? index + 1 : undefined;
    }
    if (word.key === "," && index > first) continue;
    if (word.kind !== "word" || isProduct(word) || (isFunctionWord(word) && word.key !== "do")) break;
    isNamed ||= isForeignName(word) || PARTICLES.has(word.key);
    if (
      hasNumber &&
      isNamed &&
      (!isAlsoEnglish || PARTICLES.has(word.key) || isBoundary(words.at(index + 1)))
    ) {
      return index + 1;
    }
  }
  return undefined;
}

/** "Hauptstraße 5", "Augsburger Str. 36", "Karl Johans gate 22". */
function streetThenNumber(words: Words, from: number): number | undefined {
  const word = words.at(from);
  if (word.kind !== "word") return undefined;
  const isType =
    (STREET_ENDING.test(word.key) && !isEnglish(word)) ||
    (/^(?:gate|ut|ter|tee|street)$/.test(word.key) &&
      isProperName(words.at(from - 1)) &&
      !isEnglish(words.at(from - 1)));
  if (!isType) return undefined;
  let index = from + 1;
  while (index < from + 4 && /^(?:[.:]|no|nr)$/.test(words.at(index).key)) index++;
  return isHouseNumber(words, index) && !isProduct(words.at(index + 1)) ? index + 1 : undefined;
}

/** A box, an apartment or a postcode, which tell an address by themselves. */
function partOfAddress(words: Words, from: number): number | undefined {
  const word = words.at(from);
  const next = words.at(from + 1);
  if (/^[a-z]+-(?:ku|shi|cho)$|^\d+-chome$/.test(word.key)) return from + 1;
  if (word.kind === "mark" || !words.all.slice(from, from + 7).some(({ kind }) => kind === "number"))
    return undefined;
  const after = words.after(from);
  const lengthOf = (found: string): number => found.trim().split(" ").length;
  const box = BOX.exec(after) ?? MILITARY.exec(after);
  if (box) return from + lengthOf(box[0]);
  const part = APARTMENT.exec(after) ?? POSTCODE.exec(after);
  if (part) {
    const end = from + lengthOf(part[0]);
    const isClosed = isBoundary(words.at(end)) || isHouseNumber(words, end) || isProperName(words.at(end));
    const isMeasure = /\d(?:[gtm]b|hz|ft|lb|hp|pt|qt|ah|st|nd|rd|th) $/.test(part[0]);
    return isClosed && !isMeasure && isAddressNumber(words, end - 1) ? end : undefined;
  }
  if (/^\d{4,5}(?:-\d{4})?$/.test(next.key) && STATE.test(word.text) && isAddressNumber(words, from + 1)) {
    const isAfterTown = words.at(from - 1).key === "," || isProperName(words.at(from - 1));
    const isZip = next.key.length >= 5 || word.text.length === 3;
    return isAfterTown && isZip && isBoundary(words.at(from + 2)) && words.brandLength(from - 1) === 0
      ? from + 2
      : undefined;
  }
  // "Pagari 18, 10133 Tallinn": a street of any name, before a postcode and its town.
  const hasPostcode = /^\S+ \d{1,4}[a-z]? , (?:\d{4,5}|\d\d-\d{3}|\d{3} \d\d) \p{L}/u.test(after);
  const town = words.at(from + (words.at(from + 4).kind === "number" ? 5 : 4));
  return hasPostcode &&
    isProperName(word) &&
    isProperName(town) &&
    !MEASURES.has(town.key) &&
    !isQuality(town)
    ? from + 4
    : undefined;
}

/** A line of nothing but numbers and names that are not English, with a postcode: "17 Jana Nerudy, Brno 60200". */
function addressLine(words: Words, from: number): number | undefined {
  if (!/^:?$/.test(words.at(from - 1).key) || !belongs(words, from)) return undefined;
  const end = endOf(words, from);
  const parts = words.all.slice(from, end);
  const numbers = parts.filter(({ key }) => HOUSE_NUMBER.test(key));
  const names = parts.filter((word) => isProperName(word) && !isEnglish(word));
  const describes = parts.some(
    (word, index) => isProduct(word) || isQuality(word) || words.brandLength(from + index) > 0,
  );
  const hasPostcode = numbers.some(({ key }) => /^\d{5,6}$/.test(key));
  return hasPostcode && numbers.length > 1 && names.length > 1 && !describes ? end : undefined;
}

/** Takes in what comes before the part that was recognized: a flat, a number, more of the street's name, a town. */
function startOf(words: Words, found: number, limit: number): number {
  let start = found;
  const takesNames = words.at(found).kind === "word" || !HOUSE_NUMBER.test(words.at(found).key);
  for (let index = found - 1; index >= Math.max(limit, found - 2 * MAX_STREET_WORDS); index--) {
    const word = words.at(index);
    const isUnit = UNITS_OF_BUILDINGS.has(word.key) || word.key === "no";
    const isNumber = isHouseNumber(words, index) && words.at(index - 1).key !== "size";
    const isName = takesNames && (isProperName(word) || PLACE_WORDS.has(word.key) || isStreetType(word));
    const isHouse =
      HOUSES.has(word.key) && words.at(index + 1).key === "," && !isBoundary(words.at(index - 1));
    if (isHouse && index > limit) return index - 1;
    const isOpening = index === 0 && isCommonWord(word.key) && !isAddressWord(word);
    if (isNumber && start > index + 1 && !isBoundary(words.at(index - 1))) {
      if (!belongs(words, index - 1) || words.brandLength(index - 1) > 0) break;
    }
    if (
      isUnit ||
      isNumber ||
      (takesNames && PARTICLES.has(word.key)) ||
      (isName && !isOpening && words.brandLength(index) === 0)
    )
      start = index;
    else if (start > index + 1 || !/^[,#]$/.test(word.key)) {
      if (word.key !== "." || !ABBREVIATION.test(words.at(index - 1).key)) break;
    }
  }
  return start;
}

/** After "ship to" or "Address:", a street needs no shape that Souk knows. */
function afterCue(words: Words, from: number, namesProduct: boolean): Span | undefined {
  if (!/^(?:to|at|on|in|is|address|zip|zipcode|postcode|plz|code|[:=\n-])$/.test(words.at(from - 1).key)) {
    return undefined;
  }
  const before = words.before(from);
  const postcode = words.cueStart(POSTCODE_LABEL, from, before);
  if (
    postcode !== undefined &&
    /\d{3}|^[a-z]{1,2}\d/.test(words.at(from).key) &&
    isAddressNumber(words, from)
  ) {
    return [postcode, endOf(words, from)];
  }
  const label = words.cueStart(LABEL, from, before);
  const start = label ?? (namesProduct ? undefined : words.cueStart(LEAD, from, before));
  if (start === undefined || (words.at(from).kind === "mark" && words.at(from).key !== GAP)) return undefined;
  const to = endOf(words, from);
  const parts = words.all.slice(from, to);
  const hasNumber = parts.some(({ kind, key }) => kind === "number" || key === GAP);
  const hasPlace = parts.some((word) => isProperName(word) || isAddressWord(word) || /^\d{5}/.test(word.key));
  const hasStreet = parts.some(
    (word, index) =>
      (index > 0 && isStreetType(word) && words.at(from - 1).key !== "address") ||
      (STREET_ENDING.test(word.key) && !isEnglish(word)),
  );
  const isDated = parts.some(({ key }) =>
    /^(?:\w+day|january|february|march|april|june|july|august|\w+ber)$/.test(key),
  );
  const isAddress =
    hasStreet || (hasPlace && (label !== undefined || (hasNumber && !(isDated && parts.length < 4))));
  return isAddress ? [start, to] : undefined;
}

/** Street addresses, each with its town and postcode and the words that only introduced it. */
export function findAddresses(words: Words, namesProduct: boolean): Span[] {
  const spans: Span[] = [];
  const hasNumber = words.all.some(({ kind, key }) => kind === "number" || key === GAP);

  function byShape(index: number): Span | undefined {
    const end =
      numberThenStreet(words, index) ??
      typeThenStreet(words, index) ??
      streetThenNumber(words, index) ??
      partOfAddress(words, index) ??
      (namesProduct ? undefined : addressLine(words, index));
    if (end === undefined) return undefined;
    const start = startOf(words, index, spans.at(-1)?.[1] ?? 0);
    const to = endOf(words, end);
    // A title's own words run on into what looks like a street: "Lego 10278 Sesame Street".
    if (namesProduct && !(isBoundary(words.at(start - 1)) && isBoundary(words.at(to)))) return undefined;
    const lead =
      words.cueStart(LABEL, start) ?? words.cueStart(LEAD, start) ?? words.cueStart(PREPOSITION, start);
    return [lead ?? start, to];
  }

  for (let index = 0; index < words.all.length; index++) {
    const span = afterCue(words, index, namesProduct) ?? (hasNumber ? byShape(index) : undefined);
    if (!span) continue;
    spans.push(span);
    index = Math.max(index, span[1] - 1);
  }
  return spans;
}
