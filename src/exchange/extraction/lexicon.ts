import { list } from "../../core/text/list.ts";
import type { Fact } from "../intents/task.ts";
import { BRANDS_BY_PRODUCT, OTHER_BRANDS, PRODUCT_LINES } from "./vocabulary/brands.ts";
import { GRAMMAR } from "./vocabulary/grammar.ts";
import { FOOTWEAR, PRODUCTS, SYNONYMS } from "./vocabulary/products.ts";
import * as qualities from "./vocabulary/qualities.ts";

export interface Term {
  readonly kind: keyof typeof GRAMMAR | Fact["attribute"] | "word" | "number" | "name";
  readonly value: string;
  /** What a brand or a product line is known for. */
  readonly product?: string;
  readonly maker?: string;
}

/** The same for "Levi's" and "levis", "Hermès" and "hermes", "slip-on" and "slip on". */
export function keyOf(text: string): string {
  const lower = text.toLowerCase();
  if (/^[a-z\d ]*$|^.$/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(/['\p{M}]|\.(?!\d)/gu, "")
    .replaceAll("-", " ");
}

/** The same for a noun's singular, plural and synonyms. It need not be a word. */
export function stemOf(word: string): string {
  const singular = keyOf(word).replace(/(?<=ss|x|ch|sh)es$|(?<!s)s$/, "");
  const stem = Object.hasOwn(SYNONYMS, singular) ? SYNONYMS[singular] : undefined;
  return (stem ?? singular).replace(/ie$/, "y");
}

function termsOf(kind: Term["kind"], text: string, shared: Partial<Term> = {}): [string, Term][] {
  return list(text).map((value) => [keyOf(value), { kind, value, ...shared }]);
}

function build(): Lexicon {
  const terms = new Map([
    ...termsOf("name", qualities.GIVEN_NAMES),
    ...Object.entries(GRAMMAR).flatMap(([kind, text]) => termsOf(kind as keyof typeof GRAMMAR, text)),
    ...termsOf("feature", `${qualities.COLORS} ${qualities.FEATURES}`),
    ...termsOf("size", qualities.SIZES),
    ...termsOf("width", qualities.WIDTHS),
    ...termsOf("use_case", qualities.USES),
    ...termsOf("deal", qualities.DEALS),
    ...termsOf("merchant", qualities.MERCHANTS),
    ...Object.entries(qualities.DEPARTMENTS).flatMap(([value, text]) =>
      termsOf("department", text, { value }),
    ),
    ...termsOf("brand", OTHER_BRANDS),
    ...Object.entries(BRANDS_BY_PRODUCT).flatMap(([product, text]) => termsOf("brand", text, { product })),
    ...Object.entries(PRODUCT_LINES).flatMap(([line, [maker, product]]) =>
      termsOf("feature", line, { maker, product }),
    ),
  ]);
  const stems = (text: string): Set<string> => new Set(list(text).map(stemOf));
  return { terms, products: stems(PRODUCTS), footwear: stems(FOOTWEAR), colors: stems(qualities.COLORS) };
}

type Lexicon = { terms: Map<string, Term> } & Record<"products" | "footwear" | "colors", Set<string>>;

let built: Lexicon | undefined;

/** Built on first use, so that a Worker that reads no message does not pay for it. */
export function lexicon(): Lexicon {
  built ??= build();
  return built;
}
