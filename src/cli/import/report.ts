import { print, printTable, progress } from "../output.ts";
import type { Layout } from "./columns.ts";
import type { RowProblem } from "./offer.ts";

const OUTCOMES = ["created", "updated", "unchanged", "rejected"] as const;
type Outcome = (typeof OUTCOMES)[number];

export interface RowReport {
  readonly line: number;
  readonly sku: string | null;
  readonly public_id: string | null;
  readonly outcome: Outcome;
  readonly problems: readonly RowProblem[];
}

export interface Report extends Readonly<Record<Outcome, number>> {
  readonly columns: readonly { readonly column: string; readonly field: string }[];
  readonly left_out: readonly string[];
  readonly rows: readonly RowReport[];
}

export function summarize(rows: readonly RowReport[], layout: Layout): Report {
  const counts = { created: 0, updated: 0, unchanged: 0, rejected: 0 };
  for (const { outcome } of rows) counts[outcome]++;
  const columns = layout.columns.map(({ header, field }) => ({ column: header, field }));
  return { ...counts, columns, left_out: layout.leftOut, rows };
}

export function showLayout({ columns, leftOut }: Layout, headerLine: number): void {
  progress(`Columns, from line ${headerLine}:`);
  for (const { header, field } of columns) progress(`  ${header} → ${field}`);
  if (leftOut.length > 0) progress(`Left out: ${leftOut.join(", ")}. To import one, use --map COLUMN=FIELD.`);
}

/** The rows that need a look, then the totals. */
export function printReport(report: Report): void {
  const lines = report.rows.flatMap(({ line, sku, outcome, problems }) =>
    problems.map(({ path, message }) => [line, sku, outcome, path, message]),
  );
  if (lines.length > 0) printTable(["LINE", "SKU", "OUTCOME", "FIELD", "PROBLEM"], lines);
  print(OUTCOMES.map((outcome) => `${report[outcome]} ${outcome}`).join(", "));
}
