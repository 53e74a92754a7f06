import { unescapeFormula } from "../cells/escaping.ts";
import { isPlaceholder, oneLine } from "../cells/reading.ts";
import type { Derived, TableRow } from "../formats/table.ts";
import type { Column } from "../shops/shop.ts";
import { placeIn } from "./place.ts";

/** A row's text by field. */
export type Cells = ReadonlyMap<string, { readonly header: string; readonly cell: string }>;

const LOOKS_GROUPED = /\.\d{3}$/;

export function cellsByField({ cells, numeric, derived }: TableRow, columns: readonly Column[]): Cells {
  const byField = new Map<string, { header: string; cell: string }>();
  for (const { index, header, field } of columns) {
    let cell = unescapeFormula(cells[index] ?? "");
    // A stored number is never grouped, which a fourth decimal tells the reader of prices.
    if (numeric?.[index] && field.endsWith("price") && LOOKS_GROUPED.test(cell)) cell += "0";
    const earlier = byField.get(field);
    if (earlier && field === "images") earlier.cell += ` ${cell}`;
    else if (!earlier?.cell.trim()) byField.set(field, { header, cell });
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

export function statedIn(cells: Cells, field: string): string | undefined {
  const cell = cells.get(field)?.cell;
  const text = cell && oneLine(cell);
  return text && !isPlaceholder(text) ? text : undefined;
}
