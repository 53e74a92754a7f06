import { scaled } from "../../core/money.ts";
import { definitionOf } from "../categories/definitions.ts";
import type { Facets, Offer, SearchDocument } from "../offers/tables.ts";
import { FACET_NAMES, VALUE_FIELDS } from "./fields.ts";
import { EVERY_OFFER, numberTags, PRICED, stated, tag, UNPRICED } from "./tags.ts";
import {
  type Chunk,
  chunksOf,
  couldBeReference,
  hasDigit,
  isCjk,
  joinedForm,
  keyOf,
  tokensOf,
} from "./text.ts";
import { isSpellable } from "./vocabulary.ts";

/** Keeps a phrase from matching across a space between two runs of CJK. */
const GAP = "_";
const MAX_REFERENCE_CHUNKS = 8;
const MAX_REFERENCE_CHARACTERS = 40;

function column(...texts: (string | null)[]): string {
  const chunks = chunksOf(texts.join(" "));
  const words = chunks.map(
    (chunk) => chunk.map(tokensOf).join(" ") + (isCjk(chunk.at(-1) ?? "") ? ` ${GAP}` : ""),
  );
  return [...words, ...new Set(chunks.map(joinedForm))].join(" ");
}

/** Makers put letters before a number, and people leave them off: `Q3848420` is also `3848420`. */
function withAndWithoutLetters(code: string): string[] {
  return [code, code.replace(/^\D+(?=\d.{4})/, "")];
}

/** Each stretch of a title that might be a reference, unpunctuated: `Ref.01 752 7698` gives `017527698`. */
function referencesIn(chunks: readonly Chunk[]): string[] {
  return chunks.flatMap((chunk, start) => {
    const following = chunks.slice(start + 1, start + MAX_REFERENCE_CHUNKS);
    const stop = following.findIndex((next) => !next.some(couldBeReference));
    const tails = following.slice(0, stop === -1 ? undefined : stop).map((next) => next.join(""));
    const afterLabel = chunk.slice(Math.max(chunk.findIndex(hasDigit), 0));
    const heads = [chunk, afterLabel].filter(([first = ""]) => couldBeReference(first));
    return heads
      .flatMap((head) => ["", ...tails].map((_, count) => [...head, ...tails.slice(0, count)].join("")))
      .filter((code) => hasDigit(code) && code.length <= MAX_REFERENCE_CHARACTERS);
  });
}

function attributeTexts({ attributes }: Offer): string[] {
  return Object.entries(attributes).flatMap(([name, value]) => {
    if (typeof value === "boolean") return value ? [name] : [];
    return [String(value)];
  });
}

/** What the index and the counters hold for an offer. It is stored with the offer, so SQL alone can list it. */
export function describeForSearch(offer: Offer): { search_document: SearchDocument; facets: Facets } {
  const values = new Map<string, string>();
  const tags = [
    EVERY_OFFER,
    ...(offer.price_minor === null ? [UNPRICED] : [PRICED, ...numberTags("price", offer.price_minor)]),
    ...(["brand", "condition"] as const).filter((field) => offer[field] !== null).map(stated),
  ];
  for (const field of VALUE_FIELDS) {
    // Offers with no brand have a shelf of their own in the catalog, under the empty key.
    const value = field === "brand" ? (offer.brand ?? "") : offer[field];
    if (value !== null) values.set(field, value);
  }
  for (const [name, definition] of Object.entries(definitionOf(offer.category).attributes)) {
    const value = offer.attributes[name];
    if (value === undefined) continue;
    tags.push(stated(name));
    if (definition.type === "number")
      tags.push(...numberTags(name, scaled(Number(value), definition.decimals)));
    else values.set(name, String(value));
  }
  const keyed = [...values].map(([field, value]) => ({ field, value, key: keyOf(value) }));
  const codes = [...referencesIn(chunksOf(offer.title ?? "")), keyOf(offer.reference ?? "")];
  const named = {
    brand: column(offer.brand),
    model: column(offer.model),
    attributes: column(...attributeTexts(offer)),
    title: column(offer.title),
  };
  return {
    search_document: {
      codes: [...new Set(codes.flatMap(withAndWithoutLetters))].join(" "),
      ...named,
      words: [...new Set(Object.values(named).join(" ").split(" "))].filter(isSpellable),
      rest: column(
        offer.reference,
        offer.description,
        offer.category,
        offer.condition,
        offer.region,
        offer.locality,
      ),
      tags: [...tags, ...keyed.map(({ field, key }) => tag(field, key))].join(" "),
    },
    facets: Object.fromEntries(
      keyed
        .filter(({ field }) => FACET_NAMES.includes(field))
        .map(({ field, key, value }) => [field, [key, value]]),
    ),
  };
}
