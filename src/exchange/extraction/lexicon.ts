import { list } from "../../core/text/list.ts";
import type { Fact } from "../intents/task.ts";
import { NAMES } from "../products/kinds.ts";
import { BRANDS_BY_PRODUCT, OTHER_BRANDS, PRODUCT_LINES } from "./vocabulary/brands.ts";
import { GRAMMAR } from "./vocabulary/grammar.ts";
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

function termsOf(kind: Term["kind"], text: string, shared: Partial<Term> = {}): [string, Term][] {
  return list(text).map((value) => [keyOf(value), { kind, value, ...shared }]);
}

const GRAMMAR_TERMS = Object.entries(GRAMMAR).flatMap(([kind, text]) =>
  termsOf(kind as keyof typeof GRAMMAR, text),
);
const BREAKS = new Set(
  GRAMMAR_TERMS.filter(([, { kind }]) => !["container", "abstract"].includes(kind)).map(([key]) => key),
);

/** Products whose names grammar would cut in two, such as "chest of drawers", in the plural and the singular. */
const UNBROKEN_NAMES = NAMES.filter(
  ({ text, stems }) => stems.length > 1 && text.split(" ").some((word) => BREAKS.has(word)),
)
  .flatMap(({ text }) => [text, text.replace(/s$/, ""), text.replace(/s(?= )/, "")])
  .map((value): [string, Term] => [value, { kind: "word", value }]);

export const TERMS: ReadonlyMap<string, Term> = new Map([
  ...termsOf("name", qualities.GIVEN_NAMES),
  ...GRAMMAR_TERMS,
  ...UNBROKEN_NAMES,
  ...termsOf("feature", `${qualities.COLORS} ${qualities.FEATURES}`),
  ...termsOf("size", qualities.SIZES),
  ...termsOf("width", qualities.WIDTHS),
  ...termsOf("use_case", qualities.USES),
  ...termsOf("deal", qualities.DEALS),
  ...termsOf("merchant", qualities.MERCHANTS),
  ...Object.entries(qualities.DEPARTMENTS).flatMap(([value, text]) => termsOf("department", text, { value })),
  ...termsOf("brand", OTHER_BRANDS),
  ...Object.entries(BRANDS_BY_PRODUCT).flatMap(([product, text]) => termsOf("brand", text, { product })),
  ...Object.entries(PRODUCT_LINES).flatMap(([line, [maker, product]]) =>
    termsOf("feature", line, { maker, product }),
  ),
]);

export const COLORS: ReadonlySet<string> = new Set(list(qualities.COLORS));
