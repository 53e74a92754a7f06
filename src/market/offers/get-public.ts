import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { found } from "../../core/problems/problem.ts";
import { offerId } from "./fields.ts";
import { readPublicOffer } from "./find.ts";
import { contactUrl, nested, publicOffer } from "./views.ts";

export const getOffer = query({
  id: "getOffer",
  method: "GET",
  path: "/api/v1/offers/{public_id}",
  tag: "Search",
  summary: "Read a public offer",
  description: "Always the current state. An offer that is not active and unexpired is a 404.",
  access: "public",
  input: z.strictObject({ public_id: offerId }),
  example: { public_id: exampleId("offer") },
  output: publicOffer,
  async run(context, { public_id }) {
    const offer = found(await readPublicOffer(context, public_id));
    const contact = contactUrl(context.config.origin, offer);
    return { ...nested(offer), actions: { contact } };
  },
});
