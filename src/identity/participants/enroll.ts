import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import type { Planner } from "../../core/database/reader.ts";
import { newId } from "../../core/ids.ts";
import { newPrincipal } from "../principals.ts";
import type { Role } from "../scopes.ts";
import { principals } from "../tables.ts";
import { type Participant, participants } from "./tables.ts";

export function enroll(
  db: Planner,
  now: Instant,
  role: Role,
  name: string,
): { participant: Participant; writes: Write[] } {
  const id = newId("participant");
  const participant = { id, role, agent_id: newId("agent"), notification_audience: newId("audience") };
  return {
    participant,
    writes: [
      db.insert(principals).values(newPrincipal(now, { id, kind: "participant", name, permissions: null })),
      db.insert(participants).values(participant),
    ],
  };
}
