import { z } from "zod";
import type { Reader } from "../../core/database/reader.ts";
import { instant, version } from "../../core/fields.ts";
import { definitionFields } from "./definition.ts";
import type { Category } from "./registry.ts";
import { reindexQueue } from "./tables.ts";

export const categorySchema = z
  .object({
    slug: z.string(),
    ...definitionFields,
    learned_values: z.record(z.string(), z.array(z.string())).meta({
      description: "For each choice that lists no `values`, those that its offers stated when it was defined",
    }),
    is_reindexing: z.boolean().meta({ description: "Some of its offers do not follow this definition yet" }),
    version,
    updated_at: instant,
  })
  .meta({ id: "Category" });

/** Gives the view of any category. */
export async function readViewer(
  db: Reader,
): Promise<(category: Category) => z.input<typeof categorySchema>> {
  const queued = await db.select({ scope: reindexQueue.scope }).from(reindexQueue);
  return (category) => ({
    ...category,
    is_reindexing: queued.some(({ scope }) => scope === "" || scope === category.slug),
  });
}
