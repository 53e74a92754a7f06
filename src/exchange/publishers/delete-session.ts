import { count, eq } from "drizzle-orm";
import { z } from "zod";
import { ENVIRONMENTS } from "../../core/access.ts";
import { command } from "../../core/operation.ts";
import { agentKey, memberOf } from "../access.ts";
import { deliveries } from "../deliveries/tables.ts";
import { sessionHash, sessionId } from "../intents/session.ts";
import { intents } from "../intents/tables.ts";
import { withdrawSession } from "./erase.ts";

export const deleteSession = command({
  id: "deleteSession",
  method: "POST",
  path: "/api/aix/privacy/delete",
  tag: "Exchange: publishers",
  summary: "Delete what a shopper shared in one session",
  description:
    "Deletes its intents and the exchange's copy of each receipt. Billing records and figures stay, and hold nothing of the shopper. The session id is then refused for 24 hours. Safe to repeat. Call it once for each of the shopper's sessions.",
  access: agentKey("supply"),
  input: z.strictObject({ session_id: sessionId }),
  example: { session_id: "conv_123" },
  output: z.object({
    status: z.literal("deleted"),
    environment: z.enum(ENVIRONMENTS),
    intents_deleted: z.int(),
    receipts_cleared: z.int(),
  }),
  perMinute: 120,
  async run(context, { session_id }) {
    const { db, now, caller } = context;
    const hash = sessionHash(context, session_id);
    const [intents_deleted = 0, receipts_cleared = 0] = await Promise.all(
      [intents, deliveries].map(
        async (table) =>
          (await db.select({ rows: count() }).from(table).where(eq(table.session_hash, hash)).get())?.rows,
      ),
    );
    return {
      result: {
        status: "deleted" as const,
        environment: caller.environment,
        intents_deleted,
        receipts_cleared,
      },
      resource: memberOf(caller),
      writes: withdrawSession(db, now, hash, "deletion"),
    };
  },
});
