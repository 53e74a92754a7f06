import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { command } from "../../core/operation.ts";
import { participant } from "../../identity/access.ts";
import { offerFields, offerId } from "../offers/fields.ts";
import { checkSkuIsFree, findOwnOffer, readRules } from "../offers/find.ts";
import { checkReady } from "../offers/lifecycle.ts";
import { INVALID_OFFER_STATE, OFFER_NOT_READY, SKU_TAKEN } from "../offers/problems.ts";
import { ownOffer } from "../offers/views.ts";
import { patched } from "./patch.ts";
import { saveOffer } from "./save.ts";

export const updateOffer = command({
  id: "updateOffer",
  method: "PATCH",
  path: "/api/v1/my/offers/{public_id}",
  tag: "Offers",
  summary: "Change an offer",
  description:
    "A field that is left out is kept, and null clears it. The same holds inside `location` and `attributes`. Moving an expired offer's date into the future relists it.",
  access: participant("offers:write"),
  input: z.strictObject({ public_id: offerId, ...offerFields }),
  example: { public_id: exampleId("offer"), price: { amount: "5200.00", currency: "USD" } },
  output: ownOffer,
  readBack: "/api/v1/my/offers/{public_id}",
  versioned: true,
  problems: [SKU_TAKEN, OFFER_NOT_READY, INVALID_OFFER_STATE],
  openWorld: true,
  async run(context, { public_id, ...patch }) {
    const [offer, rules] = await Promise.all([
      findOwnOffer(context, public_id),
      readRules(context),
      checkSkuIsFree(context, patch.sku, public_id),
    ]);
    context.checkVersion(offer.version);
    const next = patched(offer, patch, rules);
    const isExtended = next.status === "expired" && String(next.expires_at) > context.now;
    return saveOffer(offer, checkReady(isExtended ? { ...next, status: "active" } : next, rules), rules);
  },
});
