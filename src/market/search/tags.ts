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
  function cover(length: number, prefix: string): string[] {
    const smallestOfLength = length === 1 ? 0 : 10 ** (length - 1);
    const first = Math.max(Number(prefix.padEnd(length, "0")), smallestOfLength);
    const last = Number(prefix.padEnd(length, "9"));
    if (last < Math.max(low, first) || first > high) return [];
    if (low <= first && last <= high) return [digitsTag(field, length, prefix)];
    return [..."0123456789"].flatMap((digit) => cover(length, prefix + digit));
  }
  return low > high ? [] : [...String(high)].flatMap((_, index) => cover(index + 1, ""));
}
