import { type Amount, findAmounts } from "../../../core/text/amounts.ts";
import { list } from "../../../core/text/list.ts";
import { shortUnit, UNIT } from "../../text/measures.ts";

// Numbers that words make into limits. What a limit is on may depend on the category, which is known only later.

/** How far from a number its cues are looked for, which keeps the work linear. */
const REACH = 48;

export interface Bound {
  readonly start: number;
  readonly end: number;
  readonly min?: number;
  readonly max?: number;
  /** `number` is a price, unless the words around it name an attribute. A `size` is never one. */
  readonly of: "price" | "year" | "measure" | "number" | "size";
  readonly currencyName?: string;
  readonly unit?: string;
  /** Its cue is also found in names, as `max` is in `20 V Max`. */
  readonly isDoubtful: boolean;
  /** It is what the buyer does not want, which no pair of bounds can say. */
  readonly isDenied?: boolean;
}

interface Quantity extends Amount {
  readonly text: string;
  readonly unit?: string;
}

const anyOf = (words: string): string => list(words).join("|");

const UPPER =
  anyOf(`under below less_th[ae]n lower_than cheaper_than smaller_than shorter_than lighter_than up_?to at_most within
  unter weniger_als höchstens bis(?:_zu)? moins_de jusqu'?à sous meno_di fino_a sotto(?:_i)? menos_de hasta <=? ≤`);
const LOWER =
  anyOf(`over above more_th[ae]n higher_than greater_than bigger_than larger_than longer_than exceed(?:ing)? at_least
  starting_(?:at|from) über ueber mehr_als mindestens ab plus_de au_moins à_partir_de oltre più_di almeno más_de desde >=? ≥`);
const NEAR = anyOf(
  String.raw`around about roughly approx(?:imately|\.)? circa ca\.? etwa um(?:_die)? environ ~`,
);
const BETWEEN = anyOf("between zwischen entre tra");

const CUE_BEFORE = new RegExp(
  `(?<!\\p{L})(?:(?<negation>no|not|nothing|never|nicht|[a-z]{2,6}n'?t) (?:(?:want|to|go|going|be|spend|pay|cost|it|anything) ){0,4})?` +
    `(?:(?<upper>${UPPER})|(?<lower>${LOWER})|(?<max>max(?:imum|imal|\\.)?(?: of)?|sub)|(?<min>min(?:imum|\\.)?(?: of)?)|(?<near>${NEAR})|(?<between>${BETWEEN})` +
    `|(?<before>pre|before|older than|earlier than|prior to|vor|avant|prima del|antes de)|(?<after>post|after|newer than|later than|nach|après|dopo il)` +
    `|(?<since>since|seit|depuis)|(?<until>until|till|through)|(?<from>from|von|aus|de|dal?)|(?<of>(?:made|built|produced) in|in|year|baujahr))` +
    `(?: the| den| des années)?[ :-]?(?:(?:${NEAR}) ?)?$`,
  "u",
);
const CUE_AFTER = new RegExp(
  `^ ?(?:(?<upper>(?:or|and|oder) (?:less|under|below|lower|cheaper|smaller|shorter|lighter|weniger|kleiner)|at most|tops|budget)|(?<max>max(?:imum|imal)?\\.?)` +
    `|(?<lower>(?:or|and|oder) (?:more|above|over|up|higher|larger|bigger|longer|mehr|größer)|at least|minimum|\\+)|(?<near>or so|-?ish)` +
    `|(?<since>(?:or|and|oder) (?:newer|later|younger|after|neuer|jünger)|onwards?|in poi|en adelante|ou plus récente?)|(?<until>(?:or|and|oder) (?:older|earlier|before|älter)))(?![\\p{L}\\d])`,
  "u",
);
/** In `over 100 and under 500`, the `and under` belongs to the second number. */
const NEXT_BOUND =
  /^ (?:and|or|oder) (?:under|below|above|over|up to|before|after|\p{L}+ than) (?:\p{Sc}|[a-z]{3} )?\d/u;
const PRICE_WORD =
  /(?<!\p{L})(?:budget|price[ds]?|preis|prix|costs?|costing|spend|pay|afford)(?: (?:is|of|to|von|de|range|limit|should|would|must|be|only|at)(?!\p{L})|:){0,4} ?$/u;
