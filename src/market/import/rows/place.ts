import { readCountry } from "../cells/country.ts";
import type { Derived } from "../shops/shop.ts";

/** In an address these are as likely to be a state of the US: CA, DE, Georgia. */
const COULD_BE_A_STATE = /^(?!UK$|US$)\w\w$|^georgia$/i;

function isCountry(text: string | undefined): text is string {
  return text !== undefined && !COULD_BE_A_STATE.test(text) && "value" in readCountry(text);
}

/** `Germany, Koblenz` or `Koblenz, Germany`. A location with no country may be a shelf, and says nothing. */
export function placeIn(location: string): Derived {
  const parts = location.split(",").map((part) => part.trim());
  const [first, last] = [parts[0], parts.at(-1)];
  if (isCountry(last)) return { country: last, locality: parts.length > 1 ? first : undefined };
  return isCountry(first) && parts.at(-1)?.length !== 2 ? { country: first, locality: last } : {};
}
