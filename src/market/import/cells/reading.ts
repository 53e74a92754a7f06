import { stripVTControlCharacters } from "node:util";

/** What a cell says, or why that is not known. A value of null means that the cell says "none". */
export type Reading<Value> =
  | {
      readonly value: Value | null;
      /** What was left out of a cell that says more than an offer holds. */
      readonly shortened?: string;
    }
  | { readonly unreadable: string };

export const NO_VALUE = { value: null } as const;

const PLACEHOLDER = /^(?:|unknown|n\/a|not specified|null|[-–—?]+)$/i;

export function isPlaceholder(text: string): boolean {
  return PLACEHOLDER.test(text);
}

/** Most cells are plain ASCII with single spaces, and need no more than trimming. */
const MAY_NEED_TIDYING = /[^ -~]| {2}/;

export function oneLine(text: string): string {
  if (!MAY_NEED_TIDYING.test(text)) return text.trim();
  return stripVTControlCharacters(text)
    .replace(/[\u200b\u00ad]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

const NOT_ASCII = /[^ -~]/;

/** The form in which names are compared: no case, accents, spacing or punctuation. */
export function fold(text: string): string {
  if (!NOT_ASCII.test(text)) return text.toLowerCase().replace(/[^a-z0-9]/g, "");
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function shortened(text: string, limit: number): Reading<string> {
  if (text.length <= limit) return { value: text };
  const kept = text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/u, "");
  return { value: `${kept.trimEnd()}…`, shortened: `was cut to ${limit} characters` };
}

const MAX_QUOTED_CHARACTERS = 60;

/** A cell as a message shows it. */
export function quoted(cell: string): string {
  const text = oneLine(cell);
  const cut = text.length > MAX_QUOTED_CHARACTERS;
  return `"${cut ? `${text.slice(0, MAX_QUOTED_CHARACTERS).toWellFormed()}…` : text}"`;
}

export const DATE = /^\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b/;

/** Only to tell whether two cells hold the same amount. */
export function digitsOf(text: string): string {
  return text.replace(/[.,]0{1,2}(?!\d)|(?<=[.,]\d)0(?!\d)|\D/g, "");
}
