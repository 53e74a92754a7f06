import { z } from "zod";
import { prose } from "../../core/fields.ts";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { emit } from "../../events/emit.ts";
import { operator } from "../../identity/access.ts";
import { offerId } from "../offers/fields.ts";
import { findAnyOffer, readRules } from "../offers/find.ts";
import { takenDown } from "../offers/lifecycle.ts";
import { ownOffer } from "../offers/views.ts";
import { declineRequests } from "./decline-requests.ts";
import { saveOffer } from "./save.ts";

export const takeDownOffer = command({
  id: "takeDownOffer",
  method: "POST",
  path: "/api/v1/platform/offers/{public_id}/takedown",
  tag: "Moderation",
  summary: "Take an offer down",
  description:
    "Hides it until an operator restores it. The seller sees the reason and cannot publish it meanwhile.",
  access: operator("offers:takedown"),
  input: z.strictObject({ public_id: offerId, reason: prose(1000) }),
  example: { public_id: exampleId("offer"), reason: "The photographs belong to another dealer." },
  output: ownOffer,
  async run(context, { public_id, reason }) {
    const [offer, rules] = await Promise.all([findAnyOffer(context, public_id), readRules(context)]);
    const saved = saveOffer(offer, takenDown(offer, reason, context.now), rules);
    const tell = emit(context.now, { type: "offer.taken_down", to: offer.seller_id, data: { public_id } });
    const consequences =
      offer.takedown_reason === null ? [tell, ...declineRequests(context, public_id, "withdrawn")] : [];
    return { ...saved, reason, concerns: offer.seller_id, writes: [...saved.writes, ...consequences] };
  },
});
