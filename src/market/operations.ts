import { getCatalogCategory } from "./catalog/get-category.ts";
import { getCatalog } from "./catalog/get-index.ts";
import { getCatalogShelf } from "./catalog/get-shelf.ts";
import { markOfferSold, pauseOffer, publishOffer, withdrawOffer } from "./offers/change-state.ts";
import { createOffer } from "./offers/create.ts";
import { getMyOffer } from "./offers/get-own.ts";
import { getOffer } from "./offers/get-public.ts";
import { listMyOffers } from "./offers/list-own.ts";
import { takeDownOffer } from "./offers/take-down.ts";
import { updateOffer } from "./offers/update.ts";
import { upsertOffers } from "./offers/upsert.ts";
import { searchOffers } from "./search/search.ts";

export const marketOperations = [
  searchOffers,
  getOffer,
  getCatalog,
  getCatalogCategory,
  getCatalogShelf,
  createOffer,
  upsertOffers,
  listMyOffers,
  getMyOffer,
  updateOffer,
  publishOffer,
  pauseOffer,
  markOfferSold,
  withdrawOffer,
  takeDownOffer,
];
