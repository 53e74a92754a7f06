import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { offerId } from "../../market/offers/fields.ts";
import { findProducts, NOT_IN_CATALOG } from "./find.ts";
import { product } from "./product.ts";
import {
  catalogCall,
  envelope,
  envelopeFor,
  LOOKUP_CAPABILITY,
  type Message,
  message,
  UCP_PATH,
} from "./protocol.ts";
import { selectionFields } from "./selection.ts";

const NOT_FOUND: Message = {
  type: "error",
  code: "not_found",
  severity: "unrecoverable",
  content: NOT_IN_CATALOG,
};

export const getProduct = query({
  ...catalogCall,
  id: "getProduct",
  path: `${UCP_PATH}/catalog/product`,
  summary: "Read one UCP product",
  description: 'An id that finds none is still a 200, with `ucp.status` "error" and a `not_found` message.',
  input: z.object({ id: offerId, ...selectionFields }),
  example: { id: exampleId("offer") },
  output: z.object({ ucp: envelope, product: product.optional(), messages: z.array(message) }),
  async run(context, { id, ...request }) {
    const { products, messages } = await findProducts(context, [id], request);
    const [found] = products;
    return found
      ? { ucp: envelopeFor(LOOKUP_CAPABILITY), product: found, messages }
      : { ucp: envelopeFor(LOOKUP_CAPABILITY, "error"), messages: [NOT_FOUND, ...messages] };
  },
});
