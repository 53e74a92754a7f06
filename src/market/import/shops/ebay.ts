import { fold } from "../cells/reading.ts";
import { stableSku } from "../cells/sku.ts";
import type { Item, Shop } from "./shop.ts";

/** Condition IDs, each range given by its last. Those below 1000 name no condition. */
const CONDITIONS: readonly (readonly [number, string])[] = [
  [999, ""],
  [1750, "new"],
  [2500, "refurbished"],
  [3010, "used"],
  [4000, "very_good"],
  [5000, "good"],
  [6000, "fair"],
  [7000, "incomplete"],
];

const AUCTION = {
  code: "unreadable_price",
  path: "price",
  message: "This is an auction with no Buy It Now price, and a bid is not a price.",
};

/** A template's first header holds its settings: `Action(SiteID=Germany|Country=DE|Currency=EUR)`. */
function setting({ headers }: Item, name: string): string | undefined {
  return new RegExp(`[(|]${name}=(\\w+)`, "i").exec(headers.join())?.[1];
}

function isAuction({ product }: Item): boolean {
  return /^(?:auction|auktion|chinese)$/.test(fold(product("format")));
}

export const ebay: Shop = {
  wrote: (headers) => headers.some((name) => /^(?:actionsiteid|actioncc|customlabel(?:sku)?$)/.test(name)),
  names: {
    action: "action",
    sku: "custom label sku, custom label",
    id: "item number, item id",
    price: "current price, start price",
    buy_it_now: "buy it now price, auction buy it now price",
    format: "format",
    category: "category name, ebay category 1 name",
    condition: "condition id",
    images: "item photo url, pic url",
    brand: "c brand, c marke",
    model: "c model, c modell",
    reference: "c reference number, c mpn, c herstellernummer",
    relationship: "relationship",
    options: "relationship details, variation details",
    ignore: "location",
  },
  harmless:
    /^(?:startprice|reserveprice|soldquantity|quantitysold|outofstockcontrol)|bestoffer|discount|cunit/,
  comment: /^#INFO/,
  variants: {
    // A variation has no title in a template, and its listing's item number in a report.
    roleOf(cell, above) {
      if (/compatib/i.test(cell("relationship"))) return "detail";
      const continues = !cell("title") || (cell("id") !== "" && cell("id") === above("id"));
      return cell("options") && continues ? "variant" : "product";
    },
    inherits: ["country"],
  },
  categoriesIn: (text) => [text.replaceAll("/", ">")],
  optionsOf: ({ own, product }) =>
    own === product
      ? []
      : own("options")
          .split("|")
          .map((pair) => pair.slice(pair.indexOf("=") + 1)),
  derive(item, options) {
    const { own, product, cell } = item;
    const conditionId = Number.parseInt(cell("condition"), 10);
    return {
      sku: own("sku") || (product("id") && stableSku([product("id"), ...options])),
      price: isAuction(item) ? own("buy_it_now") : undefined,
      currency: cell("currency") || setting(item, "Currency"),
      country: cell("country") || setting(item, "Country"),
      condition: CONDITIONS.find(([last]) => conditionId <= last)?.[1],
      // A variation's pictures are written as `Red=https://…`.
      images: cell("images").replace(/^[^=:]*=/, "") || undefined,
      published: /^(?:end|delete)/i.test(product("action")) ? "no" : undefined,
    };
  },
  refusalOf: (item) => isAuction(item) && !/[1-9]/.test(item.own("buy_it_now")) && AUCTION,
};
