import currencyCodes from "currency-codes";

const CODES = new Set(currencyCodes.codes());

function symbolOf(currency: string): string {
  const parts = new Intl.NumberFormat("en", {
    style: "currency",
    currency,
    currencyDisplay: "narrowSymbol",
  }).formatToParts(1);
  return parts.find(({ type }) => type === "currency")?.value.toUpperCase() ?? currency;
}

/** Signs that name one currency wherever they are written. `$`, `¥` and `kr` do not. */
const SIGNS = new Map(
  Object.entries({
    EUR: ["€", "EURO", "EUROS"],
    GBP: ["£"],
    INR: ["₹"],
    KRW: ["₩"],
    ILS: ["₪"],
    RUB: ["₽"],
    TRY: ["₺"],
    UAH: ["₴"],
    PLN: ["ZŁ"],
    CZK: ["KČ"],
    JPY: ["円", "JP¥"],
    CNY: ["CN¥", "RMB"],
    USD: ["US$", "$US"],
    CAD: ["CA$", "CAN$"],
    AUD: ["A$", "AU$"],
    NZD: ["NZ$"],
    HKD: ["HK$"],
    SGD: ["S$"],
    BRL: ["R$"],
    MXN: ["MX$"],
    TWD: ["NT$"],
    CHF: ["SFR"],
  }).flatMap(([code, signs]) => signs.map((sign) => [sign, code] as const)),
);

/** Signs that several currencies share, beyond the one that `Intl` knows for each. */
const SHARED_SIGNS: Readonly<Record<string, readonly string[]>> = {
  INR: ["RS"],
  CHF: ["FR"],
  CAD: ["C$"],
  CNY: ["元"],
};

function memoized(compute: (currency: string) => string): (currency: string) => string {
  const known = new Map<string, string>();
  return (currency: string): string => {
    const value = known.get(currency) ?? compute(currency);
    known.set(currency, value);
    return value;
  };
}

const localSignOf = memoized(symbolOf);

/** The decimal mark of the country that issues a currency, whose code begins the currency's own. */
export const homeDecimalMarkOf = memoized((currency) => {
  const locale = new Intl.Locale("und", { region: currency.slice(0, 2) }).maximize();
  return new Intl.NumberFormat(locale, { numberingSystem: "latn" }).format(1.5).charAt(1);
});

/** The codes and signs on one side of an amount. eBay writes `US$` as `US $`. */
export function currencyMarksIn(text: string): string[] {
  return text
    .replace(/^([a-z]{1,2}) \$/i, "$1$")
    .split(/ |(?<=^[A-Z]{3})(?<!CAN)(?=\p{Sc})/u)
    .filter(Boolean);
}

function isLocalSign(mark: string, currency: string): boolean {
  return mark === localSignOf(currency) || Boolean(SHARED_SIGNS[currency]?.includes(mark));
}

/**
 * The one currency that all of a row's signs and codes agree on.
 * The fallback counts only where none of them names a currency outright.
 */
export function readCurrency(
  written: readonly string[],
  fallback: string | undefined,
): { value: string } | { unreadable: string } {
  const marks = written.map((mark) => mark.toUpperCase().replace(/\.$/, ""));
  const named = (mark: string): string | undefined => (CODES.has(mark) ? mark : SIGNS.get(mark));
  const currency = marks.map(named).find(Boolean) ?? fallback;
  if (!currency) return { unreadable: "does not say which currency it is in; pass --currency" };
  const stranger = marks.find((mark) => named(mark) !== currency && !isLocalSign(mark, currency));
  if (!stranger) return { value: currency };
  const fix = "write one amount and its currency's code, and check the currency column and --currency";
  return { unreadable: `is not a plain price in ${currency}: "${stranger}" does not fit; ${fix}` };
}

export function isCurrencyMark(text: string): boolean {
  return CODES.has(text.toUpperCase()) || SIGNS.has(text.toUpperCase()) || /^\p{Sc}$/u.test(text);
}
