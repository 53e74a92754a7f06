import { ebay } from "./ebay.ts";
import type { Shop } from "./shop.ts";
import { shopify } from "./shopify.ts";
import { woocommerce } from "./woocommerce.ts";

/** The status in Souk's own export is a record of the day it was made, and no instruction. */
const souk: Shop = {
  wrote: (headers) => headers.includes("publicid") && headers.includes("attributesjson"),
  names: { ignore: "status" },
};

export const SHOPS: readonly Shop[] = [souk, shopify, ebay, woocommerce];
