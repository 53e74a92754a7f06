import { exponentOf } from "../../../core/money.ts";
import { currencyMarksIn, homeDecimalMarkOf, readCurrency } from "./currencies.ts";
import { fold, NO_VALUE, oneLine, type Reading } from "./reading.ts";

export interface Price {
  readonly amount: string;
  readonly currency: string;
}

export type DecimalMark = "." | ",";

export interface PriceContext {
  /** What the row's currency column or the price column's header says. */
  readonly statedCurrencies?: readonly string[];
  readonly defaultCurrency?: string;
  /** The mark that the file's other prices show, if they agree. */
  readonly decimalMark?: DecimalMark;
}

const MAX_PRICE_CHARACTERS = 40;
const NOT_A_PRICE = {
  unreadable: 'is not a price; write one amount, such as 1234.50, or "Price on request"',
};
const ON_REQUEST =
  /^(?:(?:price)?(?:up)?on(?:request|application)|poa|por|(?:call|ask|contact)(?:us)?forprice|(?:preis)?aufanfrage|(?:prix)?surdemande|(?:precio)?aconsultar|(?:prezzo)?surichiesta)$/;
const EACH =
  / ?(?:(?:\/ ?|\bper |\bpro )(?:ea|each|pc|piece|item|unit|stk|stück|pièce|ud|unidad|pz|pezzo)|(?<![a-z])(?:ea|each))\.?$/i;
const FORMULA_ERROR = /^#[A-Z#]/;
const PARTS =
  /^(?<before>[^\d]*?)(?<number>(?:(?<!\p{L})[.,])?\d(?:[\d.,'’ ]*\d)?)(?:[.,][-–—]{1,2})?(?<after>[^\d]*)$/u;

/** Thousands, or Indian lakhs, then decimals. The mark that is not the decimal one groups. */
const NOTATIONS: Record<DecimalMark, RegExp> = {
  ".": /^(?<whole>\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(?<fraction>\d+))?$/,
  ",": /^(?<whole>\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,(?<fraction>\d+))?$/,
};

/** How a spreadsheet writes a number: `1.25E+04`, or `19.990000000000002` after a sum. */
const MACHINE_NUMBER = /^(?:\d(?:[.,]\d+)?e[+-]?\d{1,2}|\d+[.,]\d{10,})$/i;
/** From here up, a spreadsheet turns to an exponent unasked, and drops digits. */
const ROUNDED_FROM = 1e11;
const IN_FULL = new Intl.NumberFormat("en", { useGrouping: false, maximumSignificantDigits: 15 });

interface Written {
  readonly before: string;
  readonly number: string;
  readonly after: string;
}

function split(cell: string): Written | undefined {
  const text = oneLine(cell)
    .replace(EACH, "")
    .replace(/[‘ʼ´`]/g, "'")
    .normalize("NFKC");
  const parts = text.length <= MAX_PRICE_CHARACTERS ? PARTS.exec(text)?.groups : undefined;
  if (!parts) return undefined;
  const { before = "", number = "", after = "" } = parts;
  return { before: before.trim(), number, after: after.trim() };
}

function marksThatFit(number: string): DecimalMark[] {
  return ([".", ","] as const).filter((mark) => NOTATIONS[mark].test(number));
}

/** The decimal mark that a price gives away: `12,50` and `1.234.567` do, `1.234` and `12` do not. */
export function decimalMarkShownBy(cell: string): DecimalMark | undefined {
  const marks = marksThatFit(split(cell)?.number ?? "");
  return marks.length === 1 ? marks[0] : undefined;
}

export function readPrice(cell: string, context: PriceContext): Reading<Price> {
  if (ON_REQUEST.test(fold(cell))) return NO_VALUE;
  if (FORMULA_ERROR.test(cell)) return { unreadable: "is a spreadsheet's error; fix the cell's formula" };
  const computed = MACHINE_NUMBER.test(cell) ? Number(cell.replace(",", ".")) : undefined;
  if (computed && computed >= ROUNDED_FROM) {
    return { unreadable: "was rounded by a spreadsheet; format the column as a number" };
  }
  const written = split(computed === undefined ? cell : IN_FULL.format(computed));
  if (!written) return NOT_A_PRICE;
  if (/[-−(]/.test(written.before)) return { unreadable: "is negative" };

  const signs = [written.before, written.after].flatMap(currencyMarksIn);
  const currency = readCurrency([...(context.statedCurrencies ?? []), ...signs], context.defaultCurrency);
  if (!("value" in currency)) return currency;
  if (computed !== undefined) return inNotation(written.number, ".", currency.value);
  return readAmount(written, currency.value, context.decimalMark);
}

function readAmount(written: Written, currency: string, fileMark: DecimalMark | undefined): Reading<Price> {
  const marks = marksThatFit(written.number);
  const twoWays = marks.length === 2 && /[.,]/.test(written.number);
  const mark = twoWays ? settle(written, currency, fileMark) : marks[0];
  if (mark) return inNotation(written.number, mark, currency);
  if (!twoWays) return NOT_A_PRICE;
  const whole = written.number.replace(/\D/g, "");
  const decimal = written.number.replace(",", ".");
  return { unreadable: `could be ${whole} or ${decimal}; write ${whole} if it is thousands` };
}

function inNotation(number: string, mark: DecimalMark, currency: string): Reading<Price> {
  const { whole = "", fraction = "" } = NOTATIONS[mark].exec(number)?.groups ?? {};
  const exponent = exponentOf(currency);
  if (/[1-9]/.test(fraction.slice(exponent)))
    return { unreadable: `has more decimals than ${currency} does; round it to ${exponent} places` };
  const units = BigInt(whole.replace(/\D/g, ""));
  const decimals = fraction.slice(0, exponent).padEnd(exponent, "0");
  return { value: { amount: decimals ? `${units}.${decimals}` : `${units}`, currency } };
}

/** The decimal mark for a number such as `1,234`, where its currency or its file leaves one meaning. */
function settle(
  written: Written,
  currency: string,
  fileMark: DecimalMark | undefined,
): DecimalMark | undefined {
  const ifGrouped = written.number.includes(",") ? "." : ",";
  const exponent = exponentOf(currency);
  if (exponent >= 3) return fileMark;
  if (exponent === 0 || fileMark === ifGrouped) return ifGrouped;
  const isBare = !written.before && !written.after;
  if (isBare && (fileMark || currency === "EUR")) return undefined;
  // The euro has many homes: it is `€1,234` in English and `1.234 €` on the continent.
  const euroMark = written.before ? "." : ",";
  return (currency === "EUR" ? euroMark : homeDecimalMarkOf(currency)) === ifGrouped ? ifGrouped : undefined;
}
