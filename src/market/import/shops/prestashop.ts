import { hasAny, type Shop } from "./shop.ts";

const BEFORE_TAX = {
  code: "price_before_tax",
  path: "price",
  message:
    'The price is before tax, whose rate the file does not give. To list it with tax, add "Price tax included".',
};

export const prestashop: Shop = {
  wrote: (headers) =>
    headers.includes("active01") ||
    (headers.includes("productid") && hasAny("pricetaxexcluded", "pricetaxexcl")(headers)),
  names: {
    sku: "reference no, reference",
    price: "price tax included, price tax incl, price tax excluded, price tax excl",
    tax_rule: "tax rules id, tax rule id",
    published: "active 0 1, show price 0 no 1 yes",
    available: "available for order 0 no 1 yes",
    category: "categories x y z",
    images: "image urls x y z",
    discount_amount: "discount amount",
    discount_percent: "discount percent",
    sale_starts: "discount from yyyy mm dd",
    sale_ends: "discount to yyyy mm dd",
    when_sold_out: "out of stock action, action when out of stock",
    // One is the price of a kilo or the like, and the other ends a download.
    ignore: "unit price, expiration date",
  },
  // "On sale" only shows a banner.
  harmless:
    /^(?:onsale|pricetax|textwhen|label|deliverytime|availableonline|advancedstock|dependson|sendme|delete)/,
  categoriesIn: (text) =>
    text.split(",").sort((a, b) => Number(/^home$/i.test(a)) - Number(/^home$/i.test(b))),
  derive: ({ own }) => ({
    sku: own("sku") || own("id"),
    backorders: own("when_sold_out") === "1" ? "yes" : undefined,
  }),
  remarkOn: ({ own, headers }) =>
    /[1-9]/.test(own("tax_rule")) && !headers.some((header) => /tax.incl/i.test(header)) && BEFORE_TAX,
};
