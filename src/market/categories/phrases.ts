import { keyOf } from "../text/fold.ts";
import { inflectionsOf, wordsOf } from "../text/words.ts";
import { toChoice } from "./attributes.ts";
import type { AttributeDefinition } from "./definition.ts";
import type { Category } from "./registry.ts";

// The words by which people speak of a category's choices and booleans. Titles and requests are read with the same ones.

const MAX_PHRASE_WORDS = 4;

export interface Sense {
  readonly attribute: string;
  readonly value: string | true;
}

/** The words from `start` up to `end`. `Ceramic bezel` has no senses, and `full set` has two. */
export interface Mention {
  readonly start: number;
  readonly end: number;
  readonly senses: readonly Sense[];
  readonly isName?: boolean;
}

/** Each phrase is keyed by its words run together, so `rose gold`, `rose-gold` and `Roségold` are one. */
export interface Phrasebook {
  readonly senses: ReadonlyMap<string, readonly Sense[]>;
  /** The attributes that each noun can stand for. */
  readonly nouns: ReadonlyMap<string, readonly string[]>;
  readonly parts: ReadonlySet<string>;
  readonly synonyms: ReadonlyMap<string, string>;
  readonly brands: ReadonlySet<string>;
  /** Every word that the definition holds. */
  readonly words: ReadonlySet<string>;
}

function sensesOf(category: Category, name: string, attribute: AttributeDefinition): [string, Sense][] {
  if (attribute.type === "number") return [];
  if (attribute.type === "boolean") {
    const phrases = [name.replace(/^(has|is|with)_/, ""), ...(attribute.words ?? [])];
    return phrases.map((phrase) => [keyOf(phrase), { attribute: name, value: true }]);
  }
  const learned = Object.hasOwn(category.learned_values, name) ? category.learned_values[name] : undefined;
  const { aliases = {}, groups = {}, values = learned ?? [] } = attribute;
  return [...values, ...Object.entries(aliases).flat(), ...Object.keys(groups)].map((phrase) => [
    keyOf(phrase),
    { attribute: name, value: toChoice(phrase, attribute) },
  ]);
}

function nounsOf(name: string, attribute: AttributeDefinition): [string, string][] {
  if (attribute.type === "boolean") return [];
  const nouns = [...name.split("_"), ...(attribute.nouns ?? [])].map(keyOf);
  return nouns.flatMap(inflectionsOf).map((noun) => [noun, name]);
}

function grouped<Value>(entries: readonly (readonly [string, Value])[]): [string, Value[]][] {
  return [...Map.groupBy(entries, ([key]) => key)].map(([key, same]) => [
    key,
    same.map(([, value]) => value),
  ]);
}

function compile(category: Category): Phrasebook {
  const { names = [], parts = [], brands = [], synonyms } = category;
  const attributes = Object.entries(category.attributes);
  const senses = new Map([
    ...grouped(attributes.flatMap(([name, attribute]) => sensesOf(category, name, attribute))),
    ...names.map((name): [string, Sense[]] => [keyOf(name), []]),
  ]);
  return {
    senses,
    nouns: new Map(grouped(attributes.flatMap(([name, attribute]) => nounsOf(name, attribute)))),
    parts: new Set(parts.flatMap((part) => inflectionsOf(keyOf(part)))),
    synonyms: new Map(Object.entries(synonyms).map(([typed, meant]) => [wordsOf(typed).join(""), meant])),
    brands: new Set(brands.map((brand) => brandKeyOf(wordsOf(brand)))),
    words: new Set([
      ...senses.keys(),
      ...[...names, ...brands, ...Object.entries(synonyms).flat()].flatMap(wordsOf),
    ]),
  };
}

const phrasebooks = new WeakMap<Category, Phrasebook>();

export function phrasebookOf(category: Category): Phrasebook {
  const phrasebook = phrasebooks.get(category) ?? compile(category);
  phrasebooks.set(category, phrasebook);
  return phrasebook;
}

/** `A. Lange & Söhne` and `lange and sohne` are one brand. */
export function brandKeyOf(words: readonly string[]): string {
  return words.filter((word) => !["a", "and", "und", "et", "the"].includes(word)).join("");
}

/** A noun beside a value says what it is about. With none, it is about the first attribute that needs none. */
function interpret(keys: readonly string[], found: Mention, category: Category): Mention {
  const { start, end, senses } = found;
  const { nouns, parts } = phrasebookOf(category);
  const about = (noun: string | undefined): Sense | undefined =>
    senses.find(({ attribute }) => nouns.get(noun ?? "")?.includes(attribute));
  if (senses.every(({ value }) => value === true)) return found;
  const [following, preceding] = [about(keys[end]), about(keys[start - 1])];
  if (following) return { start, end: end + 1, senses: [following] };
  // In `blue or green dial` the one noun serves both.
  const shared = keys[end] === "or" ? (about(keys[end + 2]) ?? about(keys[end + 3])) : undefined;
  if (shared) return { start, end, senses: [shared] };
  if (parts.has(keys[end] ?? "")) return { start, end: end + 1, senses: [] };
  if (preceding) return { start: start - 1, end, senses: [preceding] };
  const standsAlone = ({ attribute }: Sense): boolean => {
    const definition = category.attributes[attribute];
    return !(definition?.type === "choice" && definition.needs_noun);
  };
  return { start, end, senses: senses.filter(standsAlone).slice(0, 1) };
}

/** The longest phrase at each place. An empty key stands where no phrase may run on. */
export function findMentions(keys: readonly string[], category: Category): Mention[] {
  const phrasebook = phrasebookOf(category);
  const mentions: Mention[] = [];
  for (let start = 0; start < keys.length; ) {
    let longest: Mention | undefined;
    let phrase = "";
    for (let end = start + 1; end <= start + MAX_PHRASE_WORDS && keys[end - 1]; end += 1) {
      phrase += keys[end - 1];
      const senses = phrasebook.senses.get(phrase);
      if (senses) longest = { start, end, senses, isName: senses.length === 0 };
    }
    // A noun that the last mention took is not this one's: in `blue dial steel` the dial is blue.
    const taken = mentions.at(-1)?.end === start ? keys.with(start - 1, "") : keys;
    const mention = longest && interpret(taken, longest, category);
    if (mention) mentions.push(mention);
    start = mention?.end ?? start + 1;
  }
  return mentions;
}
