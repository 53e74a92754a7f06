import { z } from "zod";
import { query } from "../../core/operation.ts";
import { cursorField } from "../../core/paging.ts";
import { found } from "../../core/problems/problem.ts";
import { keyOf } from "../text/fold.ts";
import { catalogUrl, categoryKey, level, link, next, nextLink, readValues, toLinks } from "./level.ts";

export const getCatalogCategory = query({
  ...level,
  id: "getCatalogCategory",
  path: "/catalog/{category}/index.json",
  summary: "List a category's brands and countries",
  description: "Each offer is under one brand and one country. Countries are all on the first page.",
  input: z.strictObject({ category: categoryKey, cursor: cursorField }),
  example: { category: "watches" },
  output: z.object({
    name: z.string(),
    count: z.int(),
    brands: z.array(link),
    countries: z.array(link),
    next,
  }),
  async run(context, input) {
    const { origin } = context.config;
    const category = keyOf(input.category);
    const [itself, brands, countries] = await Promise.all([
      readValues(context, "category", category),
      readValues(context, "brand", category, input.cursor),
      input.cursor === undefined ? readValues(context, "country", category) : { items: [] },
    ]);
    const { label, count } = found(itself.items[0]);
    return {
      name: label,
      count,
      brands: toLinks(brands.items, (key) => catalogUrl(origin, category, "brands", key)),
      countries: toLinks(countries.items, (key) => catalogUrl(origin, category, "countries", key)),
      next: nextLink(catalogUrl(origin, category), brands),
    };
  },
});
