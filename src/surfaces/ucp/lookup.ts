import { z } from "zod";
import { exampleId } from "../../core/ids.ts";
import { query } from "../../core/operation.ts";
import { MAX_PAGE_SIZE } from "../../core/paging.ts";
import { offerId } from "../../market/offers/fields.ts";
import { findProducts, NOT_IN_CATALOG } from "./find.ts";
import { product, variant } from "./product.ts";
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

const inputs = z.array(z.object({ id: z.string(), match: z.literal("exact") }));

export const lookupCatalog = query({
  ...catalogCall,
  id: "lookupCatalog",
  path: `${UCP_PATH}/catalog/lookup`,
  summary: "Look up UCP products by id",
  description:
    "Products come in the order asked for, each once. An id that finds none gets a `not_found` message.",
  input: z.object({ ids: z.array(offerId).min(1).max(MAX_PAGE_SIZE), ...selectionFields }),
  example: { ids: [exampleId("offer")] },
  output: z.object({
    ucp: envelope,
    products: z.array(product.extend({ variants: z.array(variant.extend({ inputs })) })),
    messages: z.array(message),
  }),
  async run(context, { ids, ...request }) {
    const { products, messages } = await findProducts(context, ids, request);
    const foundIds = new Set(products.map(({ id }) => id));
    const misses = ids.flatMap((id, index): Message[] =>
      foundIds.has(id)
        ? []
        : [{ type: "info", code: "not_found", path: `$.ids[${index}]`, content: `${id}: ${NOT_IN_CATALOG}` }],
    );
    return {
      ucp: envelopeFor(LOOKUP_CAPABILITY),
      products: products.map((found) => ({
        ...found,
        variants: found.variants.map((only) => ({
          ...only,
          inputs: [{ id: only.id, match: "exact" as const }],
        })),
      })),
      messages: [...messages, ...misses],
    };
  },
});
