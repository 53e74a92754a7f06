import type { RowProblem } from "../formats/table.ts";

/** A row's text for a field, which is empty if it has none. */
export type Cell = (field: string) => string;

/** Text for fields, which is read in place of the row's own cells. */
export type Derived = Readonly<Record<string, string | undefined>>;

export type Role =
  /** An offer by itself. */
  | "single"
  /** Describes its variants, and is an offer only if it has none. */
  | "product"
  /** Describes the product, and is one of its variants. */
  | "first variant"
  | "variant"
  /** Adds pictures to its product. */
  | "image"
  /** Belongs to an offer and is none itself. */
  | "detail";

/** How a shop spreads one product over several rows. */
export interface Variants {
  roleOf(cell: Cell, above: Cell): Role;
  /** Rows that share a key belong together. Without keys, a row belongs to the product above it. */
  keysOf?(cell: Cell): string[];
  /** How many variants a product has, where not all need a row. It is itself the offer for the rest. */
  countOf?(product: Cell): number;
  /** What a variant takes from its product when it is blank, besides what describes the item. */
  readonly inherits?: readonly string[];
  /** A variant's title, if it is not its product's, already names its options. */
  readonly hasOwnTitle?: boolean;
  /** A picture on any row is the whole product's. */
  readonly sharesImages?: boolean;
}

/** A row that is an offer, with the rows around it. */
export interface Item {
  readonly own: Cell;
  /** The row itself, if it has no product. */
  readonly product: Cell;
  /** Its own text, or what it inherits. */
  readonly cell: Cell;
  /** How many variants its product has. */
  readonly variants: number;
  readonly details: readonly Cell[];
  readonly headers: readonly string[];
  hasColumn(field: string): boolean;
}

/** A program whose export has its own headers or its own meanings. */
export interface Shop {
  /** Whether a header, given as folded names, is this program's. */
  wrote(headers: readonly string[]): boolean;
  /** Each field with this program's headers for it, the surest first. They outrank the usual names. */
  readonly names: Readonly<Record<string, string>>;
  /** Other names for a header, by which it may describe the item but decides no price or stock. */
  namesIn?(header: string): string[];
  /** Folded headers that are left out, and are known to decide no price, stock or visibility. */
  readonly harmless?: RegExp;
  /** The first cell of a row that is a comment. */
  readonly comment?: RegExp;
  readonly variants?: Variants;
  /** It lets different items have one SKU. */
  readonly repeatsSkus?: boolean;
  /** Its categories are the market's own slugs. */
  readonly hasExactCategories?: boolean;
  /** The categories in a cell, each as a path such as `Home > Lamps`. */
  categoriesIn?(text: string): string[];
  /** What sets a variant apart. By default, the cells for `option1` and so on. */
  optionsOf?(item: Item): string[];
  derive?(item: Item, options: readonly string[]): Derived;
  /** Why the row cannot be an offer. */
  refusalOf?(item: Item): RowProblem | false;
  /** What the seller should know about the offer. */
  remarkOn?(item: Item): RowProblem | false;
}

export const OPTIONS = Array.from({ length: 10 }, (_, index) => `option${index + 1}`);

/** The names of the option fields, from headers in which `#` stands for the option's number. */
export function optionNames(headers: string): Record<string, string> {
  return Object.fromEntries(OPTIONS.map((field, at) => [field, headers.replaceAll("#", String(at + 1))]));
}

export function hasAny(...names: string[]): Shop["wrote"] {
  return (headers) => names.some((name) => headers.includes(name));
}
