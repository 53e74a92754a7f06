import { and, eq, gt, notExists } from "drizzle-orm";
import { z } from "zod";
import { after, HOUR_MS } from "../../core/clock.ts";
import { guard } from "../../core/database/batch.ts";
import { exampleId, newId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { participantWriting } from "../../identity/access.ts";
import { readCategories } from "../categories/registry.ts";
import { findLead, guardLead } from "../contacts/lead.ts";
import { BUYER_UNAVAILABLE, CONTACT_REQUEST_NOT_PENDING, OFFER_UNAVAILABLE } from "../contacts/problems.ts";
import { requestId } from "../contacts/views.ts";
import { creditsFor, currentPricingVersion, findPolicy } from "../pricing/policy.ts";
import { quoteStatus } from "./find.ts";
import { type Quote, quotes } from "./tables.ts";
import { quoteSchema, quoteView } from "./views.ts";

const QUOTE_LIFETIME_MS = HOUR_MS;

export const createQuote = command({
  id: "createQuote",
  method: "POST",
  path: "/api/v1/my/contact-requests/{id}/quote",
  tag: "Conversations",
  summary: "Get the price of opening a conversation",
  description:
    "Free, and opens nothing. A quote lasts an hour, and asking again while it is open returns it.",
  access: participantWriting("contact_requests:read"),
  input: z.strictObject({ id: requestId }),
  example: { id: exampleId("request") },
  output: quoteSchema,
  statuses: [201, 200],
  readBack: "/api/v1/my/conversation-quotes/{id}",
  requiresIdempotencyKey: true,
  problems: [CONTACT_REQUEST_NOT_PENDING, OFFER_UNAVAILABLE, BUYER_UNAVAILABLE],
  async run(context, { id }) {
    const { db, now, caller } = context;
    const stillOpen = db
      .select()
      .from(quotes)
      .where(
        and(eq(quotes.contact_request_id, id), gt(quotes.expires_at, now), eq(quoteStatus(now), "open")),
      );
    const [lead, policy, categories, reusable] = await Promise.all([
      findLead(context, id),
      findPolicy(db),
      readCategories(db),
      stillOpen.get(),
    ]);
    const isStillWorthQuoting = guardLead(lead, now);
    if (reusable)
      return {
        status: 200,
        result: quoteView({ ...reusable, status: "open" }),
        resource: reusable.id,
        writes: [],
      };

    const { category } = lead.offer;
    const quote: Quote = {
      id: newId("quote"),
      contact_request_id: id,
      seller_id: caller.principalId,
      category,
      pricing_version: policy.version,
      opening_credits: creditsFor(policy, category, categories),
      created_at: now,
      expires_at: after(now, QUOTE_LIFETIME_MS),
    };
    return {
      result: quoteView({ ...quote, status: "open" }),
      resource: quote.id,
      writes: [
        isStillWorthQuoting,
        guard(notExists(stillOpen)),
        guard(eq(currentPricingVersion, policy.version)),
        db.insert(quotes).values(quote),
      ],
    };
  },
});