const JOINT = /^ ?(?:-|to|bis|à|a|~|(?<and>and|und|et|e|y)) ?$/u;
const MEASURE = new RegExp(
  String.raw`(?<![\p{L}\d/]|\d[.,])(\d{1,3}(?:,\d{3})+|\d{1,9}(?:[.,]\d{1,2})?)[ -]?(?!in (?:\p{L}{2}))(${UNIT})`,
  "gu",
);
const DECADE =
  /(?<![\p{L}\d])(?:(?:from|of|in|aus) (?:the|den) )?(?:(early|mid|late)[ -])?['’]?((?:19|20)?\d0)(?:['’]?s|er(?: jahren?)?)(?![\p{L}\d])/gu;
/** What a small number counts, when it is no price: `6 people`, `5 years old`. */
const COUNTED = /^ (?:people|person|\p{L}{2,}[^\ss]s)(?: old)?(?!\p{L})/u;
const ENDS_THERE =
  /^ ?(?:$|[,.;!?)]|(?:and|but|or|for|with|without|if|please|not|no|from|in|ideally|preferably)(?!\p{L}))/u;

/** How far `around` reaches. */
const LEEWAY = { price: 0.2, number: 0.2, measure: 0.05 };
const LEEWAY_YEARS = 2;

function quantitiesIn(text: string): Quantity[] {
  const measures = [...text.matchAll(MEASURE)].map(({ 0: whole, 1: number = "", 2: unit = "", index }) => ({
    start: index,
    end: index + whole.length,
    value: Number(number.replace(/,(?=\d{3})/g, "").replace(",", ".")),
    scale: 1,
    currencyName: unit === "pounds" ? unit : undefined,
    unit: shortUnit(unit),
  }));
  const amounts = findAmounts(text).filter((amount) =>
    measures.every(({ start, end }) => amount.end <= start || amount.start >= end),
  );
  return [...measures, ...amounts]
    .map((quantity) => ({ ...quantity, text: text.slice(quantity.start, quantity.end) }))
    .sort((left, right) => left.start - right.start);
}

function isYear({ text }: Quantity): boolean {
  return /^(?:18|19|20)\d\d$/.test(text);
}

/** People round their budgets, and nobody rounds a model's number. */
function isRound({ value, scale }: Quantity): boolean {
  return value * scale >= 100 && (value * scale) % 50 === 0;
}

type Cues = Record<string, string | undefined>;

function yearLimits(
  year: number,
  before: Cues,
  after: Cues,
  isPriceLike: boolean,
): Pick<Bound, "min" | "max"> | undefined {
  if (after.since || before.since) return { min: year };
  if (after.until || before.until) return { max: year };
  if (before.after) return before.negation ? { max: year } : { min: year + 1 };
  if (before.before) return before.negation ? { min: year } : { max: year - 1 };
  if (
    (before.from && after.lower) ||
    (!isPriceLike && (after.lower || /^(ab|desde|starting)/.test(before.lower ?? "")))
  )
    return { min: year };
  if (!isPriceLike && /^(up|bis|jusqu|hasta|fino)/.test(before.upper ?? "")) return { max: year };
  if (!isPriceLike && before.near) return { min: year - LEEWAY_YEARS, max: year + LEEWAY_YEARS };
  return before.of || (before.from && !isPriceLike) ? { min: year, max: year } : undefined;
}

