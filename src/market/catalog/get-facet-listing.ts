import { z } from "zod";
import { query } from "../../core/operation.ts";
import { cursorField, MAX_PAGE_SIZE, pageOf } from "../../core/paging.ts";
import { allOf, without } from "../indexing/expression.ts";
import { expiredBy, heldAt } from "../indexing/indexes.ts";
import { tag } from "../indexing/tags.ts";
import { offerSummary, summaryView } from "../offers/views.ts";
import { fromCursor, toCursor } from "../search/cursor.ts";
import { arrangePage, readPage } from "../search/page.ts";
import { offerIn } from "../search/rows.ts";
import { keyOf } from "../text/fold.ts";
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
    const every = allOf([tag("category", category), tag(FACET_OF[by], key)]);
    const place = cursor === undefined ? undefined : fromCursor({ every }, cursor).place;
    const live = without(every, [expiredBy(context.now), heldAt(context.now, 0)]);
    const read = await readPage(context, { every: live, byTime: [live] }, place, MAX_PAGE_SIZE);
    const { rows, next: later } = arrangePage(read, place, MAX_PAGE_SIZE);
    const page = {
      items: rows.map((row) => summaryView(offerIn(row), context.config.origin)),
      next_cursor: later ? toCursor({ every }, later) : null,
    };
    return { ...page, next: nextLink(catalogUrl(context.config.origin, category, by, key), page) };
  },
});
