import { z } from "zod";
import { query } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { readCategories } from "./registry.ts";
import { categorySchema, readViewer } from "./views.ts";

const shared = { method: "GET", tag: "Categories", access: "public" } as const;

export const listCategories = query({
  ...shared,
  id: "listCategories",
  path: "/api/v1/categories",
  summary: "List the categories that have a definition",
  description:
    "Each attribute is a filter of search: `attr.NAME`, or for a number `attr.NAME.min` and `attr.NAME.max`. Any other slug is a category too, with no typed attributes.",
  input: z.strictObject({}),
  example: {},
  output: z.object({ items: z.array(categorySchema) }),
  async run({ db }) {
    const [categories, view] = await Promise.all([readCategories(db), readViewer(db)]);
    return { items: categories.all.map(view) };
  },
});

export const getCategory = query({
  ...shared,
  id: "getCategory",
  path: "/api/v1/categories/{slug}",
  summary: "Read a category's definition",
  description: "An alias finds it too.",
  input: z.strictObject({ slug: z.string().meta({ example: "watches" }) }),
  example: { slug: "watches" },
  output: categorySchema,
  versioned: true,
  async run({ db }, { slug }) {
    const [categories, view] = await Promise.all([readCategories(db), readViewer(db)]);
    return view(found(categories.named(slug)));
  },
});