/** The limit that one quantity, or a range from `low` to `high`, states. */
function boundOf(text: string, low: Quantity, high: Quantity, from: number): Bound | undefined {
  const lead = text.slice(Math.max(low.start - REACH, from), low.start);
  const { 0: opening = "", groups: before = {} } = CUE_BEFORE.exec(lead) ?? {};
  const rest = text.slice(high.end, high.end + REACH);
  const { 0: closing = "", groups: after = {} } = (NEXT_BOUND.test(rest) ? null : CUE_AFTER.exec(rest)) ?? {};
  const [priceWord = ""] = PRICE_WORD.exec(lead.slice(0, lead.length - opening.length)) ?? [];
  const sequel = text.slice(high.end + closing.length, high.end + closing.length + REACH);
  const isOpenEnded = low === high && (before.upper || before.lower || before.before || before.after);
  const place = {
    start: low.start - opening.length - priceWord.length,
    end: high.end + closing.length,
    isDenied: Boolean(before.negation && !isOpenEnded),
  };
  const [currencyName, unit] = [high.currencyName ?? low.currencyName, high.unit ?? low.unit];
  const last = high.value * high.scale;
  // In "1-2k" the first number is in thousands too.
  const first = low.value * (low.scale === 1 && low.value < high.value ? high.scale : low.scale);

  if (isYear(low) && isYear(high) && !priceWord) {
    const isPriceLike = [low, high].every(isRound);
    const limits =
      low === high
        ? yearLimits(last, before, after, isPriceLike)
        : !isPriceLike && first < last && { min: first, max: last };
    if (limits)
      return {
        ...place,
        ...limits,
        of: "year",
        isDoubtful: Boolean(before.of || before.from || (low !== high && !before.between)),
      };
  }
  const [years] = ((before.before || before.after) && /^ years?(?: old)?/.exec(sequel)) || [];
  if (years) {
    const age = Boolean(before.before) === Boolean(before.negation) ? { max: last } : { min: last };
    return {
      ...place,
      ...age,
      end: place.end + years.length,
      of: "measure",
      unit: "years old",
      isDoubtful: false,
    };
  }

  const isMoney = Boolean(priceWord) || (currencyName !== undefined && !unit);
  const of = isMoney ? "price" : unit ? "measure" : "number";
  const [counted = ""] = of === "number" && last < 1000 ? (COUNTED.exec(sequel) ?? []) : [];
  const about = { ...place, of, currencyName, unit } as const;
  const found = counted
    ? ({ ...about, end: place.end + counted.length, of: "measure", unit: counted.trim() } as const)
    : about;
  const isSure = of !== "number" || [low, high].every(isRound) || high.scale > 1;
  if (low !== high) {
    const isRange = before.between || (isSure && first < last);
    return isRange
      ? { ...found, min: Math.min(first, last), max: Math.max(first, last), isDoubtful: !before.between }
      : undefined;
  }
  // A number that is spelled out and small is more often a word of a name: `under one roof`.
  if (of === "number" && last < 20 && !/\d/.test(low.text)) return undefined;
  const isFirm = Boolean(before.upper || before.lower || after.upper || (after.lower && after.lower !== "+"));
  if (
    isFirm ||
    ((before.max || before.min || after.max) && isSure) ||
    (of !== "number" && after.lower) ||
    (isMoney && before.from)
  ) {
    const isFloor =
      after.lower ||
      (before.negation ? before.upper : before.lower || before.min || (before.from && !after.upper));
    return { ...found, ...(isFloor ? { min: last } : { max: last }), isDoubtful: !isFirm };
  }
  if ((before.near || after.near) && isSure) {
    const [min, max] = [-1, 1].map((sign) =>
      Number((last * (1 + sign * LEEWAY[of])).toFixed(of === "measure" ? 2 : 0)),
    );
    return { ...found, min, max, isDoubtful: false };
  }
  // A sum by itself is a budget, unless it describes what follows, as in `$50 gift card`.
  const isBudget = isMoney && (priceWord || ENDS_THERE.test(sequel));
  return isBudget
    ? { ...found, start: priceWord ? place.start : low.start, max: last, isDoubtful: false }
    : undefined;
}

function decadesIn(text: string): Bound[] {
  return [...text.matchAll(DECADE)].flatMap(({ 0: whole, 1: stage, 2: digits = "", index }) => {
    const first = digits.length === 4 ? Number(digits) : 1900 + Number(digits);
    const [from = 0, to = 9] = { early: [0, 4], mid: [3, 7], late: [5, 9] }[stage ?? ""] ?? [];
    const bound = { start: index, end: index + whole.length, min: first + from, max: first + to };
    return first >= 1920 || digits.length === 4 ? [{ ...bound, of: "year", isDoubtful: true } as const] : [];
  });
}

/** The limits in lower-case text, in order and apart. */
export function findBounds(text: string): Bound[] {
  const quantities = quantitiesIn(text);
  const bounds: Bound[] = [];
  for (let place = 0; place < quantities.length; place += 1) {
    const [low, next] = [quantities[place] as Quantity, quantities[place + 1]];
    const from = bounds.at(-1)?.end ?? 0;
    if (low.start < from) continue;
    const joint = next && JOINT.exec(text.slice(low.end, next.start));
    const isOpened = CUE_BEFORE.exec(text.slice(Math.max(low.start - REACH, from), low.start))?.groups
      ?.between;
    const isRange = next && joint && (isOpened || !joint.groups?.and);
    const bound = boundOf(text, low, isRange ? next : low, from);
    if (bound) bounds.push(bound);
    if (isRange) place += 1;
  }
  const decades = decadesIn(text).filter((decade) =>
    bounds.every(({ start, end }) => decade.end <= start || decade.start >= end),
  );
  return [...bounds, ...decades].sort((left, right) => left.start - right.start);
}
