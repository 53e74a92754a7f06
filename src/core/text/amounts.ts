import { CURRENCY_NAMES } from "./currencies.ts";
import { list } from "./list.ts";

/** A number in a message, which may or may not be a price. */
export interface Amount {
  readonly start: number;
  readonly end: number;
  readonly value: number;
  /** 1,000 for `1.5k`. */
  readonly scale: number;
  readonly currencyName: string | undefined;
}

const UNITS = list(`zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`);
const TENS = list("twenty thirty forty fifty sixty seventy eighty ninety");
const SCALES: Record<string, number> = {
  hundred: 100,
  k: 1e3,
  grand: 1e3,
  thousand: 1e3,
  lakh: 1e5,
  million: 1e6,
};

const SMALL = [...TENS, ...UNITS.toReversed()].join("|");
const SPELLED = `(?:${SMALL}|a(?= (?:hundred|thousand|grand|million))|hundred)(?:[ -](?:${SMALL}|(?:hundred|thousand)(?: and(?= (?:${SMALL})\\b))?)\\b){0,8}`;
const DIGITS = String.raw`\d{1,3}(?:[ ']\d{3}){1,3}(?!\d)(?:[.,]\d{1,2})?|\d{1,12}(?:[.,]\d{1,3}){0,4}`;
const NAMES = CURRENCY_NAMES.map((name) => name.replace("$", "\\$"));
const SIGNS = NAMES.filter((name) => name.length <= 4 && !/buck|quid|rand/.test(name));
const AMOUNT = new RegExp(
  `(?<![a-z\\d/#]|\\d[.,])(?:(${SIGNS.join("|")})\\.? ?)?(${DIGITS}|${SPELLED})(?:[.,]--?(?!\\d))?(?: ?(${Object.keys(SCALES).join("|")})\\b)?` +
    `(?: ?(${NAMES.join("|")})(?!\\d))?(?![a-z\\d%"/]|[.,]\\d)`,
  "gi",
);

/** A last group of one or two digits is the cents, whichever mark the writer's country uses. */
function readDigits(text: string): number {
  const [, whole = text, fraction = "0"] = /^(.*)[.,](\d{1,2})$/.exec(text) ?? [];
  return Number(`${whole.replace(/\D/g, "")}.${fraction}`);
}

function readSpelled(text: string): number {
  let thousands = 0;
  let rest = 0;
  for (const word of text.toLowerCase().split(/[ -]/)) {
    if (word === "thousand") [thousands, rest] = [rest * 1000, 0];
    else if (word === "hundred") rest = (rest || 1) * 100;
    else if (TENS.includes(word)) rest += (TENS.indexOf(word) + 2) * 10;
    else rest += word === "a" ? 1 : Math.max(UNITS.indexOf(word), 0);
  }
  return thousands + rest;
}

export function findAmounts(text: string): Amount[] {
  return [...text.matchAll(AMOUNT)].map(
    ({ 0: whole, 1: sign, 2: number = "", 3: scale = "", 4: name, index }) => ({
      start: index,
      end: index + whole.length,
      value: /^\d/.test(number) ? readDigits(number) : readSpelled(number),
      scale: SCALES[scale.toLowerCase()] ?? 1,
      currencyName: (name ?? sign)?.toLowerCase(),
    }),
  );
}
