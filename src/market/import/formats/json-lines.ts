import { fromJsonCell } from "../cells/escaping.ts";
import { type StockFile, UnreadableFile } from "./file.ts";
import { type NamedValues, tableOf } from "./records.ts";
import { MAX_ROW_BYTES, type Table } from "./table.ts";
import { decode } from "./text.ts";

export function openJsonLines(file: StockFile): Promise<Table> {
  return tableOf(file, () => readObjects(file));
}

async function* readLines(file: StockFile): AsyncGenerator<string> {
  let rest = "";
  for await (const text of decode(file)) {
    const lines = (rest + text).split("\n");
    rest = lines.pop() ?? "";
    if (rest.length > MAX_ROW_BYTES)
      throw new UnreadableFile(`${file.name} has a line over ${MAX_ROW_BYTES / 1024} KiB.`);
    yield* lines;
  }
  yield rest;
}

async function* readObjects(file: StockFile): AsyncGenerator<NamedValues> {
  let line = 0;
  for await (const text of readLines(file)) {
    line++;
    if (!text.trim()) continue;
    const object = fromJsonCell(text)?.value;
    if (!isObject(object)) {
      throw new UnreadableFile(
        `${file.name}, line ${line}: each line must be one whole JSON object. Nothing was imported.`,
      );
    }
    yield { line, values: new Map(Object.entries(object).flatMap(flatten)) };
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `{"price": {"amount": 5, "currency": "EUR"}}` is the columns `price` and `price.currency`. */
function flatten([name, value]: [string, unknown]): [string, unknown][] {
  if (!isObject(value)) return [[name, asCell(value)]];
  if (name === "attributes") return [["attributes_json", JSON.stringify(value)]];
  return Object.entries(value).map(([key, inner]) => [
    key === "amount" || key === "value" ? name : `${name}.${key}`,
    asCell(inner),
  ]);
}

function asCell(value: unknown): unknown {
  if (!Array.isArray(value)) return isObject(value) ? JSON.stringify(value) : value;
  return value.map((item) => asCell(isObject(item) ? (item.url ?? item.src ?? item) : item)).join(", ");
}
