import { z } from "zod";
import { query } from "../../core/operation.ts";
import { cursorField, MAX_PAGE_SIZE, pageOf } from "../../core/paging.ts";
import { offerSummary } from "../offers/views.ts";
import { allOf, quoted } from "../search/expression.ts";
import { BY_TIME } from "../search/indexes.ts";
import { readMatches } from "../search/page.ts";
import { tag } from "../search/tags.ts";
import { keyOf } from "../search/text.ts";
import { catalogUrl, categoryKey, level, NO_KEY, next, nextLink } from "./level.ts";

const FACET_OF = { brands: "brand", countries: "country" } as const;

export const getCatalogShelf = query({
  ...level,
  id: "getCatalogShelf",
  path: "/catalog/{category}/{by}/{key}/index.json",
  summary: "List the offers of one brand or country",
  description: "100 to a page, newest first.",
  input: z.strictObject({
    category: categoryKey,
    by: z.enum(["brands", "countries"]),
    key: z
      .string()
      .meta({ description: `The brand or country, or ${NO_KEY} for no brand`, example: "zenith" }),
    cursor: cursorField,
  }),
  example: { category: "watches", by: "brands", key: "zenith" },
  output: z.object({ ...pageOf(offerSummary).shape, next }),
  async run(context, { by, cursor, ...input }) {
    const [category, key] = [keyOf(input.category), keyOf(input.key)];
    const match = allOf([tag("category", category), tag(FACET_OF[by], key)].map(quoted));
    const ordering = { name: "catalog", stretches: [{ index: BY_TIME, match }] };
    const page = await readMatches(context, ordering, { cursor, limit: MAX_PAGE_SIZE });
    return { ...page, next: nextLink(catalogUrl(context.config.origin, category, by, key), page) };
  },
});
