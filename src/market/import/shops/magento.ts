import { hasAny, type Item, type Shop } from "./shop.ts";

const DYNAMIC_PRICE = {
  code: "price_on_request",
  path: "price",
  message: "The bundle's price depends on what the buyer chooses, so it is listed with no price.",
};

function hasDynamicPrice({ own }: Item): boolean {
  return /^dynamic$/i.test(own("bundle_price_type"));
}

export const magento: Shop = {
  wrote: hasAny("attributesetcode", "productonline", "storeviewcode"),
  names: {
    magento_type: "product type",
    store_view: "store view code",
    children: "configurable variations",
    members: "associated skus",
    bundle_price_type: "bundle price type",
    published: "product online",
    status: "visibility",
    sale_starts: "special price from date, special from date",
    sale_ends: "special price to date, special to date",
    tracker: "manage stock",
    tracker_is_default: "use config manage stock",
    backorders: "allow backorders",
    images: "base image, additional images",
  },
  harmless:
    /^(?:useconfig|bundle|msrp|map|display|giftmessage|hidefrom|deferred|additionalattr)|outofstockqty|qtydecimal/,
  variants: {
    roleOf(cell, above) {
      const isTranslation = cell("store_view") !== "" && cell("sku") === above("sku");
      if (isTranslation || /^grouped$/i.test(cell("magento_type"))) return "detail";
      return /^configurable$/i.test(cell("magento_type")) ? "product" : "variant";
    },
    // A product lists its variants as `sku=A,size=S|sku=B,size=M`, and a group its members as `A=1,B=2`.
    keysOf: (cell) => [
      cell("sku"),
      ...(cell("children").match(/(?<=(?:^|[|,])sku=)[^,|]+/g) ?? []),
      ...cell("members")
        .split(",")
        .map((member) => member.replace(/=.*/, "")),
    ],
    hasOwnTitle: true,
  },
  // A product is listed under each level of its path, below a root that is no category.
  categoriesIn: (text) =>
    text
      .split(/[,|]/)
      .map((path) => path.split("/").slice(path.includes("/") || /^default category$/i.test(path) ? 1 : 0))
      .sort((a, b) => b.length - a.length)
      .map((path) => path.join(">")),
  derive(item) {
    const { own, product } = item;
    const isUntracked = own("tracker") === "0" && own("tracker_is_default") !== "1";
    const hasStockOfItsOwn = !/^(?:bundle|configurable)$/i.test(own("magento_type"));
    return {
      // A variant is "Not Visible Individually", and is sold on its product's page.
      status: product("status"),
      available: isUntracked ? "" : (product("available") === "0" ? product : own)("available"),
      quantity: hasStockOfItsOwn && !isUntracked ? undefined : "",
      backorders: own("backorders") === "2" ? "yes" : undefined,
      // A bundle's special price is the percentage of its price that is paid.
      ...(/^bundle$/i.test(own("magento_type")) && own("sale_price")
        ? { sale_price: "", discount_percent: String(100 - Number(own("sale_price"))) }
        : {}),
      ...(hasDynamicPrice(item) ? { price: "Price on request", discount_percent: "" } : {}),
    };
  },
  remarkOn: (item) => hasDynamicPrice(item) && DYNAMIC_PRICE,
};
