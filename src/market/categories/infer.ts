import { list } from "../../core/text/list.ts";
import { fold } from "../text/fold.ts";
import { measureIn, shortUnit } from "../text/measures.ts";
import { NEGATIONS, wordsOf } from "../text/words.ts";
import { type Attributes, fitsNumber, narrowest, typedAttributes } from "./attributes.ts";
import { isYear, limitsOf } from "./definition.ts";
import { findMentions, type Mention, phrasebookOf } from "./phrases.ts";
import type { Category } from "./registry.ts";

// What a title says of the attributes that its seller left blank. A title that says two things says nothing.

const oneOf = (words: string): RegExp => new RegExp(`^(?:${list(words).join("|")})$`);

const MINOR_WORDS = oneOf(
  "a an the any its original orig originale de di der die das or nor and oder und noch o ni ou et e",
);
const ABSENCE = "(?:not (?:included|available|present)|missing|lost|fehlt|fehlen)";
/** What follows a thing that is absent. After a pause it must stand alone: `box, missing papers` has a box. */
const ABSENT = new RegExp(`^(?:(?:is|are|were) )?${ABSENCE}|^(?:, )?(?:${ABSENCE}|no|none|nein)(?: ,|$)`);

const DATES_IT = oneOf("year from circa ca c made jahr baujahr bj aus von um anno del annee vers ano");
const NOT_ITS_DATE =
  oneOf(`ref reference referenz cal caliber calibre kaliber no nr of limited until till bis since
  service serviced revision revised overhauled warranty garantie`);
const NOT_A_DATE = oneOf("pieces pcs piece stuck stk units ex examples service serviced edition");
/** An earlier year in a title is as often part of a name, such as Luminor 1950, so it needs a word that dates it. */
const EARLIEST_PLAIN_YEAR = 1980;

/** What is read of an offer. */
export interface Listing {
  readonly title: string | null;
  readonly brand: string | null;
  readonly model: string | null;
  readonly reference: string | null;
  readonly attributes: Attributes;
  readonly updated_at: string;
}

type Statement = readonly [attribute: string, value: Attributes[string]];

/** Punctuation that ends a thought is an empty key. One also ends in `Box: No Papers: Yes`. */
function keysOf(title: string): string[] {
  const pieces =
    fold(title)
      .replace(/\bw\/o\b/g, "without")
      .replace(/: ?no(?= \p{L}+ ?:)/gu, "$&,")
      .match(/[\p{L}\p{N}\p{M}]+|[,;|()\n]|\s[-–]\s/gu) ?? [];
  return pieces.map((piece) => (/[\p{L}\p{N}]/u.test(piece) ? piece : ""));
}

/** In `no box or papers` the one word denies both, and in `box and papers not included` too. */
function deniedAmong(mentions: readonly Mention[], keys: readonly string[]): Set<Mention> {
  const between = (from: number, to: number): string[] =>
    keys.slice(from, to).filter((key) => !MINOR_WORDS.test(key));
  const isBoolean = (mention: Mention | undefined): mention is Mention => mention?.senses[0]?.value === true;
  const lists: Mention[][] = [];
  for (const mention of mentions) {
    const last = lists.at(-1)?.at(-1);
    if (isBoolean(last) && isBoolean(mention) && between(last.end, mention.start).length === 0)
      lists.at(-1)?.push(mention);
    else lists.push([mention]);
  }
  const isDenied = (joined: readonly Mention[]): boolean => {
    const [start, end] = [joined[0]?.start ?? 0, joined.at(-1)?.end ?? 0];
    const lead = between(Math.max(start - 3, 0), start).at(-1) ?? "";
    const sequel = keys
      .slice(end, end + 4)
      .map((key) => key || ",")
      .join(" ");
    return NEGATIONS.has(lead) || ["not", "non", "missing"].includes(lead) || ABSENT.test(sequel);
  };
  return new Set(lists.filter(isDenied).flat());
}

function choicesIn(title: string, category: Category): Statement[] {
  const keys = keysOf(title);
  const mentions = findMentions(keys, category);
  const denied = deniedAmong(mentions, keys);
  return mentions.flatMap((mention) =>
    mention.senses.flatMap(({ attribute, value }): Statement[] => {
      if (!denied.has(mention)) return [[attribute, value]];
      // `Not a full set` does not say which part is lacking.
      const isOneThing = value === true && mention.senses.every((sense) => sense.attribute === attribute);
      return isOneThing ? [[attribute, false]] : [];
    }),
  );
}

function yearsIn(words: readonly string[], listing: Listing): number[] {
  const named = wordsOf([listing.brand, listing.model, listing.reference].join(" "));
  const latest = Number.parseInt(listing.updated_at, 10) + 1;
  return words.flatMap((word, place) => {
    const [before = "", after = ""] = [words[place - 1], words[place + 1]];
    if (!/^(19|20)\d\d$/.test(word) || named.includes(word) || Number(word) > latest) return [];
    if (NOT_ITS_DATE.test(before) || NOT_A_DATE.test(after)) return [];
    return Number(word) >= EARLIEST_PLAIN_YEAR || DATES_IT.test(before) ? [Number(word)] : [];
  });
}

function numbersIn(listing: Listing, category: Category): Statement[] {
  // A group of digits inside a reference, such as 03.2040.400, is no year.
  const words = wordsOf((listing.title ?? "").replace(/\S*\d[./-]\d{4}[./-]\S*|\b\d{4}[./-]\d{3}\S*/g, " "));
  const { nouns, parts } = phrasebookOf(category);
  const numbers = Object.entries(category.attributes).flatMap(([name, attribute]) =>
    attribute.type === "number" ? [{ name, attribute, unit: shortUnit(fold(attribute.unit ?? "")) }] : [],
  );
  return numbers.flatMap(({ name, attribute, unit }) => {
    const isAlone = numbers.every((other) => other.name === name || other.unit !== unit);
    const measures = words.flatMap((word, place) => {
      const measure = measureIn(word);
      if (!measure || !unit || (measure.unit ?? words[place + 1]) !== unit) return [];
      const [before = "", after = ""] = [words[place - 1], words[place + (measure.unit ? 1 : 2)]];
      const isNamed = [before, after].some((noun) => noun !== unit && nouns.get(noun)?.includes(name));
      return isNamed || (isAlone && !parts.has(after)) ? [measure.value] : [];
    });
    // Words keep no sign, and in a title a hyphen is as often a dash.
    if (limitsOf(attribute).min < 0) return [];
    const values = isYear(name) ? yearsIn(words, listing) : measures;
    return values.filter((value) => fitsNumber(value, attribute)).map((value): Statement => [name, value]);
  });
}

export function inferAttributes(listing: Listing, category: Category | undefined): Attributes {
  if (!category || !listing.title) return {};
  const given = typedAttributes(category, listing.attributes);
  const statements = [...choicesIn(listing.title, category), ...numbersIn(listing, category)];
  const inferred = [...Map.groupBy(statements, ([name]) => name)].flatMap(([name, same]) => {
    const attribute = category.attributes[name];
    const values = same.map(([, value]) => value);
    const distinct =
      attribute?.type === "choice" ? narrowest(values.map(String), attribute) : [...new Set(values)];
    return distinct.length === 1 && !given.has(name) ? [[name, distinct[0]]] : [];
  });
  return Object.fromEntries(inferred);
}
