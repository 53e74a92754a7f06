import { SaxesParser } from "saxes";
import { type StockFile, UnreadableFile } from "./file.ts";
import { type NamedValues, tableOf } from "./records.ts";
import { MAX_ROW_BYTES, type Table } from "./table.ts";
import { decode } from "./text.ts";

const ITEMS = new Set(["item", "entry", "article", "product", "offer"]);

/** A product feed in RSS or Atom, or a list of articles, products or offers. */
export function openXml(file: StockFile): Promise<Table> {
  return tableOf(file, () => readItems(file), ` Each must be one of the elements ${[...ITEMS].join(", ")}.`);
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
 * Attributes are columns too, such as `available` or `price.currency`, since they may decide what the text means.
 * An `article` has its fields in sections, such as `case`, which count for nothing themselves.
 */
function itemParser(onItem: (item: NamedValues) => void): SaxesParser {
  const parser = new SaxesParser();
  let item: { line: number; values: Map<string, string> } | undefined;
  let itemAttributes: Record<string, string> = {};
  let depth = 0;
  let text = "";
  let hasSections = false;
  /** The element whose text is being read. */
  let field = { name: "", depth: 0 };
  parser.on("opentag", ({ name, attributes }) => {
    if (!item) {
      if (ITEMS.has(localName(name))) item = { line: parser.line, values: new Map() };
      itemAttributes = attributes;
      hasSections = localName(name) === "article";
      return;
    }
    const isField = ++depth === 1 || (hasSections && !(field.name === "description" && depth > field.depth));
    if (isField) {
      field = { name, depth };
      keepAttributes(item.values, `${localName(name)}.`, attributes);
    }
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
      keepAttributes(item.values, "", itemAttributes);
      onItem(item);
      item = undefined;
    } else if (depth-- === field.depth) {
      keep(item.values, name, text);
      field = { name: "", depth: 0 };
    }
  });
  return parser;
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

function keepAttributes(
  values: Map<string, string>,
  prefix: string,
  attributes: Record<string, string>,
): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (!/^(?:xml|xsi:)/.test(name)) keep(values, prefix + localName(name), value);
  }
}

/** Images add up. Otherwise the first value stands, except that `g:id` outranks Atom's own `id`. */
function keep(values: Map<string, string>, tag: string, slice: string): void {
  // A slice that is kept, as a SKU is, would keep the whole piece of the file that it was cut from.
  const text = Buffer.from(slice.trim()).toString();
  const name = localName(tag);
  const earlier = values.get(name);
  if (earlier && name.includes("image")) values.set(name, `${earlier} ${text}`);
  else if (!earlier || (text && tag === "g:id")) values.set(name, text);
}
