import { EmptyFile, type StockFile, UnreadableFile } from "./file.ts";
import { isBlank, type Table, type TableRow, typedRow } from "./table.ts";

/** An item of a format that names each value and has no header. */
export interface NamedValues {
  readonly line: number;
  readonly values: ReadonlyMap<string, unknown>;
}

const MAX_NAMES = 1000;

/** The header is every name that any item uses, which takes one reading of the file to learn. */
export async function tableOf(
  file: StockFile,
  items: () => AsyncIterable<NamedValues>,
  adviceIfNone = "",
): Promise<Table> {
  const names = new Set<string>();
  for await (const { values } of items()) {
    for (const name of values.keys()) names.add(name);
    if (names.size > MAX_NAMES)
      throw new UnreadableFile(`${file.name} has more than ${MAX_NAMES} different fields.`);
  }
  if (names.size === 0) throw new EmptyFile(`${file.name} lists no items.${adviceIfNone}`);
  const cells = [...names];
  async function* rows(): AsyncGenerator<TableRow> {
    for await (const { line, values } of items()) {
      const row = typedRow(
        line,
        cells.map((name) => values.get(name)),
      );
      if (!isBlank(row)) yield row;
    }
  }
  return { header: { line: 1, cells }, rows };
}
