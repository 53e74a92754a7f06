import { bigcommerce } from "./bigcommerce.ts";
import { ebay } from "./ebay.ts";
import { etsy } from "./etsy.ts";
import { magento } from "./magento.ts";
import { prestashop } from "./prestashop.ts";
import { hasAny, type Shop } from "./shop.ts";
import { shopify, shopifyJson } from "./shopify.ts";
import { squarespace } from "./squarespace.ts";
import { wix } from "./wix.ts";
import { woocommerce } from "./woocommerce.ts";

/** The status in Souk's own export is a record of the day it was made, and no instruction. */
const souk: Shop = {
  wrote: (headers) => headers.includes("publicid") && headers.includes("attributesjson"),
  names: { ignore: "status, listed until" },
  hasExactCategories: true,
};

/** The rest of a dealer's feed has the usual names. */
const chrono24: Shop = {
  wrote: (headers) => headers.includes("articleid") && hasAny("referencenumber", "taxationscheme")(headers),
  names: { sku: "article id" },
};

export const SHOPS: readonly Shop[] = [
  souk,
  shopify,
  shopifyJson,
  ebay,
  squarespace,
  wix,
  etsy,
  bigcommerce,
  magento,
  prestashop,
  woocommerce,
  chrono24,
];
