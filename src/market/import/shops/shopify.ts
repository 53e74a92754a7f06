import { fold } from "../cells/reading.ts";
import { stableSku } from "../cells/sku.ts";
import { type Cell, type Derived, hasAny, type Item, optionNames, type Shop } from "./shop.ts";

const METAFIELD = /^(?<label>.*)\(product\.metafields\.[\w-]+\.(?<key>[\w-]+)\)$/;

const STOCK_UNKNOWN = {
  code: "stock_unknown",
  path: "quantity",
  message:
    "Shopify leaves the quantity out for a shop with several locations, so this item may be sold out. Add a Quantity column, or import the shop's products.json.",
};

/** A handle that was retyped in another case or Unicode form is the same product's. */
function handleOf(cell: Cell): string {
  return cell("handle").normalize("NFKC").toLowerCase();
}

function optionsIn(cell: Cell): string[] {
  return [cell("option1") || cell("variant_title"), cell("option2"), cell("option3")];
}

/** A product with no options has one all the same, named "Title". */
function optionsOf({ own, product, variants }: Item): string[] {
  if (variants <= 1 && fold(product("option1_name")) === "title") return [];
  return optionsIn(own).filter((option) => fold(option) !== "defaulttitle");
}

function derive({ own, hasColumn }: Item): Derived {
  const handle = handleOf(own);
  return {
    // Shopify puts an apostrophe before digits, to keep them text in a spreadsheet.
    sku: own("sku").replace(/^'(?=\d)/, "") || (handle && stableSku([handle, ...optionsIn(own)])),
    quantity: hasColumn("tracker") && !own("tracker") ? "" : undefined,
    published: hasColumn("published_at") && !own("published_at") ? "no" : undefined,
  };
}

export const shopify: Shop = {
  wrote: (headers) =>
    hasAny("handle", "urlhandle")(headers) && hasAny("variantprice", "option1value", "urlhandle")(headers),
  names: {
    handle: "handle, url handle",
    sku: "variant sku",
    price: "variant price",
    description: "body html",
    brand: "vendor",
    category: "product category, type, google shopping google product category",
    reference: "google shopping mpn, google shopping manufacturer part number mpn",
    condition: "google shopping condition",
    "attributes.gender": "google shopping gender, target gender",
    "attributes.color": "color pattern",
    images: "image src, product image url",
    variant_image: "variant image, variant image url",
    published: "published on online store",
    tracker: "variant inventory tracker, inventory tracker",
    quantity: "variant inventory qty",
    backorders: "variant inventory policy, inventory policy, continue selling when out of stock",
    option1_name: "option1 name",
    ...optionNames("option# value"),
  },
  namesIn: (header) => METAFIELD.exec(header)?.slice(1).reverse() ?? [],
  // `Price / France` and `Included / France` are for the shop's other markets.
  harmless: /^(?:price.|included|unitprice|googleshopping|tags)|metafieldsshopifydiscovery/,
  variants: {
    roleOf(cell) {
      const isVariant = ["price", "sku", "option1"].some(cell);
      if (cell("title")) return isVariant ? "first variant" : "product";
      return isVariant ? "variant" : "image";
    },
    keysOf: (cell) => [handleOf(cell)],
    sharesImages: true,
  },
  repeatsSkus: true,
  optionsOf,
  derive,
  remarkOn: ({ own, hasColumn }) =>
    !hasColumn("quantity") &&
    own("tracker") !== "" &&
    /^(?:deny|false)$/i.test(own("backorders")) &&
    STOCK_UNKNOWN,
};

/** `products.json`, from the storefront or the Admin API. Each variant's row has its product's values too. */
export const shopifyJson: Shop = {
  wrote: (headers) => headers.includes("handle") && headers.includes("variantsprice"),
  names: {
    handle: "handle",
    sku: "variants sku",
    price: "variants price",
    currency: "variants price currency",
    description: "body html",
    brand: "vendor",
    variant_image: "variants featured image src",
    variant_title: "variants title",
    published_at: "published at",
    available: "variants available",
    tracker: "variants inventory management",
    quantity: "variants inventory quantity",
    backorders: "variants inventory policy",
    ...optionNames("variants option#"),
    ignore: "id",
  },
  harmless: /^(?:variants|publishedscope|tags)/,
  repeatsSkus: true,
  optionsOf,
  derive,
};
