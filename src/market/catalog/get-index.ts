import { z } from "zod";
import { query } from "../../core/operation.ts";
import { cursorField } from "../../core/paging.ts";
import { catalogUrl, level, link, next, nextLink, readValues, toLinks } from "./level.ts";

export const getCatalog = query({
  ...level,
  id: "getCatalog",
  path: "/catalog/index.json",
  summary: "List the catalog's categories",
  description:
    "Following `url` members from here reaches every public offer, once by brand and once by country.",
  input: z.strictObject({ cursor: cursorField }),
  example: {},
  output: z.object({ categories: z.array(link), next }),
  async run(context, { cursor }) {
    const { origin } = context.config;
    const page = await readValues(context, "category", undefined, cursor);
    return {
      categories: toLinks(page.items, (key) => catalogUrl(origin, key)),
      next: nextLink(catalogUrl(origin), page),
    };
  },
});
