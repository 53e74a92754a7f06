import { z } from "zod";
import { canonicalJson } from "../../core/hashes.ts";
import { command } from "../../core/operation.ts";
import { invalid } from "../../core/problems/problem.ts";
import { operator } from "../../identity/access.ts";
import { definitionFields } from "../categories/definition.ts";
import {
  type Categories,
  type Category,
  keysOf,
  readCategories,
  toCategory,
} from "../categories/registry.ts";
import { categories as table } from "../categories/tables.ts";
import { categorySchema, readViewer } from "../categories/views.ts";
import { category as slugField } from "../offers/fields.ts";
import { queueReindexing, reindex } from "../reindex/job.ts";
import { keyOf } from "../text/fold.ts";
import { learnValues } from "./learn.ts";

/** Every search consults them all, and they are read as one value, of which D1 allows 2 MB. */
const MAX_CATEGORIES = 200;
const MAX_TOTAL_BYTES = 1_500_000;

function checkFits(next: Category, categories: Categories): void {
  const names = [next.slug, ...next.aliases];
  const taken = names.findIndex((name) => (categories.named(name)?.slug ?? next.slug) !== next.slug);
  if (taken !== -1) {
    const message = `"${names[taken]}" already means the category ${categories.named(names[taken])?.slug}`;
    throw invalid({ path: taken === 0 ? "slug" : `aliases.${taken - 1}`, message });
  }
  const all = [next, ...categories.all.filter(({ slug }) => slug !== next.slug)];
  if (all.length > MAX_CATEGORIES || new Blob([JSON.stringify(all)]).size > MAX_TOTAL_BYTES)
    throw invalid({
      path: "",
      message: `A market has at most ${MAX_CATEGORIES} definitions, of 1.5 MB together`,
    });
}

function contentOf({ version: _version, updated_at: _updated, ...content }: Category): string {
  return canonicalJson(content);
}

export const setCategory = command({
  id: "setCategory",
  method: "PUT",
  path: "/api/v1/platform/categories/{slug}",
  tag: "Categories",
  summary: "Define a category",
  description:
    "Replaces its whole definition. Its offers, and all wants, are then indexed anew in steps, while search keeps answering. A stored value that no longer fits is kept and not indexed.",
  access: operator("categories:write"),
  input: z.strictObject({ slug: slugField, ...definitionFields }),
  example: {
    slug: "bicycles",
    name: "Bicycles",
    aliases: ["bike", "bikes"],
    synonyms: { mtb: "mountain" },
    attributes: {
      frame_size: { type: "number", unit: "cm" },
      frame_material: { type: "choice", aliases: { alu: "aluminum" } },
      electric: { type: "boolean" },
    },
  },
  output: categorySchema,
  readBack: "/api/v1/categories/{slug}",
  versioned: true,
  async run(context, { slug: given, ...definition }) {
    const { db, now } = context;
    const keys = keysOf({ slug: given, ...definition });
    const [categories, view, learned_values] = await Promise.all([
      readCategories(db),
      readViewer(db),
      learnValues(context, keys, definition),
    ]);
    const current = categories.all.find(({ key }) => key === keyOf(given));
    context.checkVersion(current?.version ?? 0);
    const slug = current?.slug ?? given;
    const version = Math.max(0, ...categories.all.map((each) => each.version)) + 1;
    const row = { slug, version, updated_at: now, definition, learned_values };
    const next = toCategory(row);
    checkFits(next, categories);
    if (current && contentOf(current) === contentOf(next))
      return { result: view(current), resource: slug, writes: [] };
    return {
      result: { ...next, is_reindexing: true },
      resource: slug,
      writes: [
        categories.guardUnchanged(),
        db.insert(table).values(row).onConflictDoUpdate({ target: table.slug, set: row }),
        queueReindexing(db, slug, keys),
      ],
      job: reindex,
    };
  },
});
