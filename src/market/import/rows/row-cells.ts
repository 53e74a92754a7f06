import { unescapeFormula } from "../cells/escaping.ts";
import { isPlaceholder, oneLine } from "../cells/reading.ts";
import { outweighs, STOCK_FIELDS } from "../cells/stock.ts";
import { readCondition } from "../cells/words.ts";
import type { TableRow } from "../formats/table.ts";
import type { Cell, Derived } from "../shops/shop.ts";
import type { Column, OfferRow } from "./layout.ts";
import { placeIn } from "./place.ts";

/** A row's text by field. */
export type Cells = ReadonlyMap<string, { readonly header: string; readonly cell: string }>;

export type CellReader = (row: TableRow | undefined) => Cell;

const LOOKS_GROUPED = /\.\d{3}$/;

/** Of two columns for one field, whether the later is read. */
function prevails(field: string, later: string, earlier: string): boolean {
  return !earlier.trim() || (STOCK_FIELDS.has(field) && outweighs(field, later, earlier));
}

/** Reads single fields of a row's own cells, without the cost of reading all. */
export function cellReader(columns: readonly Column[]): CellReader {
  const indexes = new Map<string, number[]>();
  for (const { field, index } of columns) indexes.set(field, [...(indexes.get(field) ?? []), index]);
  return (row) => (field) => {
    let text = "";
    for (const index of indexes.get(field) ?? []) {
      const cell = unescapeFormula(row?.cells[index]?.trim() ?? "");
      if (field === "images") text = `${text} ${cell}`.trim();
      else if (prevails(field, cell, text)) text = cell;
    }
    return text;
  };
}

export function cellsByField({ cells, numeric, derived }: OfferRow, columns: readonly Column[]): Cells {
  const byField = new Map<string, { header: string; cell: string }>();
  for (const { index, header, field: named } of columns) {
    let cell = unescapeFormula(cells[index] ?? "");
    const field = named === "condition_or_status" ? conditionOrStatus(cell) : named;
    // A stored number is never grouped, which a fourth decimal tells the reader of prices.
    if (numeric?.[index] && field.endsWith("price") && LOOKS_GROUPED.test(cell)) cell += "0";
    const earlier = byField.get(field);
    if (earlier && field === "images") earlier.cell += ` ${cell}`;
    else if (!earlier || prevails(field, cell, earlier.cell)) byField.set(field, { header, cell });
  }
  const override = (texts: Derived = {}): void => {
    for (const [field, cell] of Object.entries(texts)) {
      if (cell !== undefined) byField.set(field, { header: byField.get(field)?.header ?? field, cell });
    }
  };
  override(derived);
  const location = statedIn(byField, "location");
  if (location && !statedIn(byField, "country")) override(placeIn(location));
  return byField;
}

/** `Estado` and its like may hold either. */
function conditionOrStatus(cell: string): string {
  return "value" in readCondition(cell) ? "condition" : "status";
}

export function statedIn(cells: Cells, field: string): string | undefined {
  const cell = cells.get(field)?.cell;
  const text = cell && oneLine(cell);
  return text && !isPlaceholder(text) ? text : undefined;
}
