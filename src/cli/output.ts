import { once } from "node:events";
import stringWidth from "string-width";

const COLUMN_GAP = "  ";
/** Whatever could move the cursor, break a line, start an escape sequence or reorder text. */
const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

export type Cell = string | number | null | undefined;

/** Makes someone else's text safe to show on one line of a terminal. */
export function plain(text: string): string {
  return text.replace(CONTROLS, (control) => (/\s/.test(control) ? " " : "\ufffd"));
}

/** One line of the result, on standard output. */
export function print(line: string): void {
  process.stdout.write(`${plain(line)}\n`);
}

/** One line about the work, on standard error, so that it never mixes with the result. */
export function progress(line: string): void {
  process.stderr.write(`${plain(line)}\n`);
}

/** JSON itself escapes only the controls below the space. */
export function toJson(value: unknown, indent = 0): string {
  const escaped = (control: string): string =>
    control === "\n" ? control : `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, indent).replace(CONTROLS, escaped);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${toJson(value, 2)}\n`);
}

/** Prints a long result at the pace of its reader, so that it is never in memory as one text. */
export async function printPieces(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) {
    if (!process.stdout.write(piece)) await once(process.stdout, "drain");
  }
}

/** The pieces of a JSON array, with one item on each line. */
export function* jsonArray<Item>(items: readonly Item[], asJson: (item: Item) => string): Generator<string> {
  yield "[";
  for (const [index, item] of items.entries()) yield `${index > 0 ? "," : ""}\n${asJson(item)}`;
  yield "\n]";
}

export function printTable(headings: readonly string[], rows: readonly (readonly Cell[])[]): void {
  const lines = [headings, ...rows].map((row) => row.map((cell) => plain(String(cell ?? ""))));
  const widths = headings.map((_heading, column) =>
    lines.reduce((widest, line) => Math.max(widest, stringWidth(line[column] ?? "")), 0),
  );
  for (const line of lines) {
    const padded = widths.map((width, column) => {
      const cell = line[column] ?? "";
      return cell + " ".repeat(width - stringWidth(cell));
    });
    print(padded.join(COLUMN_GAP).trimEnd());
  }
}

/** For `command.addHelpText("after", examples(...))`. */
export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
