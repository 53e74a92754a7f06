import type { RowProblem } from "../../market/import/formats/table.ts";
import type { Layout } from "../../market/import/rows/layout.ts";
import { jsonArray, plain, print, printPieces, progress, toJson } from "../output.ts";

const OUTCOMES = ["created", "updated", "unchanged", "rejected"] as const;
type Outcome = (typeof OUTCOMES)[number];

export interface RowReport {
  readonly line: number;
  /** The lines of the rows that belong to it and are no offer themselves. */
  readonly also?: readonly number[];
  readonly sku: string | null;
  readonly public_id: string | null;
  readonly outcome: Outcome;
  readonly problems: readonly RowProblem[];
}

export interface Unlisted {
  readonly sku: string;
  readonly public_id: string;
}

export interface SyncReport {
  /** Why nothing was paused, if the file could not be trusted to list everything. */
  readonly refused: string | null;
  readonly paused: Unlisted[];
  readonly failed: (Unlisted & { readonly problems: readonly RowProblem[] })[];
  /** Active offers that no batch can name. They were made by hand, and stay as they are. */
  readonly without_sku: string[];
}

export interface Report extends Readonly<Record<Outcome, number>> {
  /** The rows in `also`. With the outcomes, they add up to the rows of the file. */
  readonly merged: number;
  readonly columns: readonly { readonly column: string; readonly field: string }[];
  readonly left_out: readonly string[];
  readonly sync?: SyncReport;
  readonly rows: readonly RowReport[];
}

export function summarize(rows: readonly RowReport[], layout: Layout): Report {
  const counts = { created: 0, updated: 0, unchanged: 0, rejected: 0, merged: 0 };
  for (const { outcome, also = [] } of rows) {
    counts[outcome]++;
    counts.merged += also.length;
  }
  const columns = layout.columns.map(({ header, field }) => ({ column: header, field }));
  return { ...counts, columns, left_out: layout.leftOut, rows: rows.toSorted((a, b) => a.line - b.line) };
}

export function showLayout({ columns, leftOut }: Layout, headerLine: number): void {
  progress(`Columns, from line ${headerLine}:`);
  for (const { header, field } of columns) progress(`  ${header} → ${field}`);
  if (leftOut.length > 0) progress(`Left out: ${leftOut.join(", ")}. To import one, use --map COLUMN=FIELD.`);
}

/** The rows that need a look, then the totals. */
export async function printReport(report: Report): Promise<void> {
  await printPieces(problemLines(report.rows));
  print(OUTCOMES.map((outcome) => `${report[outcome]} ${outcome}`).join(", "));
  if (report.merged > 0)
    print(`${report.merged} more rows belong to those offers, as their products or pictures`);
  if (report.sync) printSync(report.sync);
}

/** Not a table, which would have to measure every line before it printed one. */
function* problemLines(rows: readonly RowReport[]): Generator<string> {
  for (const { line, sku, outcome, problems } of rows) {
    for (const { code, path, message } of problems) {
      yield `${plain(`Line ${line}, ${sku ?? "no SKU"}, ${outcome} [${path || code}] ${message}`)}\n`;
    }
  }
}

function printSync({ refused, paused, failed, without_sku }: SyncReport): void {
  if (refused) {
    print(`Sync paused nothing: ${refused}`);
    return;
  }
  for (const { sku, public_id } of paused) print(`Paused ${sku} (${public_id})`);
  for (const { sku, problems } of failed) {
    print(`Could not pause ${sku}: ${problems.map(({ message }) => message).join(" ")}`);
  }
  for (const public_id of without_sku) print(`Left active, since it has no SKU: ${public_id}`);
  print(`${paused.length} paused because the file no longer lists them`);
}

export async function printReportAsJson({ rows, ...summary }: Report): Promise<void> {
  const members = Object.entries(summary).map(([name, value]) => `"${name}": ${toJson(value)},\n`);
  await printPieces(["{\n", ...members, '"rows": ']);
  await printPieces(jsonArray(rows, toJson));
  await printPieces(["\n}\n"]);
}
