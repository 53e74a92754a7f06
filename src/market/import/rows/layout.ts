import type { RowProblem, TableRow } from "../formats/table.ts";
import type { Derived, Shop } from "../shops/shop.ts";

export interface Column {
  readonly index: number;
  readonly header: string;
  readonly field: string;
  /** Known only by a header in another language than English. */
  readonly isTranslated?: boolean;
}

export interface Layout {
  readonly columns: readonly Column[];
  readonly leftOut: readonly string[];
  /** The columns left out that neither the seller nor the shop's description has vouched for. */
  readonly unknown: readonly Omit<Column, "field">[];
  /** Not even its title and price were known by their headers. */
  readonly isForeign: boolean;
  /** How many cells a whole row has. */
  readonly width: number;
  readonly shop?: Shop;
}

/** A row that is to be one offer. */
export interface OfferRow extends TableRow {
  /** What the row takes from its product or its shop's description. */
  readonly derived?: Derived;
  /** The shop's own name for the item, which is no SKU. */
  readonly key?: string;
  /** The rows that belong to it and are no offer themselves. */
  readonly also?: readonly TableRow[];
  /** Why the row cannot be an offer, whatever its cells say. */
  readonly refusal?: RowProblem;
  readonly remarks?: readonly RowProblem[];
}
