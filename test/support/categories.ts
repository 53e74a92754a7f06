import { beforeCommit } from "./database.ts";
import { ok, operationNamed } from "./http.ts";

/** With `frame_size` in cm, the choice `frame_material` and the boolean `electric`. */
export const BICYCLES = operationNamed("setCategory").example;

/** Settings under which `interfere` runs between the reads and the writes of the first `times` passes of reindexing. */
export function beforePass(interfere, times = 1) {
  return beforeCommit(interfere, { write: /^(update|delete from) "reindex_queue"/, times });
}

/** Stores a definition and loses the reindexing that follows at once, which leaves it to cron. */
export function defineOnly(admin, definition) {
  const lose = () => Promise.reject(new Error("The Worker was stopped"));
  return ok(admin, "setCategory", definition, beforePass(lose));
}

export async function titlesFound(search) {
  const { items } = await ok(undefined, "searchOffers", search);
  return items.map(({ title }) => title).sort();
}

export function countsOf(facet) {
  return Object.fromEntries(facet.map(({ value, count }) => [value, count]));
}
