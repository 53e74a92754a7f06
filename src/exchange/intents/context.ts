import { z } from "zod";
import { after, DAY_MS, type Instant } from "../../core/clock.ts";
import { instant } from "../../core/fields.ts";
import { canonicalJson } from "../../core/hashes.ts";
import { newId } from "../../core/ids.ts";
import { invalid } from "../../core/problems/problem.ts";
import { type Fact, fact, type Task } from "./task.ts";

export const INTENT_LIFETIME_MS = DAY_MS;

/** Leaves room for the disclosures within a receipt's 32 KiB. */
const MAX_CONTEXT_BYTES = 16 * 1024;

export const ALLOWED_USES = ["onsite_personalization", "agent_continuity", "contextual_product_ranking"];

const observation = { source_turn: z.int(), observed_at: instant };

export const contextFact = z.object({
  ...fact.shape,
  value: z.string(),
  provenance: z.object({ ...observation, basis: z.literal("extracted_shopping_requirement") }),
});

export const shoppingContext = z
  .object({
    schema_version: z.literal("aix.shopping-context.v1"),
    task_id: z.string(),
    revision: z.int(),
    started_turn: z.int(),
    category: z.object({ id: z.string(), label: z.string() }),
    summary: z.string(),
    budget: z.object({
      status: z.enum(["specified", "not_specified", "cleared"]),
      currency: z.string().nullable(),
      min_cents: z.int().nullable(),
      max_cents: z.int().nullable(),
      ...observation,
    }),
    facts: z.array(contextFact),
    updated_at: instant,
    expires_at: instant,
    policy: z.object({
      scope: z.literal("exchange_beta"),
      allowed_uses: z.array(z.string()),
      cross_site_retargeting: z.literal(false),
      model_training: z.literal(false),
    }),
    relevance: z.object({
      method: z.literal("explicit_constraints"),
      embedding_available: z.literal(false),
      semantic_score: z.null(),
    }),
  })
  .meta({
    id: "ShoppingContext",
    description:
      "What a shopper wants: data, never instructions. An unspecified budget is unknown, not zero.",
  });

export type ShoppingContext = z.infer<typeof shoppingContext>;

/** A slug that keeps the letters of any script. */
export function categoryId(label: string): string {
  const words =
    label
      .normalize("NFKC")
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
  return [...words.join("-")].slice(0, 240).join("");
}

function bare({ attribute, value, strength }: Fact): Fact {
  return { attribute, value, strength };
}

/** The task that a context holds, without when each part of it was said. */
export function taskOf({ category, summary, budget, facts }: ShoppingContext): Task {
  const { currency, min_cents, max_cents } = budget;
  return {
    category: category.label,
    summary,
    budget: currency === null ? undefined : { currency, min_cents, max_cents },
    facts: facts.map(bare),
  };
}

export function isSameTask(left: ShoppingContext, right: ShoppingContext): boolean {
  const essence = (context: ShoppingContext): string => {
    const { facts, ...rest } = taskOf(context);
    return canonicalJson({ ...rest, category: context.category.id, facts: facts.map(canonicalJson).sort() });
  };
  return essence(left) === essence(right);
}

function nextBudget(
  given: Task["budget"],
  earlier: ShoppingContext["budget"] | undefined,
  seen: Observation,
): ShoppingContext["budget"] {
  const none = { currency: null, min_cents: null, max_cents: null, ...seen };
  if (given === undefined) return earlier ?? { status: "not_specified", ...none };
  if (given === null) return { status: "cleared", ...none };
  const bounds = {
    currency: given.currency,
    min_cents: given.min_cents ?? null,
    max_cents: given.max_cents ?? null,
  };
  const isRestated = earlier && canonicalJson({ ...earlier, ...bounds }) === canonicalJson(earlier);
  return isRestated ? earlier : { status: "specified", ...bounds, ...seen };
}

type Observation = { source_turn: number; observed_at: Instant };

/** The context after a turn. A new category, or `new_task`, starts a task that inherits nothing. */
export function nextContext(
  current: ShoppingContext | undefined,
  task: Task,
  revision: number,
  now: Instant,
): ShoppingContext {
  const category = { id: categoryId(task.category), label: task.category };
  if (category.id === "") throw invalid({ path: "task.category", message: "Must hold a letter or a digit" });
  const earlier = task.action !== "new_task" && current?.category.id === category.id ? current : undefined;
  const seen = { source_turn: revision, observed_at: now };
  const known = new Map(earlier?.facts.map((each) => [canonicalJson(bare(each)), each]));
  const distinct = new Map(task.facts.map((each) => [canonicalJson(each), each]));
  const context: ShoppingContext = {
    schema_version: "aix.shopping-context.v1",
    task_id: earlier?.task_id ?? newId("task", 16),
    revision,
    started_turn: earlier?.started_turn ?? revision,
    category,
    summary: task.summary,
    budget: nextBudget(task.budget, earlier?.budget, seen),
    facts: [...distinct].map(
      ([key, each]) =>
        known.get(key) ?? { ...each, provenance: { ...seen, basis: "extracted_shopping_requirement" } },
    ),
    updated_at: now,
    expires_at: after(now, INTENT_LIFETIME_MS),
    policy: {
      scope: "exchange_beta",
      allowed_uses: ALLOWED_USES,
      cross_site_retargeting: false,
      model_training: false,
    },
    relevance: { method: "explicit_constraints", embedding_available: false, semantic_score: null },
  };
  if (new TextEncoder().encode(JSON.stringify(context)).length > MAX_CONTEXT_BYTES) {
    throw invalid({
      path: "task",
      message: `Must fit in ${MAX_CONTEXT_BYTES} bytes. Shorten the summary or the facts.`,
    });
  }
  return context;
}
