import { SaxesParser } from "saxes";
import { type StockFile, UnreadableFile } from "./file.ts";
import { type NamedValues, tableOf } from "./records.ts";
import { MAX_ROW_BYTES, type Table } from "./table.ts";
import { decode } from "./text.ts";

const ITEMS = new Set(["item", "entry", "article"]);

/** A product feed in RSS or Atom, or a list of `article`s. */
export function openXml(file: StockFile): Promise<Table> {
  return tableOf(file, () => readItems(file));
}

async function* readItems(file: StockFile): AsyncGenerator<NamedValues> {
  const finished: NamedValues[] = [];
  const parser = itemParser((item) => finished.push(item));
  parser.on("error", ({ message }) => {
    const cause = message.replace(/^\d+:\d+: /, "");
    throw new UnreadableFile(
      `${file.name}, line ${parser.line}: the XML is broken: ${cause} Nothing was imported.`,
    );
  });
  let pending = 0;
  for await (const text of decode(file)) {
    parser.write(pending === 0 && parser.position === 0 ? text.trimStart() : text);
    pending = finished.length > 0 ? 0 : pending + text.length;
    if (pending > MAX_ROW_BYTES) {
      throw new UnreadableFile(
        `${file.name}, line ${parser.line}: no <item> ends within ${MAX_ROW_BYTES / 1024} KiB.`,
      );
    }
    yield* finished.splice(0);
  }
  parser.close();
}

/**
 * Only an item's own children are its fields: the price inside `g:shipping` is not the item's.
 * An `article` has its fields in sections, such as `case`, which count for nothing themselves.
 */
function itemParser(onItem: (item: NamedValues) => void): SaxesParser {
  const parser = new SaxesParser();
  let item: { line: number; values: Map<string, string> } | undefined;
  let depth = 0;
  let text = "";
  let hasSections = false;
  /** The element whose text is being read. */
  let field = { name: "", depth: 0 };
  parser.on("opentag", ({ name }) => {
    if (!item) {
      if (ITEMS.has(localName(name))) item = { line: parser.line, values: new Map() };
      hasSections = localName(name) === "article";
      return;
    }
    const isField = ++depth === 1 || (hasSections && !(field.name === "description" && depth > field.depth));
    if (isField) field = { name, depth };
    text = isField ? "" : `${text} `;
  });
  for (const event of ["text", "cdata"] as const) {
    parser.on(event, (more) => {
      if (depth > 0) text += more;
    });
  }
  parser.on("closetag", ({ name }) => {
    if (!item) return;
    if (depth === 0) {
      onItem(item);
      item = undefined;
    } else if (depth-- === field.depth) {
      // A slice that is kept, as a SKU is, would keep the whole piece of the file that it was cut from.
      keep(item.values, name, Buffer.from(text.trim()).toString());
      field = { name: "", depth: 0 };
    }
  });
  return parser;
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** Images add up. Otherwise the first value stands, except that `g:id` outranks Atom's own `id`. */
function keep(values: Map<string, string>, tag: string, text: string): void {
  const name = localName(tag);
  const earlier = values.get(name);
  if (earlier && name.includes("image")) values.set(name, `${earlier} ${text}`);
  else if (!earlier || (text && tag === "g:id")) values.set(name, text);
}
