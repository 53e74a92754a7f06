import * as attention from "./worlds/attention.ts";
import * as exchange from "./worlds/exchange.ts";
import * as identity from "./worlds/identity.ts";
import * as investigations from "./worlds/investigations.ts";
import * as market from "./worlds/market.ts";
import * as ucp from "./worlds/ucp.ts";

// Each part gives `makers` (how to make a thing, once in a world and only when asked for), `ids` (the real id that
// stands in for an example's, by prefix) and `scenes` (for an operation whose example, with real ids, is not enough).
const PARTS = [identity, market, exchange, attention, investigations, ucp];

const gather = (name) => Object.assign({}, ...PARTS.map((part) => part[name]));

const MAKERS = gather("makers");
export const REAL_IDS = gather("ids");
export const SCENES = gather("scenes");

export function newWorld() {
  const made = {};
  const world = new Proxy(made, {
    get(_target, name) {
      made[name] ??= MAKERS[name](world);
      return made[name];
    },
  });
  return world;
}
