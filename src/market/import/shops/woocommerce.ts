import { type Cell, hasAny, optionNames, type Role, type Shop } from "./shop.ts";

/** The export writes a comma inside a name as `\,`. */
function listIn(text: string): string[] {
  return text.split(/(?<!\\),/).map((name) => name.trim());
}

function roleOf(cell: Cell): Role {
  if (/\bgrouped\b/i.test(cell("woocommerce_type"))) return "detail";
  if (/\bvariable\b/i.test(cell("woocommerce_type"))) return "product";
  return cell("parent") ? "variant" : "single";
}

export const woocommerce: Shop = {
  wrote: (headers) =>
    headers.includes("woocommercetype") ||
    (headers.includes("regularprice") && hasAny("type", "parent", "published")(headers)),
  names: {
    woocommerce_type: "type",
    parent: "parent",
    members: "grouped products",
    ...optionNames("attribute # values"),
  },
  harmless: /^(?:attribute\d|meta|soldindividually|tags)/,
  variants: {
    roleOf,
    // One row names another by its SKU or as `id:12`.
    keysOf: (cell) =>
      roleOf(cell) === "variant"
        ? [cell("parent")]
        : [cell("sku"), `id:${cell("id") || cell("sku")}`, ...listIn(cell("members"))].filter(
            (key) => key !== "id:",
          ),
    hasOwnTitle: true,
  },
  categoriesIn: listIn,
  derive: ({ own, product, cell }) => ({
    sku: own !== product && own("sku") === product("sku") ? "" : undefined,
    // The export writes a line break as \n.
    description:
      cell("description").replace(/\\\\n|\\n/g, (mark) => (mark === "\\n" ? "\n" : "\\n")) || undefined,
    quantity: own("quantity") === "parent" ? product("quantity").replace("parent", "") : undefined,
  }),
};
