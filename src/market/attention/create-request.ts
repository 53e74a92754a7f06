import { and, eq, inArray, notExists } from "drizzle-orm";
import { z } from "zod";
import { guard } from "../../core/database/batch.ts";
import { prose } from "../../core/fields.ts";
import { canonicalJson } from "../../core/hashes.ts";
import { exampleId, newId } from "../../core/ids.ts";
import { priceInput } from "../../core/money.ts";
import { command } from "../../core/operation.ts";
import { found, Problem, problemKind } from "../../core/problems/problem.ts";
import { emit } from "../../events/emit.ts";
import { participant } from "../../identity/access.ts";
import { CONTACT_LIMIT_REACHED } from "../contacts/problems.ts";
import { blocks, type ContactRequest, contactRequests, isPending } from "../contacts/tables.ts";
import { contactRequestSchema, contactRequestView } from "../contacts/views.ts";
import { offerId } from "../offers/fields.ts";
import { readPublicOffer } from "../offers/find.ts";
import { pricesAsked } from "../offers/former-prices.ts";
import { snapshotOf } from "../offers/snapshot.ts";
import { offers } from "../offers/tables.ts";
import { guardStillPublic } from "../offers/visibility.ts";
import { readDailyLimit } from "./daily-limit.ts";
import { findAddressee, issueAttention } from "./issue.ts";
import { SIGNING_UNAVAILABLE } from "./problems.ts";

const OWN_OFFER = problemKind("own_offer", 409, "Your own offer", {
  advice: "A contact request is for another participant's offer.",
});

const CONTACT_REQUEST_PENDING = problemKind("contact_request_pending", 409, "A request is already pending", {
  advice: "You have a different pending request for this offer. Wait for the seller, or withdraw it first.",
});

const SENDER_BLOCKED = problemKind("sender_blocked", 403, "Not taken by this seller", {
  advice: "This offer's seller takes no requests from you. Nothing was sent.",
});

export const createContactRequest = command({
  id: "createContactRequest",
  method: "POST",
  path: "/api/v1/offers/{public_id}/contact-requests",
  tag: "Contact requests",
  summary: "Ask a seller about an offer",
  description:
    "Free, and opens no conversation: the seller decides that. One may be pending for each offer, and sending it again returns it. At most 50 in 24 hours.",
  access: participant("contact_requests:write"),
  input: z.strictObject({ public_id: offerId, message: prose(1000), proposed_price: priceInput.nullish() }),
  example: { public_id: exampleId("offer"), message: "Does it come with its box and papers?" },
  output: contactRequestSchema,
  statuses: [201, 200],
  readBack: "/api/v1/my/contact-requests/{id}",
  problems: [CONTACT_REQUEST_PENDING, OWN_OFFER, SENDER_BLOCKED, CONTACT_LIMIT_REACHED, SIGNING_UNAVAILABLE],
  openWorld: true,
  async run(context, { public_id, message, proposed_price = null }) {
    const { db, now, caller } = context;
    const mine = and(
      eq(contactRequests.offer_id, public_id),
      eq(contactRequests.buyer_id, caller.principalId),
    );
    const seller = db.select({ id: offers.seller_id }).from(offers).where(eq(offers.public_id, public_id));
    const blocking = db
      .select()
      .from(blocks)
      .where(and(inArray(blocks.seller_id, seller), eq(blocks.buyer_id, caller.principalId)));
    const [pending, publicOffer, addressee, dailyLimit, block] = await Promise.all([
      db.select().from(contactRequests).where(and(mine, isPending)).get(),
      readPublicOffer(context, public_id),
      findAddressee(context, public_id),
      readDailyLimit(context),
      blocking.get(),
    ]);
    if (pending) {
      const isSame =
        canonicalJson([pending.message, pending.proposed_price]) === canonicalJson([message, proposed_price]);
      if (!isSame) throw new Problem(CONTACT_REQUEST_PENDING, { contact_request_id: pending.id });
      return { status: 200, result: contactRequestView(pending, "buyer"), resource: pending.id, writes: [] };
    }
    const offer = found(publicOffer);
    // No profile can both list and ask today. This keeps the rule if one ever does.
    if (offer.seller_id === caller.principalId) throw new Problem(OWN_OFFER);
    if (block) throw new Problem(SENDER_BLOCKED);
    if (dailyLimit instanceof Problem) throw dailyLimit;

    const id = newId("request");
    const attention = await issueAttention(context, found(addressee), id);
    const request: ContactRequest = {
      id,
      offer_id: public_id,
      buyer_id: caller.principalId,
      seller_id: offer.seller_id,
      status: "pending",
      decline_reason: null,
      notification_id: attention.notificationId,
      conversation_id: null,
      created_at: now,
      updated_at: now,
      proposed_price,
      offer: snapshotOf(offer),
      message,
      asked_prices: pricesAsked(offer),
    };
    const data = { contact_request_id: id, public_id, notification_id: attention.notificationId };
    return {
      result: contactRequestView(request, "buyer"),
      resource: id,
      dispatch: attention.dispatch,
      writes: [
        dailyLimit,
        guard(notExists(blocking)),
        guardStillPublic(offer, now),
        db.insert(contactRequests).values(request),
        ...attention.writes,
        emit(now, { type: "contact_request.received", to: offer.seller_id, data }),
      ],
    };
  },
});
