import { fold } from "../cells/reading.ts";
import { type Cell, hasAny, type Item, type Role, type Shop } from "./shop.ts";

const ROLES = new Map<string, Role>([
  ["sku", "variant"],
  ["variant", "variant"],
  ["image", "image"],
  ["video", "detail"],
  ["rule", "detail"],
]);

/** `Type=Swatch|Name=Color|Value=Red[#f00]Type=…`, or in the older export `[CS]Color=Red:#f00,[RB]Size=S`. */
const OPTION = /Value=(.*?)(?:\[[^\]]*\])?\s*(?=Type=|$)/g;
const OLDER_OPTION = /=(.*?)(?::#\w+(?:\|#\w+)*)?(?=,\[|$)/g;
const RULE_PRICE = /^(?:\[(?<kind>FIXED|ADD|REMOVE)\])?(?<amount>[\d.,]*)$/i;

const UNCLEAR_RULE = {
  code: "unreadable_price",
  path: "price",
  message:
    "A Rule row may change this variant's price or hide it. Put the result in the SKU row, and remove the rule.",
};

/** The rules that may change a variant's price or hide it. */
function rulesFor({ own, product, details }: Item): Cell[] {
  if (own === product) return [];
  const decides = (rule: Cell): boolean =>
    /[1-9]/.test(rule("price")) || /n/i.test(rule("published") + rule("status"));
  return details.filter((rule) => [own("sku"), ""].includes(rule("sku")) && decides(rule));
}

export const bigcommerce: Shop = {
  wrote: (headers) =>
    headers.includes("productcodesku") ||
    (headers.includes("item") && hasAny("inventorytracking", "isvisible")(headers)),
  names: {
    row_type: "item type, item",
    sku: "product code sku",
    options: "options",
    status: "allow purchases",
    published: "product visible",
    tracker: "track inventory, inventory tracking",
    quantity: "current stock level, current stock",
    condition: "product condition",
    reference: "manufacturer part number, gps manufacturer part number",
    images: "product image url, product image file, image url import, internal image url export",
    variant_image: "variant image url",
    ignore: "product type",
  },
  harmless: /^(?:productavailability|calculatedprice|show|gps|eventdate)/,
  variants: { roleOf: (cell) => ROLES.get(fold(cell("row_type"))) ?? "product" },
  categoriesIn: (text) => text.replace(/(?<!\\)\//g, ">").split(";"),
  optionsOf: ({ own, product }) =>
    own === product
      ? []
      : [...own("options").matchAll(OPTION), ...own("title").matchAll(OLDER_OPTION)].map(
          ([, value = ""]) => value,
        ),
  derive(item) {
    const { own, product } = item;
    const [rule] = rulesFor(item);
    const { kind = "FIXED", amount = "" } = RULE_PRICE.exec(rule?.("price") ?? "")?.groups ?? {};
    const isFixed = /fixed/i.test(kind) && /[1-9]/.test(amount);
    const priced = /[1-9]/.test(own("price")) ? own : product;
    const tracking = fold(product("tracker"));
    return {
      sku: own("sku") || (own === product ? own("id") : ""),
      price: isFixed ? amount : priced("price"),
      sale_price: isFixed ? "" : (/[1-9]/.test(own("sale_price")) ? own : priced)("sale_price"),
      surcharge: isFixed ? undefined : `${/remove/i.test(kind) ? "-" : ""}${amount}`,
      quantity: tracking === "none" ? "" : (tracking.endsWith("product") ? product : own)("quantity"),
      available: rule && /n/i.test(rule("published") + rule("status")) ? "no" : undefined,
    };
  },
  refusalOf(item) {
    const [rule, another] = rulesFor(item);
    return Boolean(rule && (another || !rule("sku") || !RULE_PRICE.test(rule("price")))) && UNCLEAR_RULE;
  },
};
