import { query } from "../../core/operation.ts";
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
    "Text and filters ignore case, accents and punctuation. A repeated filter means any of its values, and filters are never relaxed. `notices` reports everything done on your behalf.",
  access: "public",
  input: searchInput,
  example: { q: "zenith defy", price_max: 8000, sort: "price_asc", facets: "condition,country" },
  output: searchResults,
  readsReplica: true,
  cache: { seconds: 15, atEdge: true },
  run: (context, search) => findOffers(context, search),
});
