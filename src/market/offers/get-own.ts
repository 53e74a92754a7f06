import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { participant } from "../../identity/access.ts";
import { offerId } from "./fields.ts";
import { findOwnOffer } from "./find.ts";
import { ownOffer, ownView } from "./views.ts";

export const getMyOffer = query({
  id: "getMyOffer",
  method: "GET",
  path: "/api/v1/my/offers/{public_id}",
  tag: "Offers",
  summary: "Read one of my offers",
  description: "In any state, with its SKU and version.",
  access: participant("offers:read"),
  input: z.strictObject({ public_id: offerId }),
  example: { public_id: exampleId("offer") },
  output: ownOffer,
  versioned: true,
  run: async (context, { public_id }) => ownView(await findOwnOffer(context, public_id)),
});
