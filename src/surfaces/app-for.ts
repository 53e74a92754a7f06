import { getOffer } from "../market/records/get-offer.ts";
import { searchOffers } from "../market/search/search.ts";
import { matchOffers } from "../workflows/matching/match.ts";
import { type App, createApp } from "./app.ts";

const search = createApp([searchOffers, getOffer, matchOffers]);

/** Most requests are searches, so only those are built at start-up. The rest is built on first use. */
export async function appFor(path: string): Promise<App> {
  const [handlers] = search.router.match("GET", path);
  const isSearch = handlers.some(([[, route]]) => route.path !== "/*");
  return isSearch ? search : (await import("./whole-app.ts")).app;
}
