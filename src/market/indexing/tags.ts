import type { SQL, SQLWrapper } from "drizzle-orm";
import { sql } from "drizzle-orm";
import { type Instant, SECOND_MS } from "../../core/clock.ts";
import { scaled } from "../../core/money.ts";
import { limitsOf, type NumberAttribute } from "../categories/definition.ts";
import { keyOf } from "../text/fold.ts";
import { unpadded } from "../text/words.ts";

// Filters are tokens in the index, so FTS5 intersects them with the text and no offer row is read to test one.
// Each holds an underscore, which no word of an offer or a query can.

export const EVERY_OFFER = "every_offer";
export const NO_OFFER = "no_offer";
export const UNPRICED = "no_price";

/** Held by an offer that says anything about the field. */
export function stated(field: string): string {
  return `has_${field}`;
}

export const PRICED = stated("price");

export function tag(field: string, key: string): string {
  return `${field}_${key}`;
}

function digitsTag(field: string, length: number, prefix: string): string {
  return `${field}_${length}_${prefix}`;
}

/** A whole number under its length and each of its prefixes: 2018 is among 4-digit numbers, 2…, 20…, 201…, 2018. */
export function numberTags(field: string, value: number): string[] {
  const digits = String(value);
  return Array.from({ length: digits.length + 1 }, (_, size) =>
    digitsTag(field, digits.length, digits.slice(0, size)),
  );
}

/** The fewest tags that cover exactly `low` to `high`: at most 18 for each digit, and a handful for round bounds. */
export function rangeTags(field: string, low: number, high: number): string[] {
  const tags: string[] = [];
  for (let first = low; first <= high; ) {
    const digits = String(first);
    // From 1000, one tag covers every number of that length.
    const isWholeLength =
      first === (digits.length === 1 ? 0 : 10 ** (digits.length - 1)) && 10 ** digits.length - 1 <= high;
    let free = isWholeLength ? digits.length : 0;
    while (free < digits.length - 1 && first % 10 ** (free + 1) === 0 && first + 10 ** (free + 1) - 1 <= high)
      free += 1;
    tags.push(digitsTag(field, digits.length, digits.slice(0, digits.length - free)));
    first = isWholeLength ? 10 ** free : first + 10 ** free;
  }
  return tags;
}

/** Held by an offer whose value for the attribute comes from its title. */
export function inferred(attribute: string): string {
  return `inferred_${attribute}`;
}

/** Held by an offer that has the word in its brand, model or attributes. Only the index by time has these. */
export function named(word: string): string {
  return `is_named_${word}`;
}

export function sellerTag(sellerId: string): string {
  return tag("seller", sellerId);
}

export const HELD = "is_held";

export const ACCESSORY = "is_accessory";

/** Offers that name no brand have the empty key, under which the catalog lists them. */
export const NO_BRAND = tag("brand", "");

export function referenceTag(reference: string): string {
  return tag("reference", unpadded(keyOf(reference)));
}

/** A number as its tags hold it: whole, and counted from its least value if that is below zero. */
export function indexedNumber(value: number, attribute: NumberAttribute): number {
  const { min, decimals } = limitsOf(attribute);
  return scaled(value, decimals) - Math.floor(scaled(Math.min(min, 0), decimals));
}

const EXPIRY_EPOCH_MS = Date.UTC(2025, 0);

/** An instant as the tags of `expires` hold it. */
export function indexedSecond(instant: Instant): number {
  return Math.max(Math.floor((Date.parse(instant) - EXPIRY_EPOCH_MS) / SECOND_MS), 0);
}

/** The `numberTags` of an instant's `indexedSecond`, for a column that only SQL writes. */
export function secondTagsInSql(field: string, instant: SQLWrapper): SQL {
  return sql`(select group_concat(${`${field}_`} || length(digits) || '_' || substr(digits, 1, size.value), ' ')
    from (select cast(unixepoch(${instant}) - cast(${EXPIRY_EPOCH_MS / SECOND_MS} as integer) as text) as digits), json_each('[0,1,2,3,4,5,6,7,8,9,10]') as size)`;
}
