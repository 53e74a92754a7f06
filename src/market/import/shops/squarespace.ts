import { hasAny, optionNames, type Shop } from "./shop.ts";

export const squarespace: Shop = {
  wrote: hasAny("productidnoneditable", "variantidnoneditable", "producttypenoneditable"),
  names: {
    handle: "product id non editable",
    on_sale: "on sale",
    images: "hosted image urls",
    ...optionNames("option value #"),
  },
  harmless: /^(?:tags|productpage)$/,
  variants: { roleOf: (cell) => (cell("title") || cell("handle") ? "first variant" : "variant") },
  categoriesIn: (text) => text.replaceAll("/", ">").split(","),
};
