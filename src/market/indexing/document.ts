import { type Attributes, typedAttributes } from "../categories/attributes.ts";
import { inferAttributes } from "../categories/infer.ts";
import { brandKeyOf } from "../categories/phrases.ts";
import { attributeOf, type Category } from "../categories/registry.ts";
import type { Facets, Offer, SearchDocument } from "../offers/tables.ts";
import { keyOf } from "../text/fold.ts";
import { type Column, columnOf } from "./column.ts";
import { COUNTED_FIELDS } from "./fields.ts";
import { headOf, isAccessory } from "./head.ts";
import { codesOf } from "./references.ts";
import {
  ACCESSORY,
  EVERY_OFFER,
  indexedNumber,
  indexedSecond,
  inferred,
  numberTags,
  PRICED,
  referenceTag,
  sellerTag,
  stated,
  tag,
  UNPRICED,
} from "./tags.ts";
import { brandTerm, namedTerm, nameTerm, newTerm } from "./vocabulary.ts";

/** More than any real title has, and few enough that made-up words cost little to list. */
const MAX_VOCABULARY_WORDS = 48;
const MAX_NAME_TERMS = 12;

export interface Indexed {
  readonly inferred_attributes: Attributes;
  readonly search_document: SearchDocument;
  readonly facets: Facets;
}

type Entries = readonly (readonly [string, Attributes[string] | undefined])[];

/** Attributes as words: a choice is its value, a number has its unit, and a boolean that is true is its name. */
function attributeTexts(entries: Entries, category: Category | undefined): string[] {
  return entries.flatMap(([name, value]) => {
    const attribute = attributeOf(category, name);
    if (typeof value === "number" && attribute?.type === "number")
      return [`${value} ${attribute.unit ?? ""}`];
    if (typeof value === "boolean") return value ? [name] : [];
    return value === undefined ? [] : [String(value)];
  });
}

function pairsIn({ words }: Column): [string, string][] {
  return words.slice(1).map((second, place) => [String(words[place]), second]);
}

function termsOf(brand: Column, model: Column, title: Column, ...attributes: Column[]): string[] {
  const words = new Set([brand, model, title, ...attributes].flatMap(({ vocabulary }) => vocabulary));
  const pairs = [
    ...[brand, model].flatMap(pairsIn).map(([first, second]) => nameTerm(first, second)),
    ...pairsIn(title).flatMap(([first, second]) => (first === "new" ? [newTerm(second)] : [])),
  ];
  return [
    EVERY_OFFER,
    ...(brand.words.length > 0 ? [brandTerm(brandKeyOf(brand.words))] : []),
    ...[...words].slice(0, MAX_VOCABULARY_WORDS),
    ...[...new Set([...brand.words, ...model.words])].slice(0, MAX_NAME_TERMS).map(namedTerm),
    ...[...new Set(pairs)].slice(0, MAX_NAME_TERMS),
  ];
}

function generalTags(offer: Offer): string[] {
  const head = headOf(offer.title ?? "");
  return [
    EVERY_OFFER,
    sellerTag(offer.seller_id),
    ...(offer.sale_ends_at === null ? [] : numberTags("sale_ends", indexedSecond(offer.sale_ends_at))),
    ...(offer.regular_price_minor === null ? [] : numberTags("regular_price", offer.regular_price_minor)),
    ...(offer.price_minor === null ? [UNPRICED] : [PRICED, ...numberTags("price", offer.price_minor)]),
    ...(offer.expires_at === null ? [] : numberTags("expires", indexedSecond(offer.expires_at))),
    ...(offer.reference === null ? [] : [referenceTag(offer.reference)]),
    ...(head ? [tag("head", head), ...(isAccessory(head) ? [ACCESSORY] : [])] : []),
  ];
}

/** What the index and the counters hold for an offer. It is stored with the offer, so SQL alone can list it. */
export function describeForSearch(offer: Offer, category: Category | undefined): Indexed {
  const inferred_attributes = inferAttributes(offer, category);
  const typed = typedAttributes(category, offer.attributes);
  const fields = { ...offer, brand: offer.brand ?? "", category: category?.slug ?? offer.category };
  const values = COUNTED_FIELDS.map((field): [string, unknown] => [field, fields[field as keyof Offer]]);
  const tags = [...generalTags(offer), ...Object.keys(inferred_attributes).map(inferred)];
  for (const [name, value] of [...typed, ...Object.entries(inferred_attributes)]) {
    const attribute = attributeOf(category, name);
    if (value === undefined) continue;
    tags.push(stated(name));
    if (attribute?.type === "number") tags.push(...numberTags(name, indexedNumber(Number(value), attribute)));
    else values.push([name, value]);
  }
  const facets = values.flatMap(([field, value]): [string, Facets[string]][] =>
    value === null ? [] : [[field, [keyOf(String(value)), String(value)]]],
  );

  const named = (text: string | null): Column => columnOf([text], { joinsWords: true });
  const [brand, model, title] = [named(offer.brand), named(offer.model), named(offer.title)];
  const given = Object.entries({
    ...offer.attributes,
    ...Object.fromEntries([...typed].filter(([, value]) => value !== undefined)),
  });
  const attributes = columnOf(attributeTexts(given, category));
  const inferredTexts = attributeTexts(Object.entries(inferred_attributes), category);
  const rest = columnOf([
    ...inferredTexts,
    offer.reference,
    offer.description,
    fields.category,
    offer.condition,
    offer.region,
    offer.locality,
  ]);
  return {
    inferred_attributes,
    search_document: {
      codes: codesOf(offer.title ?? "", offer.reference ?? "").join(" "),
      brand: brand.text,
      model: model.text,
      attributes: attributes.text,
      title: title.text,
      rest: rest.text,
      tags: [...tags, ...facets.map(([field, [key]]) => tag(field, key))].join(" "),
      defined_category: category?.key ?? "",
      terms: termsOf(brand, model, title, attributes, columnOf(inferredTexts)),
    },
    facets: Object.fromEntries(facets),
  };
}
