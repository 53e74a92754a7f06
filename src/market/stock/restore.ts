import { z } from "zod";
import { prose } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { emit } from "../../events/emit.ts";
import { operator } from "../../identity/access.ts";
import { offerId } from "../offers/fields.ts";
import { findAnyOffer, readRules } from "../offers/find.ts";
import { restored } from "../offers/lifecycle.ts";
import { INVALID_OFFER_STATE } from "../offers/problems.ts";
import { ownOffer } from "../offers/views.ts";
import { saveOffer } from "./save.ts";

export const restoreOffer = command({
  id: "restoreOffer",
  method: "POST",
  path: "/api/v1/platform/offers/{public_id}/restore",
  tag: "Moderation",
  summary: "Undo a takedown",
  description:
    "An offer that was public is public again, unless it has since expired, or its seller has paused, sold or withdrawn it. Requests that the takedown declined stay declined.",
  access: operator("offers:takedown"),
  input: z.strictObject({ public_id: offerId, reason: prose(1000) }),
  example: { public_id: exampleId("offer"), reason: "The seller has shown that the photographs are theirs." },
  output: ownOffer,
  problems: [INVALID_OFFER_STATE],
  async run(context, { public_id, reason }) {
    const [offer, rules] = await Promise.all([findAnyOffer(context, public_id), readRules(context)]);
    const saved = saveOffer(offer, restored(offer, rules), rules);
    const tell = emit(context.now, { type: "offer.restored", to: offer.seller_id, data: { public_id } });
    return { ...saved, reason, concerns: offer.seller_id, writes: [...saved.writes, tell] };
  },
});
