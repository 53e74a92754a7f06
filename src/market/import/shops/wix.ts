import { fold } from "../cells/reading.ts";
import { hasAny, OPTIONS, optionNames, type Role, type Shop } from "./shop.ts";

const ROLES = new Map<string, Role>([
  ["variant", "variant"],
  ["media", "image"],
]);

/** The export names a picture by its id in the site's media. */
const MEDIA_ID = /(?<=^| )(?=[\da-f]+_\w+(?:~mv2\w*)?(?:\.\w+)?(?: |$))/g;
/** `#ffc0cb:Pink` */
const SWATCH = /^(?:#\w+|rgba?\([^)]*\)):/;

/** Both catalogs: in the older a variant has a surcharge, and in the newer its own price. */
export const wix: Shop = {
  wrote: (headers) => headers.includes("fieldtype") && hasAny("handleid", "handle")(headers),
  names: {
    handle: "handle id, handle",
    row_type: "field type",
    description: "plain description",
    images: "product image url, media",
    category: "primary category slug, category slugs, collection",
    surcharge: "surcharge",
    discount_mode: "discount mode",
    discount: "discount value",
    backorders: "pre order enabled",
    ...optionNames("product option description #, product option choices #"),
  },
  harmless: /^(?:ribbon|preorder|baseunit|totalunits|additionalinfo|customtext|modifier)/,
  variants: {
    roleOf: (cell) => ROLES.get(fold(cell("row_type"))) ?? "product",
    keysOf: (cell) => [cell("handle")],
    countOf: (product) => OPTIONS.reduce((count, field) => count * product(field).split(";").length, 1),
    inherits: ["price", "discount_mode", "discount", "quantity", "backorders"],
  },
  repeatsSkus: true,
  categoriesIn: (text) => text.split(";"),
  optionsOf: ({ own, product }) =>
    own === product ? [] : OPTIONS.map((field) => own(field).replace(SWATCH, "")),
  derive: ({ cell }) => ({
    [fold(cell("discount_mode")) === "percent" ? "discount_percent" : "discount_amount"]: cell("discount"),
    images:
      cell("images").replaceAll(";", " ").replace(MEDIA_ID, "https://static.wixstatic.com/media/") ||
      undefined,
  }),
  refusalOf: ({ cell }) =>
    /[1-9]/.test(cell("discount")) &&
    !/^(?:percent|amount)$/.test(fold(cell("discount_mode"))) && {
      code: "unreadable_price",
      path: "price",
      message: "The row has a discount, and its discountMode is neither PERCENT nor AMOUNT.",
    },
};
