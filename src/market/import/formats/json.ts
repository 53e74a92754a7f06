import { JSONParser, TokenType } from "@streamparser/json";
import { fromJsonCell, isObject } from "../cells/escaping.ts";
import { type StockFile, UnreadableFile } from "./file.ts";
import { type NamedValues, tableOf } from "./records.ts";
import { MAX_ROW_BYTES, type Table } from "./table.ts";
import { decode } from "./text.ts";

/** Where a document keeps its items, if it is not itself the list. */
const LISTS = ["products", "items", "offers", "listings", "articles", "results", "data"];
/** One item may hold hundreds of variants. */
const MAX_ITEM_MIB = 4;
const MAX_DEPTH = 50;

/** One document with a list of items, or JSON Lines. */
export function openJson(file: StockFile, beginning: string): Promise<Table> {
  const isArray = /^\s*\[/.test(beginning);
  if (!isArray && isJsonLines(beginning)) return tableOf(file, () => readJsonLines(file));
  const paths = isArray ? ["$.*"] : LISTS.map((name) => `$.${name}.*`);
  return tableOf(file, () => readList(file, paths));
}

function isJsonLines(beginning: string): boolean {
  const [first = "", second] = beginning.trim().split(/\n\s*/, 2);
  if (second !== undefined && isObject(fromJsonCell(first)?.value)) return true;
  return !new RegExp(`"(?:${LISTS.join("|")})"\\s*:\\s*\\[`).test(beginning);
}

async function* readList(file: StockFile, paths: string[]): AsyncGenerator<NamedValues> {
  const parser = new JSONParser({ paths, keepStack: false });
  const finished: NamedValues[] = [];
  /** The line on which each object or array that is still open began. */
  const open: number[] = [];
  let [line, lastOpened, pending] = [1, 1, 0];
  const refuse = (cause: string): never => {
    throw new UnreadableFile(`${file.name}, line ${line}: ${cause} Nothing was imported.`);
  };
  parser.onToken = ({ token }) => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) lastOpened = open.pop() ?? line;
    else if (token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) open.push(line);
    if (open.length > MAX_DEPTH) refuse("the JSON is nested too deeply.");
  };
  parser.onValue = ({ value }) => {
    finished.push(
      ...(isObject(value) ? rowsOf(value, lastOpened) : refuse("each item must be a JSON object.")),
    );
  };
  parser.onError = (error) => {
    if (error instanceof UnreadableFile) throw error;
    refuse("the JSON is broken.");
  };
  for await (const text of decode(file)) {
    for (const piece of text.split(/(?<=\n)/)) {
      parser.write(piece);
      if (piece.endsWith("\n")) line++;
    }
    pending = finished.length > 0 ? 0 : pending + text.length;
    if (pending > MAX_ITEM_MIB * 1024 * 1024) refuse(`no item ends within ${MAX_ITEM_MIB} MiB.`);
    yield* finished.splice(0);
  }
  if (!parser.isEnded) refuse("the JSON is cut short.");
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

async function* readJsonLines(file: StockFile): AsyncGenerator<NamedValues> {
  let line = 0;
  for await (const text of readLines(file)) {
    line++;
    if (!text.trim()) continue;
    const object = fromJsonCell(text)?.value;
    if (!isObject(object)) {
      throw new UnreadableFile(
        `${file.name}, line ${line}: each line must be one whole JSON object, or the file one list of them, alone or as "products". Nothing was imported.`,
      );
    }
    yield* rowsOf(object, line);
  }
}

/** A product that has a handle is a row for each of its variants, with columns such as `variants.price`. */
function rowsOf(item: Record<string, unknown>, line: number): NamedValues[] {
  const { variants, ...product } = item;
  const hasVariants =
    "handle" in item && Array.isArray(variants) && variants.length > 0 && variants.every(isObject);
  if (!hasVariants) return [{ line, values: new Map(Object.entries(item).flatMap(flatten)) }];
  const shared = Object.entries(product).flatMap(flatten);
  return variants.map((variant) => {
    const own = Object.entries(variant).flatMap(([name, value]) => flatten([`variants.${name}`, value]));
    return { line, values: new Map([...shared, ...own]) };
  });
}

/** `{"price": {"amount": 5, "currency": "EUR"}}` is the columns `price` and `price.currency`. */
function flatten([name, value]: [string, unknown]): [string, unknown][] {
  if (!isObject(value)) return [[name, asCell(value)]];
  if (name === "attributes") return [["attributes_json", JSON.stringify(value)]];
  return Object.entries(inMajorUnits(value)).map(([key, inner]) => [
    key === "amount" || key === "value" ? name : `${name}.${key}`,
    asCell(inner),
  ]);
}

/** Etsy's API gives an amount with its `divisor`, and WooCommerce's its prices with a `currency_minor_unit`. */
function inMajorUnits(money: Record<string, unknown>): Record<string, unknown> {
  const { divisor, currency_minor_unit, ...rest } = money;
  const parts = Number(divisor ?? 10 ** Number(currency_minor_unit));
  if (!(parts >= 1)) return money;
  const isAmount = (key: string, value: unknown): boolean =>
    /amount$|price$/.test(key) && /^\d+$/.test(String(value));
  return Object.fromEntries(
    Object.entries(rest).map(([key, value]) => [key, isAmount(key, value) ? Number(value) / parts : value]),
  );
}

function asCell(value: unknown): unknown {
  if (!Array.isArray(value)) return isObject(value) ? JSON.stringify(value) : value;
  return value.map((item) => asCell(isObject(item) ? (item.url ?? item.src ?? item) : item)).join(", ");
}
