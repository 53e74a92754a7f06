import { z } from "zod";
import { command } from "../../core/operation.ts";
import { participant } from "../../identity/access.ts";
import { EXAMPLE_OFFER, offerFields } from "../offers/fields.ts";
import { checkSkuIsFree, readRules } from "../offers/find.ts";
import { readInheritedPrices } from "../offers/former-prices.ts";
import { newDraft, published } from "../offers/lifecycle.ts";
import { OFFER_NOT_READY, SKU_TAKEN } from "../offers/problems.ts";
import { ownOffer } from "../offers/views.ts";
import { patched } from "./patch.ts";
import { saveOffer } from "./save.ts";

export const createOffer = command({
  id: "createOffer",
  method: "POST",
  path: "/api/v1/my/offers",
  tag: "Offers",
  summary: "Create an offer",
  description:
    "Makes a draft, or with `publish` a public offer. Publishing needs a title, a category and a country, and whatever the category `requires`, such as a brand for watches.",
  access: participant("offers:write"),
  input: z.strictObject({ ...offerFields, publish: z.boolean().default(false) }),
  example: { ...EXAMPLE_OFFER, publish: true },
  output: ownOffer,
  statuses: [201],
  readBack: "/api/v1/my/offers/{public_id}",
  versioned: true,
  problems: [SKU_TAKEN, OFFER_NOT_READY],
  openWorld: true,
  async run(context, { publish, ...fields }) {
    const [rules, former_prices] = await Promise.all([
      readRules(context),
      readInheritedPrices(context, fields.sku),
      checkSkuIsFree(context, fields.sku),
    ]);
    const draft = patched(
      { ...newDraft(context.caller.principalId, context.now), former_prices },
      fields,
      rules,
    );
    return saveOffer(undefined, publish ? published(draft, rules) : draft, rules);
  },
});
