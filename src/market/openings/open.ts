import { eq } from "drizzle-orm";
import { z } from "zod";
import { guard } from "../../core/database/batch.ts";
import { exampleId, newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { emit } from "../../events/emit.ts";
import { MANDATE_EXCEEDED, MANDATE_REQUIRED } from "../../identity/authority/problems.ts";
import { mandateId } from "../../identity/authority/schemas.ts";
import { findMandates, firstWithRoom, spendUnder } from "../../identity/authority/spend.ts";
import { readBalance } from "../../ledger/accounts.ts";
import { transfer } from "../../ledger/transfer.ts";
import { endRequest } from "../contacts/end.ts";
import { findLead, guardLead } from "../contacts/lead.ts";
import { BUYER_UNAVAILABLE, CONTACT_REQUEST_NOT_PENDING, OFFER_UNAVAILABLE } from "../contacts/problems.ts";
import { type Conversation, conversations } from "../conversations/tables.ts";
import { conversationSchema, conversationView } from "../conversations/views.ts";
import { creditsOf, SPENT_CREDITS } from "../credits/accounts.ts";
import { currentPricingVersion } from "../pricing/policy.ts";
import { findQuote } from "../quotes/find.ts";
import { quotes } from "../quotes/tables.ts";
import { quoteId } from "../quotes/views.ts";
import { lacksToOpen, mayOpen } from "./lacks.ts";

const QUOTE_EXPIRED = problemKind("quote_expired", 409, "Quote expired", {
  advice: "A quote lasts an hour. Ask for a new one, under a new Idempotency-Key.",
});

const QUOTE_STALE = problemKind("quote_stale", 409, "Quote out of date", {
  advice:
    "The pricing or the offer's category has changed. Ask for a new quote, under a new Idempotency-Key.",
});

const INSUFFICIENT_CREDITS = problemKind("insufficient_credits", 402, "Not enough credits", {
  advice:
    "The balance is below `required_credits`. Send `ask_owner_for.credits.request` to ask the operator for more.",
});

export const openConversation = command({
  id: "openConversation",
  method: "POST",
  path: "/api/v1/conversations",
  tag: "Conversations",
  summary: "Pay to open a conversation",
  description:
    "Debits the quote's credits, once, under a mandate of this exact key. Any refusal costs nothing. This is the only charge in the marketplace.",
  access: mayOpen,
  input: z.strictObject({
    quote_id: quoteId,
    mandate_id: mandateId
      .optional()
      .meta({ description: "With none, the usable mandate that expires first" }),
  }),
  example: { quote_id: exampleId("quote") },
  output: conversationSchema,
  statuses: [201],
  readBack: "/api/v1/conversations/{id}",
  requiresIdempotencyKey: true,
  problems: [
    "not_found",
    CONTACT_REQUEST_NOT_PENDING,
    OFFER_UNAVAILABLE,
    BUYER_UNAVAILABLE,
    QUOTE_EXPIRED,
    QUOTE_STALE,
    MANDATE_REQUIRED,
    MANDATE_EXCEEDED,
    INSUFFICIENT_CREDITS,
  ],
  destructive: true,
  openWorld: true,
  async run(context, { quote_id, mandate_id }) {
    const { db, now, caller } = context;
    const wallet = creditsOf(caller.principalId);
    const [quote, lead, mandates, balance] = await Promise.all([
      findQuote(context, quote_id),
      findLead(
        context,
        db.select({ id: quotes.contact_request_id }).from(quotes).where(eq(quotes.id, quote_id)),
      ),
      findMandates(context, mandate_id),
      readBalance(db, wallet),
    ]);
    const credits = quote.opening_credits;
    const isStillWorthOpening = guardLead(lead, now);
    if (quote.status === "expired") throw new Problem(QUOTE_EXPIRED);
    if (quote.status === "stale") throw new Problem(QUOTE_STALE);
    const mandate = firstWithRoom(mandates, credits);
    if (!mandate || balance < credits) {
      const unauthorized = mandates.length > 0 ? MANDATE_EXCEEDED : MANDATE_REQUIRED;
      throw new Problem(mandate ? INSUFFICIENT_CREDITS : unauthorized, {
        ...(mandate && { balance }),
        required_credits: credits,
        ask_owner_for: lacksToOpen(context, { mandates, balance, credits }),
      });
    }

    const { id: contact_request_id, offer_id, buyer_id, seller_id, offer } = lead.request;
    const id = newId("conversation");
    const conversation: Conversation = {
      id,
      contact_request_id,
      quote_id,
      mandate_id: mandate.id,
      offer_id,
      buyer_id,
      seller_id,
      status: "open",
      charged_credits: credits,
      buyer_messages: 0,
      seller_messages: 0,
      last_sequence: 0,
      closed_by: null,
      closed_at: null,
      created_at: now,
      offer,
    };
    const data = { conversation_id: id, contact_request_id, public_id: offer_id };
    return {
      result: conversationView(conversation, "seller"),
      resource: id,
      writes: [
        isStillWorthOpening,
        guard(eq(currentPricingVersion, quote.pricing_version)),
        ...endRequest(context, lead.request, { status: "opened", conversation_id: id }).writes,
        ...spendUnder(context, mandate, credits),
        ...transfer(db, now, {
          kind: "conversation",
          reference: id,
          from: wallet,
          to: SPENT_CREDITS,
          amount: credits,
        }),
        db.insert(conversations).values(conversation),
        ...[buyer_id, seller_id].map((to) => emit(now, { type: "conversation.opened", to, data })),
        emit(now, { type: "credits.spent", to: seller_id, data: { conversation_id: id, amount: credits } }),
      ],
    };
  },
});
