import { exponentOf } from "../../core/money.ts";
import { type Amount, findAmounts } from "../../core/text/amounts.ts";
import type { Budget, Task } from "../intents/task.ts";
import { currencyNamed } from "./currency.ts";
import type { Words } from "./turn.ts";

/** How far from a number its cues are looked for, which keeps the work linear. */
const REACH = 56;

const UPPER =
  "under|below|(?:less|lower|cheaper) th[ae]n|up ?to|at most|(?<!\\b(?:air|pro|vapor|ultra|xs) )max(?:imum)?(?: of)?|within|tops?|<=?|≤";
const LOWER =
  "over|above|(?:more|higher|greater) th[ae]n|exceed(?:ing)?|at least|min(?:imum)?(?: of)?|starting (?:at|from)|from|>=?|≥";
const NEAR = "around|about|roughly|approx(?:imately|\\.)?|between|~";
const BOUND_BEFORE = new RegExp(
  `(?<![a-z])(?:(no|not|nothing|never|without|[a-z]{2,6}n'?t) (?:(?:want|to|go|going|be|spend|pay|cost|it|anything) ){0,4})?(?:(${UPPER})|(${LOWER})|${NEAR}):? ?(?:(?:${NEAR}) ?)?$`,
);
const BOUND_AFTER =
  /^ ?(?:(?:or|and) (?:less|under|below|lower|cheaper|so)|max(?:imum)?|tops|at most|budget|ish|((?:or|and) (?:more|above|over|up|higher)|minimum|at least|\+))(?![a-z])/;
const PRICE_WORD =
  /\b(?:budget|price[ds]?|costs?|costing|spend|pay|afford)\b(?: (?:is|of|to|range|limit|should|would|must|be|only|now|at|point)\b|:){0,4} ?$/;
const OTHER_MEASURE =
  /\b(?:sizes?|aged?|ages|kids?|child(?:ren)?|boys?|girls?|weigh[a-z]{0,3}|holds?|rat(?:ed|ings?)|seats?|model|year|made|length|width|height)(?: is| of)? $/;
const ENDS_THERE =
  /^ ?(?:$|[,.;!?)]|(?:and|but|or|for|with|without|if|please|not|no|that|which|from|on|ideally|preferably|each|total|thanks|instead|now|then|i|in (?:size|total))\b)/;
const NOT_A_LIMIT_BEFORE = /\b(?:paid|spent|was|were|save|saved|bought it for) (?:about |over |at least )?$/;
const NOT_A_LIMIT_AFTER = /^ (?:off|discount|coupon|cash ?back|bills?|coins?)\b/;
const LIFTED =
  /\b(?:no (?:budget|(?:price|spending) (?:limit|cap|range))(?: limit)?|any (?:price|budget)|unlimited budget|(?:price|money|cost|budget) (?:is no object|(?:is not|isn'?t) (?:an?|important)|does(?: not|n'?t) matter)|(?:forget|ignore|remove|drop|never mind|(?:do not|don'?t) (?:mind|have|care about))(?: about)? (?:the |my |a )?(?:budget|price|cost)(?: limit)?)\b/gi;

interface Mention {
  readonly start: number;
  readonly end: number;
  readonly currencyName: string | undefined;
  readonly min?: number;
  readonly max?: number;
}

function textBefore(text: string, index: number): string {
  return text.slice(Math.max(index - REACH, 0), index).toLowerCase();
}

function isRange(text: string, low: Amount, high: Amount): boolean {
  const joint = text.slice(low.end, high.start).trim().toLowerCase();
  return /^(-|to|~)$/.test(joint) || (joint === "and" && textBefore(text, low.start).endsWith("between "));
}

/** "Pounds" are a weight, unless a price is spoken of or the shopper's own money is called so. */
function isMoney(name: string | undefined, lead: string, isBounded: boolean, words: Words): boolean {
  if (name !== "pounds") return name !== undefined;
  return isBounded && !OTHER_MEASURE.test(lead) && words.country !== "US";
}

/** The price that one amount, or a range from `low` to `high`, states. */
function mentionOf(text: string, low: Amount, high: Amount, words: Words): Mention | undefined {
  const before = textBefore(text, low.start);
  const after = text.slice(high.end, high.end + REACH).toLowerCase();
  if (NOT_A_LIMIT_BEFORE.test(before) || NOT_A_LIMIT_AFTER.test(after)) return undefined;
  const [opening = "", negation, upper, lower] = BOUND_BEFORE.exec(before) ?? [];
  const [closing = "", andMore] = BOUND_AFTER.exec(after) ?? [];
  const lead = before.slice(0, before.length - opening.length);
  const [priceWord = ""] = PRICE_WORD.exec(lead) ?? [];
  const currencyName = high.currencyName ?? low.currencyName;
  const last = high.value * high.scale;
  const isBounded = Boolean(opening || closing);
  const isYear = !upper && last > 1900 && last < 2100 && last !== 2000;
  const looksLikePrice = priceWord || (isBounded && !isYear && !OTHER_MEASURE.test(lead));
  const isBare = !currencyName && looksLikePrice && ENDS_THERE.test(after.slice(closing.length));
  if (!(isBare || (currencyName && priceWord) || isMoney(currencyName, lead, isBounded, words)))
    return undefined;

  const place = {
    start: low.start - opening.length - priceWord.length,
    end: high.end + closing.length,
    currencyName,
  };
  if (low === high) {
    const isFloor = andMore || (negation ? upper : lower);
    return isFloor ? { ...place, min: last } : { ...place, max: last };
  }
  // In "1-2k" the first number is in thousands too.
  const first = low.value * (low.scale === 1 && low.value < high.value ? high.scale : low.scale);
  return { ...place, min: Math.min(first, last), max: Math.max(first, last) };
}

function findMentions(text: string, words: Words): Mention[] {
  const amounts = findAmounts(text);
  const mentions: Mention[] = [];
  let upperEnd: Amount | undefined;
  for (const [index, amount] of amounts.entries()) {
    if (amount === upperEnd) continue;
    const next = amounts[index + 1];
    upperEnd = next && isRange(text, amount, next) ? next : undefined;
    const mention = mentionOf(text, amount, upperEnd ?? amount, words);
    if (mention) mentions.push(mention);
  }
  return mentions;
}

/** A later bound replaces its like, and drops an opposite one that it contradicts. */
function withMention(earlier: Budget | undefined, mention: Mention, words: Words): Budget {
  const currency = (!mention.currencyName && earlier?.currency) || currencyNamed(mention.currencyName, words);
  const [min, max] = [mention.min, mention.max].map(
    (major) => major && Math.round(major * 10 ** exponentOf(currency)),
  );
  const kept = earlier?.currency === currency ? earlier : undefined;
  const min_cents = min ?? kept?.min_cents ?? null;
  const max_cents = max ?? kept?.max_cents ?? null;
  if (min_cents !== null && max_cents !== null && min_cents >= max_cents)
    return { currency, min_cents: min ?? null, max_cents: max ?? null };
  return { currency, min_cents, max_cents };
}

/** The budget that a message states (null if it lifts the limit), and the message without it. */
export function readBudget(text: string, words: Words): { budget: Task["budget"]; rest: string } {
  let budget: Budget | undefined;
  let rest = "";
  let position = 0;
  for (const mention of findMentions(text, words)) {
    budget = withMention(budget, mention, words);
    rest += `${text.slice(position, mention.start)} , `;
    position = mention.end;
  }
  rest += text.slice(position);
  const unlimited = rest.replace(LIFTED, ",");
  return { budget: budget ?? (unlimited === rest ? undefined : null), rest: unlimited };
}
