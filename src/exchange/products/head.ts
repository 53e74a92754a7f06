import { distance } from "fastest-levenshtein";
import { list } from "../../core/text/list.ts";
import { isEnglishWord } from "./english.ts";
import { type Kind, kindNamed, lineageOf, NAMES, type Name, namesEndingAt } from "./kinds.ts";
import { isPlural, stemOf, type Word, wordsOf } from "./stems.ts";

/** Names of kinds that, after another noun and written just so, more likely describe it: "sofa cream", "shelf kitchen". */
const DESCRIPTIONS = new Set(
  list(`glass iron fabric paper cream chocolate coffee wine olive salmon mint charcoal butter honey caramel pepper walnut
    pecan almond champagne concrete cement brick clay resin wire rope chain plant flower tree grass fruit flannel fleece
    short flat top bottom weight wedge sheer tight thermal accent print display level spring heel slide stud brief drive
    record spirit figure screen block pull wheel leg drawer door handle key button zipper remote battery power water food
    home kitchen garden office baby party gaming camping fishing hunting golf cycling fitness gym exercise sport sports
    fashion beauty pet music media audio safety cleaning electrical diy tech wear art car truck van gps ram`),
);

/** How a product is sold, which says nothing of its kind. */
export const PACKAGING = new Set(
  list(`set kit pack bundle combo lot pair piece pc collection assortment system unit supply product good item equipment
    gear essential stuff replacement`).map(stemOf),
);

const PREPOSITIONS = new Set(list("for with without from to by that which in on at under over of like near"));

const namesByHead = new Map<string | undefined, Name[]>();
/** An outdoor light fixture is an outdoor light, since a light fixture is a light. */
const namesByWiderKind = new Map<Kind, Name[]>();
for (const name of NAMES.filter(({ stems, kind }) => stems.length > 1 && !kind.sensitiveClass)) {
  const head = name.stems.at(-1) ?? "";
  namesByHead.set(head, [...(namesByHead.get(head) ?? []), name]);
  const wider = kindNamed([{ text: head, stem: head }]);
  if (wider && lineageOf(name.kind).indexOf(wider) > 0)
    namesByWiderKind.set(wider, [...(namesByWiderKind.get(wider) ?? []), name]);
}

/** A product's name within a phrase. */
export interface Head {
  readonly kind: Kind;
  readonly start: number;
  readonly end: number;
}

/** The noun phrases of a text. A preposition ends one, unless it is inside a name: "chest of drawers". */
export function phrasesOf(text: string): Word[][] {
  return text.split(/[,;:!?()]|\.(?!\S)| - /).flatMap((clause) => {
    const words = wordsOf(clause);
    const phrases: Word[][] = [[]];
    for (const [index, word] of words.entries()) {
      const isNamed = (end: number): boolean =>
        end <= words.length && namesEndingAt(words, end).some(({ start }) => start < index);
      // "30 in vanity" is inches.
      const isInches = word.text === "in" && /\d$/.test(words[index - 1]?.text ?? "");
      const ends =
        PREPOSITIONS.has(word.text) && !isInches && ![1, 2, 3].some((more) => isNamed(index + more));
      if (ends) phrases.push([]);
      else phrases.at(-1)?.push(word);
    }
    return phrases.filter((phrase) => phrase.length > 0);
  });
}

const SLIP_LETTERS = 8;
const longNames = NAMES.filter(
  ({ stems, kind }) => stems.length === 1 && !kind.sensitiveClass && String(stems[0]).length >= SLIP_LETTERS,
);

/** A word that is not English, and one letter away from a kind's name, is that name: "chandalier". */
function respelled(word: Word): Word {
  const { text, stem } = word;
  if (stem.length < SLIP_LETTERS || isEnglishWord(text) || kindNamed([word])) return word;
  const meant = longNames.find(
    ({ stems: [name = ""] }) =>
      name[0] === stem[0] && Math.abs(name.length - stem.length) <= 1 && distance(name, stem) === 1,
  );
  return meant ? { text: meant.text, stem: String(meant.stems[0]) } : word;
}

/** A name's words may stand apart, as in "comforter king set", or elsewhere in the request. */
function headEndingAt(words: readonly Word[], end: number, said: ReadonlySet<string>): Head | undefined {
  const [adjacent] = namesEndingAt(words, end);
  const start = adjacent?.start ?? end - 1;
  const [apart] = [
    ...((start === end - 1 && namesByHead.get(words[start]?.stem)) || []),
    ...((adjacent && namesByWiderKind.get(adjacent.kind)) || []),
  ]
    .filter(({ stems }) => stems.slice(0, -1).every((stem) => said.has(stem)))
    .sort((left, right) => right.stems.length - left.stems.length);
  const kind = apart?.kind ?? adjacent?.kind;
  return kind && { kind, start, end };
}

/** English puts the head of a compound last. `said` has the stems that may narrow it. */
export function findHead(words: readonly Word[], said: ReadonlySet<string> = new Set()): Head | undefined {
  return headAsWritten(words, said) ?? headAsWritten(words.map(respelled), said);
}

function headAsWritten(words: readonly Word[], said: ReadonlySet<string>): Head | undefined {
  let weak: Head | undefined;
  for (const [index, { text, stem }] of [...words.entries()].reverse()) {
    const head = headEndingAt(words, index + 1, said);
    if (head && (head.start < index || !DESCRIPTIONS.has(text))) return head;
    weak ??= head;
    // A plural is a noun, so what stands before it only narrows it: "sofa grommets" are no sofa.
    if (
      !head &&
      isPlural(words[index]) &&
      isEnglishWord(text) &&
      !PACKAGING.has(stem) &&
      !isCount(words[index - 1])
    )
      break;
  }
  return weak;
}

/** In "6 seats", the plural describes. */
function isCount(word: Word | undefined): boolean {
  return /^\d+$/.test(word?.text ?? "");
}
