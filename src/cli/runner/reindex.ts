import type { Connection } from "../../core/database/connection.ts";
import { openPlanner } from "../../core/database/reader.ts";
import { reindexQueue } from "../../market/categories/tables.ts";
import { progress } from "../output.ts";

/** Runs cron until the index follows this version, which takes a deployment some minutes. It stops if a run gets nowhere. */
export async function finishReindexing(connection: Connection, fireCron: () => Promise<void>): Promise<void> {
  const readQueue = async (): Promise<string> =>
    JSON.stringify(await openPlanner(connection).select().from(reindexQueue));
  let [earlier, queue] = ["[]", await readQueue()];
  if (queue !== "[]") progress("Indexing the offers anew");
  while (queue !== "[]" && queue !== earlier) {
    await fireCron();
    [earlier, queue] = [queue, await readQueue()];
  }
}
