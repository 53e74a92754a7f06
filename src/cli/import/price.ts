import { exponentOf } from "../../core/money.ts";
import { homeDecimalMarkOf, readCurrency } from "./currencies.ts";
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
const ON_REQUEST =
  /^(?:(?:price)?(?:up)?on(?:request|application)|poa|por|(?:call|ask|contact)(?:us)?forprice)$/;
const PARTS =
  /^(?<before>[^\d]*?)(?<number>(?:(?<!\p{L})[.,])?\d(?:[\d.,'’ ]*\d)?)(?:[.,][-–—]{1,2})?(?<after>[^\d]*)$/u;

/** Thousands, or Indian lakhs, then decimals. The mark that is not the decimal one groups. */
const NOTATIONS: Record<DecimalMark, RegExp> = {
  ".": /^(?<whole>\d*|[1-9]\d{0,2}(?:[,'’ ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(?<fraction>\d+))?$/,
  ",": /^(?<whole>\d*|[1-9]\d{0,2}(?:[.'’ ]\d{3})+)(?:,(?<fraction>\d+))?$/,
};

interface Written {
  readonly before: string;
  readonly number: string;
  readonly after: string;
}

function split(cell: string): Written | undefined {
  const text = oneLine(cell).normalize("NFKC");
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
  const written = split(cell);
  if (!written) return { unreadable: 'is not a price; write an amount or "Price on request"' };
  if (/[-−(]/.test(written.before)) return { unreadable: "is negative" };

  const signs = `${written.before} ${written.after}`.split(" ").filter(Boolean);
  const currency = readCurrency([...(context.statedCurrencies ?? []), ...signs], context.defaultCurrency);
  if (!("value" in currency)) return currency;
  return readAmount(written, currency.value, context.decimalMark);
}

function readAmount(written: Written, currency: string, fileMark: DecimalMark | undefined): Reading<Price> {
  const marks = marksThatFit(written.number);
  const twoWays = marks.length === 2 && /[.,]/.test(written.number);
  const mark = twoWays ? settle(written, currency, fileMark) : marks[0];
  if (!mark) {
    const whole = written.number.replace(/\D/g, "");
    return {
      unreadable: twoWays ? `could be ${whole} or a decimal; write it without grouping` : "is not a price",
    };
  }
  const { whole = "", fraction = "" } = NOTATIONS[mark].exec(written.number)?.groups ?? {};
  const exponent = exponentOf(currency);
  if (/[1-9]/.test(fraction.slice(exponent)))
    return { unreadable: `has more decimals than ${currency} does` };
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
