import { and, eq } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import type { Reader } from "../../core/database/reader.ts";
import { exampleId } from "../../core/ids.ts";
import { amountView } from "../../core/money.ts";
import { query } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { orOwner, participant } from "../../identity/access.ts";
import type { ContactRequest } from "../contacts/tables.ts";
import { contactRequests } from "../contacts/tables.ts";
import { findConversation } from "../conversations/find.ts";
import { conversations } from "../conversations/tables.ts";
import { conversationId } from "../conversations/views.ts";
import type { Proposal } from "./tables.ts";
import { proposals } from "./tables.ts";
import { PROPOSALS_PATH, proposalId, proposalSchema, proposalView } from "./views.ts";

const reading = { method: "GET", tag: "Deals", access: orOwner(participant("conversations:read")) } as const;

export function readProposal(
  db: Reader,
  { id, proposal_id }: { id: string; proposal_id: string },
): Promise<Proposal | undefined> {
  return db
    .select()
    .from(proposals)
    .where(and(eq(proposals.id, proposal_id), eq(proposals.conversation_id, id)))
    .get();
}

function suggestionIn({
  id,
  conversation_id,
  proposed_price,
  offer,
  created_at,
}: ContactRequest): z.infer<typeof proposalSchema>[] {
  if (!proposed_price) return [];
  const terms = { price: amountView(proposed_price), hold_until: null, note: null, expires_at: null };
  return [
    {
      id,
      conversation_id: String(conversation_id),
      status: "suggested",
      sender: "buyer",
      offer,
      created_at,
      ...terms,
    },
  ];
}

/** Oldest first, for whoever may read the conversation. */
export async function readHistory(
  db: Reader,
  id: string,
  now: Instant,
): Promise<z.infer<typeof proposalSchema>[]> {
  const [opened, made] = await Promise.all([
    db
      .select({ request: contactRequests, conversation: { status: conversations.status } })
      .from(conversations)
      .innerJoin(contactRequests, eq(contactRequests.id, conversations.contact_request_id))
      .where(eq(conversations.id, id))
      .get(),
    db.select().from(proposals).where(eq(proposals.conversation_id, id)).orderBy(proposals.number),
  ]);
  const { request, conversation } = found(opened);
  return [...suggestionIn(request), ...made.map((each) => proposalView(each, conversation, now))];
}

export const listProposals = query({
  ...reading,
  id: "listProposals",
  path: PROPOSALS_PATH,
  summary: "Read a conversation's proposals",
  description: "Oldest first, after any price that the contact request suggested. Only the last can be open.",
  input: z.strictObject({ id: conversationId }),
  example: { id: exampleId("conversation") },
  output: z.object({ items: z.array(proposalSchema) }),
  async run(context, { id }) {
    const [items] = await Promise.all([
      readHistory(context.db, id, context.now),
      findConversation(context, id),
    ]);
    return { items };
  },
});

export const getProposal = query({
  ...reading,
  id: "getProposal",
  path: `${PROPOSALS_PATH}/{proposal_id}`,
  summary: "Read a proposal",
  description: "For the conversation's two members only.",
  input: z.strictObject({ id: conversationId, proposal_id: proposalId }),
  example: { id: exampleId("conversation"), proposal_id: exampleId("proposal") },
  output: proposalSchema,
  async run(context, input) {
    const [conversation, proposal] = await Promise.all([
      findConversation(context, input.id),
      readProposal(context.db, input),
    ]);
    return proposalView(found(proposal), conversation, context.now);
  },
});
