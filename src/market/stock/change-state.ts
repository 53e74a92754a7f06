import { sql } from "drizzle-orm";
import { z } from "zod";
import type { Instant } from "../../core/clock.ts";
import type { Write } from "../../core/database/batch.ts";
import { guard } from "../../core/database/batch.ts";
import { exampleId } from "../../core/ids.ts";
import { type Command, command } from "../../core/operation.ts";
import { Problem, problemKind } from "../../core/problems/problem.ts";
import { participant } from "../../identity/access.ts";
import { deals, isHolding } from "../deals/tables.ts";
import { offerId } from "../offers/fields.ts";
import { findOwnOffer, readRules } from "../offers/find.ts";
import { paused, published, type Rules, sold, withdrawn } from "../offers/lifecycle.ts";
import { INVALID_OFFER_STATE, OFFER_NOT_READY, OFFER_TAKEN_DOWN } from "../offers/problems.ts";
import type { Offer } from "../offers/tables.ts";
import { ownOffer } from "../offers/views.ts";
import { declineRequests } from "./decline-requests.ts";
import { saveOffer } from "./save.ts";

const OFFER_PATH = "/api/v1/my/offers/{public_id}";

interface StateChange<Id> extends Pick<Command, "method" | "path" | "summary" | "description" | "problems"> {
  readonly id: Id;
  next(offer: Offer, rules: Rules): Offer;
}

const OFFER_HELD = problemKind("offer_held", 409, "Offer is held", {
  advice: "A buyer has a hold on it. Complete that deal, which records the sale, or cancel it first.",
});

function guardNotHeld(offerId: string, now: Instant): Write {
  return guard(
    sql`not exists (select 1 from ${deals} where ${deals.offer_id} = ${offerId} and ${isHolding(now)})`,
    new Problem(OFFER_HELD),
  );
}

const stateChange = <Id extends string>({ next, ...declaration }: StateChange<Id>) =>
  command({
    ...declaration,
    tag: "Offers",
    access: participant("offers:write"),
    input: z.strictObject({ public_id: offerId }),
    example: { public_id: exampleId("offer") },
    output: ownOffer,
    readBack: OFFER_PATH,
    versioned: true,
    openWorld: true,
    async run(context, { public_id }) {
      const [offer, rules] = await Promise.all([findOwnOffer(context, public_id), readRules(context)]);
      context.checkVersion(offer.version);
      const saved = saveOffer(offer, next(offer, rules), rules);
      const { status } = saved.result;
      const isGone = status !== offer.status && (status === "sold" || status === "withdrawn");
      return {
        ...saved,
        writes: [
          ...(status === "sold" ? [guardNotHeld(public_id, context.now)] : []),
          ...saved.writes,
          ...(isGone ? declineRequests(context, public_id, status) : []),
        ],
      };
    },
  });

export const publishOffer = stateChange({
  id: "publishOffer",
  method: "POST",
  path: `${OFFER_PATH}/publish`,
  summary: "Publish an offer",
  description: "Also renews an offer for 90 days, ends a pause, and relists a sold or expired offer.",
  problems: [OFFER_NOT_READY, INVALID_OFFER_STATE, OFFER_TAKEN_DOWN],
  next: published,
});

export const pauseOffer = stateChange({
  id: "pauseOffer",
  method: "POST",
  path: `${OFFER_PATH}/pause`,
  summary: "Pause an offer",
  description: "Hides it until you publish it again. No batch undoes this pause.",
  problems: [INVALID_OFFER_STATE],
  next: (offer) => paused(offer, "hand"),
});

export const markOfferSold = stateChange({
  id: "markOfferSold",
  method: "POST",
  path: `${OFFER_PATH}/mark-sold`,
  summary: "Mark an offer sold",
  description:
    "Hides it, declines its pending requests and tells its open conversations. Publishing relists it, but no batch does.",
  problems: [INVALID_OFFER_STATE, OFFER_HELD],
  next: sold,
});

export const withdrawOffer = stateChange({
  id: "withdrawOffer",
  method: "DELETE",
  path: OFFER_PATH,
  summary: "Withdraw an offer for good",
  description:
    "It cannot be changed or published again. Creating a new offer can reuse its SKU, but no batch can.",
  next: withdrawn,
});
