import { query } from "../../core/operation.ts";
import { cachedFor } from "../offers/caching.ts";
import { findOffers } from "./find.ts";
import { SEARCH_PATH } from "./links.ts";
import { searchInput, searchResults } from "./schemas.ts";

export const searchOffers = query({
  id: "searchOffers",
  method: "GET",
  path: SEARCH_PATH,
  tag: "Search",
  summary: "Search public offers",
  description:
    "Put the whole request in `q`: `understood` shows the filters that were made of it. A parameter wins over the words, a repeated one means any of its values, and no filter is ever relaxed. A category's own filters are `attr.NAME`, `attr.NAME.min` and `attr.NAME.max`. `notices` names whatever was not applied.",
  access: "public",
  input: searchInput,
  example: { q: "zenith defy under 8k", sort: "price_asc", facets: "condition,country" },
  output: searchResults,
  readsReplica: true,
  cache: cachedFor(15),
  run: (context, search) => findOffers(context, search),
});
