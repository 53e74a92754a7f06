import { fold as withoutAccents } from "../../text/fold.ts";
import { DATE, digitsOf, fold, isPlaceholder, oneLine, quoted } from "../cells/reading.ts";
import { readStock } from "../cells/stock.ts";
import { readBoolean, readPublished } from "../cells/words.ts";
import { UnreadableFile } from "../formats/file.ts";
import type { TableRow } from "../formats/table.ts";
import type { Cell } from "../shops/shop.ts";
import { mapFlag } from "./columns.ts";
import * as words from "./deciding-words.ts";
import type { Layout } from "./layout.ts";
import { type CellReader, cellReader } from "./row-cells.ts";

interface Doubt {
  readonly decides: string;
  /** What the column could be mapped to. */
  readonly fields: readonly string[];
}

/** Whether one cell of an unread column could make its row's offer wrong. */
type Test = (text: string, row: Cell) => Doubt | false;

const AMOUNT = /^\D{0,8}\d[\d.,'’ ]*\D{0,12}$/;
const MAX_WORD_CHARACTERS = 24;

function says(reading: ReturnType<typeof readBoolean>): boolean | null | undefined {
  return "value" in reading ? reading.value : undefined;
}

function priceFields(name: string, text: string): string[] {
  if (words.SURCHARGE.test(name)) return ["surcharge"];
  if (words.PERCENT.test(name + text)) return ["discount_percent"];
  if (words.DISCOUNT.test(name) && !words.PRICE.test(name) && !/ to$/.test(name))
    return ["discount_percent", "discount_amount"];
  return words.SALE.test(name) || words.DISCOUNT.test(name) ? ["sale_price"] : ["price", "sale_price"];
}

function priceTest(name: string): Test {
  return (text, row) => {
    const isReduced = /[1-9]/.test(row("sale_price") + row("discount_percent") + row("discount_amount"));
    if (DATE.test(text))
      return isReduced && { decides: "when a sale is on", fields: ["sale_starts", "sale_ends"] };
    const flag = says(readBoolean(text));
    const isFlag = flag !== undefined && (/\p{L}/u.test(text) || words.SWITCH.test(name));
    if (isFlag) return flag !== isReduced && { decides: "whether a sale is on", fields: ["on_sale"] };
    const isKnown = [row("price"), row("sale_price")].some((price) => digitsOf(price) === digitsOf(text));
    const differs = AMOUNT.test(text) && /[1-9]/.test(text) && (!isKnown || words.DISCOUNT.test(name));
    return differs && { decides: "the price", fields: priceFields(name, text) };
  };
}

/** Under a header that plainly means stock or visibility, a word that Souk does not know may be a no. */
function stockTest(field: string, isPlain: boolean): Test {
  return (text) => {
    const isOffered = says(readStock(field, text, () => undefined));
    if (isOffered || (isOffered === undefined && !isPlain)) return false;
    const isCount = field === "available" && /^-?\d/.test(text);
    return { decides: "what is for sale", fields: [isCount ? "quantity" : field] };
  };
}

/** Whatever its header, a column that says `sold`, or `hidden` as well as `visible`, is a status. */
function statusTest(): Test {
  const seen = new Set<boolean>();
  return (text) => {
    if (text.length > MAX_WORD_CHARACTERS || /\d/.test(text) || "value" in readBoolean(text)) return false;
    const isOffered = says(readPublished(text));
    if (typeof isOffered === "boolean") seen.add(isOffered);
    const isStatus = seen.size === 2 || (isOffered === false && !words.ALSO_DESCRIBES.test(fold(text)));
    return isStatus && { decides: "what is for sale", fields: ["status"] };
  };
}

/** Where no header can be understood, any column that mixes a zero or a no with more, or holds another amount. */
function valueTest(): Test {
  const [isStatus, isPrice] = [statusTest(), priceTest("")];
  const seen = new Set<boolean | null | undefined>();
  return (text, row) => {
    if (/^\D{0,4}[\d ]+[.,]\d\d\D{0,4}$/.test(text)) return isPrice(text, row);
    seen.add(says(readStock("available", text, () => undefined)));
    const isMixed = seen.has(true) && seen.has(false);
    return isMixed
      ? { decides: "what is for sale", fields: ["available", "unavailable"] }
      : isStatus(text, row);
  };
}

function testFor(header: string, currency: string | undefined, isForeign: boolean): Test {
  const name = withoutAccents(header.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")).replace(/[^\p{L}%]+/gu, " ");
  if (words.VARIANTS.test(name.trim()))
    return (text) => text.startsWith("{") && { decides: "the price or stock of variants", fields: [] };
  if (words.CURRENCY.test(name) && !words.NOT_THE_PRICE.test(name))
    return (text) => text.toUpperCase() !== currency && { decides: "the currency", fields: ["currency"] };
  const isAboutSelling = words.FOR_SALE.test(name);
  if (
    !isAboutSelling &&
    [words.PRICE, words.SALE, words.DISCOUNT, words.SURCHARGE].some((each) => each.test(name))
  )
    return words.NOT_THE_PRICE.test(name) ? () => false : priceTest(name);
  if (words.NOT_THE_STOCK.test(name)) {
    const [isEnd, isStatus] = [words.UNAVAILABLE.test(name), statusTest()];
    return (text, row) =>
      isEnd && DATE.test(text)
        ? { decides: "what is for sale", fields: ["unavailable"] }
        : isStatus(text, row);
  }
  if (words.UNAVAILABLE.test(name)) return stockTest("unavailable", true);
  if (words.STOCK.test(name)) return stockTest("available", true);
  if (isAboutSelling || words.VISIBILITY.test(name)) return stockTest("published", true);
  if (words.MAYBE_STOCK.test(name.trim())) return stockTest("available", false);
  if (words.MAYBE_VISIBILITY.test(name)) return stockTest("published", false);
  return isForeign ? valueTest() : statusTest();
}

/** Watches the columns that are not read for one that decides price, stock or visibility. */
export class UnknownColumns {
  readonly #open: Set<{ index: number; header: string; test: Test }>;
  readonly #cellsOf: CellReader;
  readonly #doubts: { index: number; message: string }[] = [];

  constructor({ unknown, columns, isForeign }: Layout, currency: string | undefined) {
    this.#open = new Set(
      unknown.map((column) => ({ ...column, test: testFor(column.header, currency, isForeign) })),
    );
    this.#cellsOf = cellReader(columns);
  }

  note(row: TableRow): void {
    for (const column of this.#open) {
      const { index, header, test } = column;
      const cell = row.cells[index];
      const text = cell ? oneLine(cell.slice(0, 200)) : "";
      const doubt = !isPlaceholder(text) && test(text, this.#cellsOf(row));
      if (!doubt) continue;
      this.#open.delete(column);
      const flags = [...doubt.fields, "ignore"].map((field) => mapFlag(header, field)).join(" or ");
      const message = `${quoted(header)} may decide ${doubt.decides}: line ${row.line} has ${quoted(text)}. Add ${flags}.`;
      this.#doubts.push({ index, message });
    }
  }

  /** A draft is refused too: the same rows update offers that are live, and a draft is one step from being so. */
  refuseIfAnyDecides(): void {
    if (this.#doubts.length === 0) return;
    const messages = this.#doubts.sort((a, b) => a.index - b.index).map(({ message }) => message);
    throw new UnreadableFile(
      ["Nothing was imported, since the offers would be a guess.", ...messages].join("\n"),
    );
  }
}
