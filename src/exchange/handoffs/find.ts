import { eq } from "drizzle-orm";
import type { Reader } from "../../core/database/reader.ts";
import { type Intent, intents } from "../intents/tables.ts";
import { type Handoff, handoffs } from "./tables.ts";

/** With the revision that it delivers, which is null once deleted. */
export function readHandoff(
  db: Reader,
  id: string,
): Promise<{ handoff: Handoff; intent: Intent | null } | undefined> {
  return db
    .select({ handoff: handoffs, intent: intents })
    .from(handoffs)
    .leftJoin(intents, eq(intents.id, handoffs.intent_id))
    .where(eq(handoffs.id, id))
    .get();
}
