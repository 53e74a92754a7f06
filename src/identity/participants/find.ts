import { eq } from "drizzle-orm";
import type { Reader } from "../../core/database/reader.ts";
import { found } from "../../core/problems/problem.ts";
import { type Participant, participants } from "./tables.ts";

export async function findParticipant(db: Reader, id: string): Promise<Participant> {
  return found(await db.select().from(participants).where(eq(participants.id, id)).get());
}
