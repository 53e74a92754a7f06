import { z } from "zod";
import { exponentOf } from "../../core/money.ts";
import type { ShoppingContext } from "./context.ts";

export const qualitySchema = z
  .object({ score: z.int(), signals: z.array(z.object({ name: z.string(), points: z.int() })) })
  .meta({
    id: "IntentQuality",
    description: "The score is the sum of the points, at most 100. A penalty is listed with none.",
  });

type Quality = z.infer<typeof qualitySchema>;

/** How often the publisher's sessions of the last day sent this same thing. */
export interface Crowd {
  readonly otherSessionsWithTask: number;
  readonly allSessions: number;
}

export const REPEATED = { leastSessions: 10, leastShare: 1 / 5 };

const VAGUE_CATEGORY =
  /^((any|some|every)thing|stuff|things?|items?|products?|goods|shopping|general|misc(ellaneous)?|other|unknown|none|n-a|gifts?|presents?|deals?)$/;

export function isVague(categoryId: string): boolean {
  return !/\p{L}/u.test(categoryId) || VAGUE_CATEGORY.test(categoryId);
}

/** Scripts that are written without spaces say as much in fewer characters. */
const DENSE_CHARACTER = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
}

function isDescriptive(summary: string): boolean {
  return new Set(wordsOf(summary)).size + (summary.match(DENSE_CHARACTER)?.length ?? 0) / 2 >= 5;
}

/** Filler, a hand on the keyboard, or one word over and over. */
function isJunk(summary: string): boolean {
  const words = wordsOf(summary).filter((word) => !/\d/.test(word));
  const mashed = words.filter((word) =>
    /^(test(ing)?|foo|bar|blah|lorem|ipsum)$|asdf|qwert|zxcv|hjkl|(.)\3{3}|[b-df-hj-np-tv-xz]{7}/.test(word),
  );
  return mashed.length * 2 >= words.length || (words.length >= 4 && new Set(words).size * 3 <= words.length);
}

/** Nothing costs under one unit of its currency, and the field's own ceiling is not a budget. */
function isPlausible({ currency, min_cents, max_cents }: ShoppingContext["budget"]): boolean {
  const amount = max_cents ?? min_cents ?? 0;
  return amount >= 10 ** exponentOf(currency ?? "") && amount < 99_999_900;
}

export function scoreQuality(context: ShoppingContext, refinements: number, crowd: Crowd): Quality {
  const { category, summary, budget, facts } = context;
  const preferences = facts.filter(({ strength }) => strength === "preferred").length;
  const senders = crowd.otherSessionsWithTask + 1;
  const penalties = {
    implausible_budget: budget.status === "specified" && !isPlausible(budget),
    junk_text: isJunk(summary),
    repeated_task: senders >= REPEATED.leastSessions && senders > crowd.allSessions * REPEATED.leastShare,
  };
  const isTrusted = !penalties.junk_text && !penalties.repeated_task;
  const ifTrusted = (points: number): number => (isTrusted ? points : 0);
  const earned = {
    specific_category: isVague(category.id) ? 0 : 15,
    descriptive_summary: ifTrusted(isDescriptive(summary) ? 15 : 0),
    requirements: ifTrusted(Math.min(8 * (facts.length - preferences), 24)),
    preferences: ifTrusted(Math.min(4 * preferences, 8)),
    budget: budget.status === "specified" && !penalties.implausible_budget ? 10 : 0,
    refined_over_turns: ifTrusted(Math.min(4 * refinements, 11)),
    ...(senders === 1 ? { unique_task: ifTrusted(22) } : { common_task: ifTrusted(12) }),
  };
  const signals = [
    ...Object.entries(earned).flatMap(([name, points]) => (points ? [{ name, points }] : [])),
    ...Object.entries(penalties).flatMap(([name, applies]) => (applies ? [{ name, points: 0 }] : [])),
  ];
  return {
    score: Math.min(
      signals.reduce((sum, { points }) => sum + points, 0),
      100,
    ),
    signals,
  };
}
