import { list } from "../../core/text/list.ts";
import { COLORS, JOINING_WORDS, singularOf, wordsOf } from "../text/words.ts";

// English puts the thing itself last, before any `for` or `with`: a "phone case" and a "case for phones" are cases.

const AFTER_THE_THING = / (?:with|for|fits|on|in(?!\.)) |, | [-–|] | ?\(/i;

/** Words that trail the thing and are not it. */
const TRAILERS = new Set([
  ...COLORS,
  ...JOINING_WORDS,
  ...list("new used pack set piece pcs count only discontinued"),
]);

/** Things that are mostly sold to go with something else. */
const ACCESSORIES = new Set(
  list(`accessory adapter adaptor attachment bag band battery bracket cable cartridge case charger cord cover decal
  filter holder holster lanyard liner mount part pouch protector refill remote replacement skin sleeve stand sticker strap`),
);

/** What a title is about, in the singular. */
export function headOf(title: string): string | undefined {
  const main = title.split(AFTER_THE_THING).find((part) => /\p{L}{3}/u.test(part));
  const noun = wordsOf(main ?? "").findLast((word) => /^\p{L}{3,}$/u.test(word) && !TRAILERS.has(word));
  return noun && singularOf(noun);
}

export function isAccessory(noun: string): boolean {
  return ACCESSORIES.has(singularOf(noun));
}
