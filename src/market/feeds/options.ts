import { invalid } from "../../core/problems/problem.ts";
import type { ReadOptions } from "../import/read.ts";
import type { FeedOptions } from "./schemas.ts";

/** The importer's messages name the CLI's flags, each of which is a member of a feed. */
export function inFeedTerms(message: string): string {
  return message
    .replace(/--map (?:"([^"]*)=([\w.]+)"|(COLUMN)=(?!FIELD)(\w+))/g, '`map` {"$1$3": "$2$4"}')
    .replace(/--(map|category|country|currency|encoding)\b/g, "`$1`");
}

/** Loads the importer, which only feeds should pay for. Refuses options that it could not use. */
export async function readOptionsOf({
  category,
  country,
  currency,
  map,
  encoding,
}: FeedOptions): Promise<ReadOptions> {
  const [{ parseChoice }, { parseEncoding }] = await Promise.all([
    import("../import/rows/columns.ts"),
    import("../import/formats/text.ts"),
  ]);
  function parsed<Value>(path: string, parse: (text: string) => Value, text: string): Value {
    try {
      return parse(text);
    } catch (error) {
      throw invalid({ path, message: inFeedTerms((error as Error).message) });
    }
  }
  if (encoding) parsed("encoding", parseEncoding, encoding);
  const choices = Array.isArray(map) ? map : Object.entries(map ?? {}).map((pair) => pair.join("="));
  return {
    category: category ?? undefined,
    country: country ?? undefined,
    currency: currency ?? undefined,
    map: choices.map((choice) => parsed("map", parseChoice, choice)),
  };
}
