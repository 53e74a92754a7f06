import { refusalOf } from "../cells/limits.ts";
import { hasAny, type Shop } from "./shop.ts";

/** A listing is one row and one offer: the export has no price or stock for a variation. */
export const etsy: Shop = {
  wrote: hasAny("variation1type", "variation1values"),
  names: { "attributes.material": "materials" },
  harmless: /^(?:tags|variation\d)/,
  repeatsSkus: true,
  // The cell lists the SKUs of all its variations, and may be too long for one.
  derive: ({ own }) => ({ sku: own("sku") && refusalOf("sku", own("sku")) ? "" : undefined }),
};
