import { type CountryCode, isValidPhoneNumber } from "libphonenumber-js/min";
import { Words } from "./words.ts";

/** The shortest phone number in common use. A sort code, which needs its label, is one digit shorter. */
const MIN_PHONE_DIGITS = 7;
/** From this length on, a number needs a reason to stay. Below it, it needs a reason to go. */
const LONG_NUMBER_DIGITS = 9;

const PERSONAL_LABEL =
  /\b(?:call|text|ring|reach|contact|phone|tel|telephone|telefon|telefono|tlf|mobile?|mob|ph|cell|cellphone|landline|handy|fax|whatsapp|viber|sms|dial|message me|(?:my|our|his|her|their|home|work) (?:number|no)|account|acct|konto|kontonummer|compte|cuenta|routing|sort code|iban|card|visa|mastercard|amex|ssn|social security|passport)(?:[\s.:#]+(?:me|us|him|her|back|on|at|is|no|nr|number))*[\s.:#]*$/i;
const PERSONAL_LABEL_AFTER = /^\s*(?:is my (?:number|phone|cell|mobile)|\((?:cell|mobile|home|work)\))/i;
const PRODUCT_LABEL =
  /\b(?:ref|reference|model|sku|mpn|part|item|article|art|ean|upc|gtin|isbn(?:-1[03])?|barcode|size|sizes)(?:[\s.:#]+(?:is|no|nr|number))*[\s.:#]*$/i;
const CURRENCY =
  "\\p{Sc}|\\b(?:kr|usd|eur|gbp|chf|nok|sek|dkk|jpy|inr|rs|idr|rp|krw|vnd|huf|czk|pln|cad|aud)\\b";
const PRICE_BEFORE = new RegExp(
  `(?:${CURRENCY}|\\b(?:under|below|over|budget(?: is| of)?|max|between|up to|around|about|than))[ .:]*$`,
  "iu",
);
const UNIT_AFTER = new RegExp(
  `^ ?(?:${CURRENCY}|(?:dollar|euro|pound|krone|kronor|yen|won|rupee|franc)|[cm]m\\b)`,
  "iu",
);

const CARD = /(?<!\d)(?:\d{15,}|\d{4}([ .-])\d{4}\1\d{4}\1\d{4}|\d{4}[ -]\d{6}[ -]\d{4})/;
const AMOUNT = /^[1-9](?:\d{0,2}(?:[ .]\d{3}){1,3}|\d{0,8})(?:\.\d\d)?$/;
const DATE = /^(?:(?:19|20)\d\d([-./])[01]?\d\1[0-3]?\d|[0-3]?\d([-./])[0-3]?\d\2(?:19|20)\d\d)$/;
/** Such as `56-5/8 - 59-5/8`. */
const FRACTIONS = /^(?:\d{1,3}[ -]\d{1,2}\/(?:2|4|8|16|32|64)(?:[ -]+|$)){1,3}$/;
const YEARS = /^(?:19|20)\d\d(?:[ /-]+(?:19|20)\d\d){1,2}$/;
/** Such as `311.30.42.30.01.005`. One that starts with 00 is a call abroad. */
const DOTTED_REFERENCE = /^(?!00)\d+(?:[./]\d+){2,}(?: \d{1,4})?$/;
/** Oris writes its references in digits and spaces alone, grouped as no phone or card number is. */
const SPACED_REFERENCE = /^01 \d{3} \d{4} \d{4}(?: ?- ?07(?: \d{1,3}){0,3})?$/;
/** Letters that continue a reference, unlike a word that merely lacks its space. */
const CODE_BEFORE = /(?:[A-Z][-./]?|\b[a-z])$/;
const CODE_AFTER = /^[-./]?(?:[A-Z](?![a-z])|[a-z]{1,2}\d)/;
const LOCAL_PHONE = /^[2-9]\d\d-\d{4}$|^\(\d{2,4}\) ?\d/;
/** Short numbers in the groups that people dial them in. Part numbers look the same, but stand beside a product. */
const GROUPED = /^(?:\d{2,4}[ -]){1,3}\d{2,6}$|^(?:\d\d\.){3}\d\d$/;
const CLAUSE_START = /(?:^|[,.;:!?(\n\uFFFF]|\b(?:at|on))\s*$/;
const CLAUSE_END = /^\s*(?:$|[,.;!?)\n\uFFFF]|(?:and|or|if|after|please|thanks)\b)/i;
/** One run of digits, perhaps with a measure after it. */
const PART_NUMBER = /^([1-9]\d{5,11})(?: \d{1,3}(?:[./]\d{1,2})?)?$/;
const MEASURE_AFTER = /^[ -]?(?:v|volts?|w|watts?|amps?|ah|in|inch|ft|mm|cm|oz|lbs?|gal|hp|pack)\b/i;

/** By length, the regions whose national phone numbers can pass for product references. */
const REGIONS_BY_DIGITS: Record<number, CountryCode[]> = {
  8: ["NO", "DK", "SG"],
  9: ["ES", "BE"],
  10: ["US", "FR", "BE", "CH", "NL", "AU", "IT"],
  11: ["US", "GB", "DE", "BR"],
  12: ["DE"],
};

export function digitsIn(text: string): number {
  return text.replace(/\D/g, "").length;
}

/** Whether a run of digits is a phone, card or account number, given the text on each side of it. */
export function isPersonalNumber(
  number: string,
  before: string,
  after: string,
  namesProduct: boolean,
): boolean {
  const digits = digitsIn(number);
  if (digits < MIN_PHONE_DIGITS - 1) return false;
  if (isPrice(number, before, after)) return false;
  if (PERSONAL_LABEL.test(before) || PERSONAL_LABEL_AFTER.test(after)) return true;
  if (digits < MIN_PHONE_DIGITS) return false;
  if (/^\(?\+/.test(number)) return true;
  if (CARD.test(number)) return true;
  if (isOrdinary(number, before, after) || isPartNumber(number, before, after)) return false;
  // Titles are full of references, so there a number needs a reason to go.
  if (namesProduct) return digits > LONG_NUMBER_DIGITS && /^[0(]/.test(number) && isPhone(number);
  if (DOTTED_REFERENCE.test(number)) return digits >= LONG_NUMBER_DIGITS && isPhone(number);
  if (GROUPED.test(number) && CLAUSE_START.test(before) && CLAUSE_END.test(after)) return true;
  return digits >= LONG_NUMBER_DIGITS || LOCAL_PHONE.test(number) || isPhone(number);
}

/** Unbroken digits after a brand or before a measure, unless they make a full phone number. */
function isPartNumber(number: string, before: string, after: string): boolean {
  const part = PART_NUMBER.exec(number)?.[1];
  if (part === undefined || (part.length > LONG_NUMBER_DIGITS && isPhone(part))) return false;
  if (part !== number && MEASURE_AFTER.test(after)) return true;
  const words = new Words(before);
  return [1, 2, 3].some((length) => words.brandLength(words.all.length - length) === length);
}

function isPhone(number: string): boolean {
  return REGIONS_BY_DIGITS[digitsIn(number)]?.some((region) => isValidPhoneNumber(number, region)) ?? false;
}

/** One amount or a rising pair of them, which either stands beside a currency or is round. */
function isPrice(number: string, before: string, after: string): boolean {
  const amounts = number.replace(/^\(/, "").split(/ ?- ?/);
  if (amounts.length > 2 || !amounts.every((amount) => AMOUNT.test(amount))) return false;
  if (PRICE_BEFORE.test(before) || UNIT_AFTER.test(after)) return true;
  return amounts.every((amount) => amount.endsWith(amounts.length === 2 ? "0" : "000"));
}

/** A date, years, a list of sizes or a product's reference. */
function isOrdinary(number: string, before: string, after: string): boolean {
  if (DATE.test(number) || FRACTIONS.test(number) || YEARS.test(number) || PRODUCT_LABEL.test(before))
    return true;
  const touchesLetters = CODE_BEFORE.test(before) || CODE_AFTER.test(after);
  return touchesLetters || SPACED_REFERENCE.test(number) || isSizes(number);
}

/** Such as `38 40 42 44` or `1920 x 1080`. */
function isSizes(number: string): boolean {
  const sizes = number.split(/ ?x ?|[ /-]+/i).map(Number);
  if (/x/i.test(number)) return sizes.length <= 3 && sizes.every((size) => size < 100_000);
  const rises = (size: number, index: number): boolean => {
    const step = size - (sizes[index - 1] ?? size - 1);
    return step > 0 && step <= 10;
  };
  return sizes.length > 2 && sizes.every(rises);
}
