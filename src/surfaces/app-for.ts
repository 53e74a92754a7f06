import { marketOperations } from "../market/operations.ts";
import { matchOffers } from "../workflows/matching/match.ts";
import { type App, createApp } from "./app.ts";

const market = createApp([...marketOperations, matchOffers]);

/** Most requests are for the market's API, so only that is built at start-up. The rest is built on first use. */
export async function appFor(path: string): Promise<App> {
  const [handlers] = market.router.match("GET", path);
  const isMarket = handlers.some(([[, route]]) => route.path !== "/*");
  return isMarket ? market : (await import("./whole-app.ts")).app;
}
