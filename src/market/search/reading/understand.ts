import { attributeParameter, WATCHES } from "../../indexing/fields.ts";
import { type Criteria, MAX_FILTER_VALUES, MAX_PREFERENCES, type Notice } from "../schemas.ts";
import type { Parameters } from "./parts.ts";
import { type Audience, type Condition, type Reading, readWords } from "./read.ts";

/** Any text is a valid query, so what lies past this is dropped, with a notice, and not refused. */
export const MAX_QUERY_CHARACTERS = 1500;
const MAX_PARAMETER_CHARACTERS = 300;

export interface Understanding {
  /** The same search as parameters, with nothing left in its words to lift. */
  readonly criteria: Criteria;
  readonly reading: Reading | undefined;
  /** The conditions in the words that were applied. */
  readonly applied: readonly Condition[];
  readonly notices: readonly Notice[];
}

export function notApplied(words: string, reason: string): Notice {
  return { code: "not_applied", message: `"${words}" was not applied: ${reason}.` };
}

function isSameParameter(one: string, other: string): boolean {
  const [left, right] = [attributeParameter(one), attributeParameter(other)];
  return left && right ? left.attribute === right.attribute && left.bound === right.bound : one === other;
}

function otherEnd(name: string): string {
  return name.replace(/(?<=[._])(min|max)$/, (end) => (end === "min" ? "max" : "min"));
}

function combined(name: string, earlier: unknown, later: unknown): unknown {
  if (earlier === undefined) return later;
  if (Array.isArray(earlier)) return [...new Set([...earlier, ...[later].flat()])];
  if (typeof earlier === "number")
    return (name.endsWith("min") ? Math.max : Math.min)(earlier, Number(later));
  return name === "exclude" ? `${earlier} ${later}` : earlier;
}

/** Undefined if the two cannot both hold. `The 60s or 70s` is one range. */
function withParameters(all: Parameters, more: Parameters): Parameters | undefined {
  const [low = "", high = ""] = Object.keys(more);
  if (otherEnd(low) === high && Number(all[high]) + 1 === more[low]) return { ...all, [high]: more[high] };
  const next = {
    ...all,
    ...Object.fromEntries(
      Object.entries(more).map(([name, value]) => [name, combined(name, all[name], value)]),
    ),
  };
  const isAtOdds = ([name, value]: [string, unknown]): boolean => {
    if (typeof value === "string") return name !== "exclude" && value !== next[name];
    const [own, other] = [Number(next[name]), Number(next[otherEnd(name)])];
    return typeof value === "number" && (name.endsWith("min") ? own > other : own < other);
  };
  return Object.entries(more).some(isAtOdds) ? undefined : next;
}

function isWithinLimits(parameters: Parameters): boolean {
  return Object.entries(parameters).every(([name, value]) => {
    const values = [value].flat();
    const most = name === "prefer" ? MAX_PREFERENCES : MAX_FILTER_VALUES;
    return (
      name === "q" ||
      (values.length <= most && values.every((each) => String(each).length <= MAX_PARAMETER_CHARACTERS))
    );
  });
}

/** Adds each condition to the caller's own parameters, which win. */
function apply(given: Criteria, conditions: readonly Condition[]): Omit<Understanding, "reading"> {
  const givenNames = Object.entries(given).flatMap(([name, value]) => (value === undefined ? [] : [name]));
  const winnerOver = (name: string): string | undefined =>
    name === "exclude" || name === "prefer"
      ? undefined
      : givenNames.find((own) => isSameParameter(own, name));
  let criteria: Parameters = given;
  const [applied, notices]: [Condition[], Notice[]] = [[], []];
  for (const condition of conditions) {
    const { text, parameters, category } = condition;
    const entries = Object.entries(parameters);
    const overruled = entries.flatMap(([name, value]) => {
      const winner = winnerOver(name);
      return winner && String(criteria[winner]) !== String(value) ? [winner] : [];
    });
    if (overruled.length > 0)
      notices.push({
        code: "overridden",
        message: `${overruled.join(" and ")} was given, and wins over "${text}".`,
      });
    const free = entries.filter(([name]) => !winnerOver(name));
    if (free.every(([name]) => name === "price_currency") && overruled.length > 0) continue;
    // The short names already mean watches. Any other could be another category's too.
    const scope =
      category &&
      !given.category &&
      !(category.key === WATCHES && free.every(([name]) => !name.includes(".")));
    const next = withParameters(criteria, {
      ...Object.fromEntries(free),
      ...(scope && { category: [category.slug] }),
    });
    if (!next) notices.push(notApplied(text, "it contradicts the rest of the search"));
    else if (!isWithinLimits(next)) notices.push(notApplied(text, "the search has too many conditions"));
    else {
      criteria = next;
      applied.push(condition);
      if (condition.caveat)
        notices.push({ code: "ambiguous", message: `"${text}" was read ${condition.caveat}.` });
    }
  }
  return { criteria: criteria as Criteria, applied, notices };
}

/** Reads `q`, unless it is literal. */
export function understand(given: Criteria, audience: Audience): Understanding {
  const q = given.q?.slice(0, MAX_QUERY_CHARACTERS).toWellFormed();
  const shortened =
    q === given.q?.toWellFormed()
      ? []
      : [
          {
            code: "query_shortened",
            message: `Only the first ${MAX_QUERY_CHARACTERS} characters were used.`,
          },
        ];
  if (!q || given.literal)
    return { criteria: { ...given, q }, reading: undefined, applied: [], notices: shortened };

  const reading = readWords(q, audience, given.category);
  const { criteria, applied, notices } = apply(given, reading.conditions);
  const skipped = reading.skipped.map((words) => notApplied(words, "offers cannot be searched by that"));
  // Filler is all that some titles have, and dropping it all would find every offer.
  const words = reading.words || (applied.length + notices.length > 0 ? undefined : q);
  const isSettled =
    reading.isUnchanged || !words || readWords(words, audience, criteria.category).isUnchanged;
  return {
    criteria: { ...criteria, q: words, ...(!isSettled && { literal: true }) },
    reading,
    applied,
    notices: [...shortened, ...notices, ...(words === q ? [] : skipped)],
  };
}
