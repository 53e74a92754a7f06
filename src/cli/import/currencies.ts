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
    CAD: ["CA$"],
    AUD: ["A$", "AU$"],
    NZD: ["NZ$"],
    HKD: ["HK$"],
    SGD: ["S$"],
    BRL: ["R$"],
  }).flatMap(([code, signs]) => signs.map((sign) => [sign, code] as const)),
);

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
  const stranger = marks.find((mark) => named(mark) !== currency && mark !== localSignOf(currency));
  if (stranger) return { unreadable: `is not a plain price in ${currency}: "${stranger}" does not fit` };
  return { value: currency };
}

export function isCurrencyMark(text: string): boolean {
  return CODES.has(text.toUpperCase()) || SIGNS.has(text.toUpperCase()) || /^\p{Sc}$/u.test(text);
}
