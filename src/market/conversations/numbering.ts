import { type SQL, sql } from "drizzle-orm";

export const MAX_MESSAGES_PER_SIDE = 1000;
export const MAX_MESSAGES = 2 * MAX_MESSAGES_PER_SIDE;

// A restore loses messages whose numbers agents still hold as cursors. It leaves these two rows in `sqlite_sequence`,
// beside the events' number, and a market that was never restored has neither.

/** A number past any that a lost message had. */
export const MESSAGE_FLOOR = "message floor";
/** The `seq` of the last conversation that the floor is for. Later ones begin at 1. */
export const RESTORED_CONVERSATIONS = "restored conversations";

// Names are written out, because Drizzle drops a column's table from what a query selects.

/** Of the latest message of the `conversations` row in the enclosing query, or 0. */
export const lastSequence: SQL<number> = sql`(
  select coalesce(max(sequence), 0) from messages where conversation_id = conversations.id)`;

export function nextSequence(conversationId: string): SQL {
  const noted = (name: string): SQL => sql`(select seq from sqlite_sequence where name = ${name})`;
  const floor = sql`iif(conversations.seq <= ${noted(RESTORED_CONVERSATIONS)}, ${noted(MESSAGE_FLOOR)}, 0)`;
  return sql`(select max(${lastSequence}, ${floor}) + 1 from conversations where id = ${conversationId})`;
}
