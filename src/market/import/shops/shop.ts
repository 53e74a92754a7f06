import { unescapeFormula } from "../cells/escaping.ts";
import { oneLine } from "../cells/reading.ts";
import type { Table, TableRow } from "../formats/table.ts";

export interface Column {
  readonly index: number;
  readonly header: string;
  readonly field: string;
}

export interface Layout {
  readonly columns: readonly Column[];
  readonly leftOut: readonly string[];
  /** How many cells a whole row has. */
  readonly width: number;
  readonly shop?: Shop;
}

/** A program whose export has its own headers, or spreads one offer over several rows. */
export interface Shop {
  /** Whether a header, given as folded names, is this program's. */
  wrote(headers: readonly string[]): boolean;
  /** Each field with this program's headers for it, the surest first. They outrank the usual names. */
  readonly names: Readonly<Record<string, string>>;
  /** Learns what it must of the whole file, then gives a reader of one row for each offer. */
  prepare?(table: Table, layout: Layout): Promise<Table["rows"]>;
}

export type CellReader = (row: TableRow | undefined, field: string) => string;

/** Reads the first of a field's columns that is filled in, or all of them for images. */
export function cellReader({ columns }: Layout): CellReader {
  const indexes = new Map<string, number[]>();
  for (const { field, index } of columns) indexes.set(field, [...(indexes.get(field) ?? []), index]);
  return (row: TableRow | undefined, field: string): string => {
    const filled = (indexes.get(field) ?? []).map((index) => row?.cells[index]?.trim()).filter(Boolean);
    return field === "images" ? filled.join(" ") : unescapeFormula(filled[0] ?? "");
  };
}

const PRODUCT_FIELDS = [
  "description",
  "brand",
  "model",
  "reference",
  "category",
  "condition",
  "currency",
  "attributes.gender",
];

/** What a variant leaves blank and its product says. */
export function inherited(
  cell: CellReader,
  variant: TableRow,
  product: TableRow | undefined,
): Record<string, string | undefined> {
  return Object.fromEntries(
    PRODUCT_FIELDS.map((field) => [field, cell(variant, field) || cell(product, field) || undefined]),
  );
}

export function titleWith(title: string, options: readonly string[]): string {
  const named = options.map(oneLine).filter(Boolean);
  return title && named.length > 0 ? `${title} - ${named.join(" / ")}` : title;
}
