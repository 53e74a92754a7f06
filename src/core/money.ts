import currencyCodes from "currency-codes";
import { z } from "zod";

/** ISO 4217's own exponents. Those of `Intl` vary between runtimes, which would change stored prices. */
const EXPONENTS = new Map(currencyCodes.data.map(({ code, digits }) => [code, digits]));

/** Twelve digits fit in the 40 bits that the search index gives a price. */
export const MAX_MINOR_UNITS = 999_999_999_999;

export interface Money {
  readonly minor: number;
  readonly currency: string;
}

export function exponentOf(currencyCode: string): number {
  return EXPONENTS.get(currencyCode) ?? 0;
}

/** Moves the decimal point in the text, since `19.99 * 100` is not 1999 in floating point. */
export function scaled(decimal: string | number, exponent: number): number {
  const [digits, ownExponent = 0] = String(decimal).split("e");
  return Number(`${digits}e${Number(ownExponent) + exponent}`);
}

export const currency = z
  .string()
  .toUpperCase()
  .refine((code) => EXPONENTS.has(code), "Must be an ISO 4217 currency code, such as USD")
  .meta({ description: "ISO 4217 code", example: "USD" });

const AMOUNT_FORMAT = 'Must be a decimal amount of zero or more, such as "5406.00"';

export const priceInput = z
  .strictObject({
    amount: z
      .union([z.string().regex(/^\d{1,15}(\.\d{1,6})?$/, AMOUNT_FORMAT), z.number().min(0)], AMOUNT_FORMAT)
      .meta({ description: "In major units", example: "5406.00" }),
    currency,
  })
  .transform((price, context): Money => {
    const exponent = exponentOf(price.currency);
    const minor = scaled(price.amount, exponent);
    const refuse = (message: string): void => context.addIssue({ code: "custom", path: ["amount"], message });
    if (minor > MAX_MINOR_UNITS)
      refuse(`Must be at most ${formatAmount({ ...price, minor: MAX_MINOR_UNITS })}`);
    else if (!Number.isInteger(minor)) refuse(`${price.currency} has ${exponent} decimal places`);
    return { minor, currency: price.currency };
  });

export const price = z
  .object({
    amount: z.string().meta({ description: "A decimal in major units", example: "5406.00" }),
    currency: z.string().meta({ example: "USD" }),
  })
  .meta({ id: "Price" });

export function formatAmount(money: Money): string {
  const exponent = exponentOf(money.currency);
  const major = scaled(money.minor, -exponent);
  // A converted price can be so large that `toFixed` would write it with an exponent.
  return major < 1e21 ? major.toFixed(exponent) : BigInt(major) + (0).toFixed(exponent).slice(1);
}

export function amountView(money: Money): z.infer<typeof price> {
  return { amount: formatAmount(money), currency: money.currency };
}

export function priceView(money: Money | null): z.infer<typeof price> | null {
  return money && amountView(money);
}
