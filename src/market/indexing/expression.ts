import { SEARCH_COLUMNS, type SearchColumn, type SearchDocument } from "../offers/tables.ts";
import { EVERY_OFFER, NO_OFFER } from "./tags.ts";

/**
 * A test of an offer's search document, which both the index and the Worker can run. A string is one token, or a
 * phrase of them. Users' text becomes tokens only as words, which hold no quotation mark.
 */
export type Expression =
  | string
  | { readonly prefix: string }
  | { readonly all: readonly Expression[] }
  | { readonly any: readonly Expression[] }
  | { readonly match: Expression; readonly not: Expression }
  | { readonly match: Expression; readonly columns: readonly SearchColumn[] };

function isDifference(part: Expression): part is { readonly match: Expression; readonly not: Expression } {
  return typeof part === "object" && "not" in part;
}

/** What is unwanted is tested last, since the index walks a NOT to its next match however far off that is. */
export function allOf(parts: readonly Expression[]): Expression {
  const wanted = new Set(parts.map((part) => (isDifference(part) ? part.match : part)));
  const all = [...wanted].filter((part) => part !== EVERY_OFFER);
  const unwanted = parts.filter(isDifference).map(({ not }) => not);
  return without(all.length > 1 ? { all } : (all[0] ?? EVERY_OFFER), unwanted);
}

export function anyOf(parts: readonly Expression[]): Expression {
  const any = [
    ...new Set(parts.flatMap((part) => (typeof part === "object" && "any" in part ? part.any : part))),
  ];
  return any.length > 1 ? { any } : (any[0] ?? NO_OFFER);
}

export function without(match: Expression, unwanted: readonly Expression[]): Expression {
  if (unwanted.length === 0) return match;
  return isDifference(match)
    ? { match: match.match, not: anyOf([match.not, ...unwanted]) }
    : { match, not: anyOf(unwanted) };
}

export function within(columns: readonly SearchColumn[], match: Expression): Expression {
  return { match, columns };
}

export function atLeast(count: number, parts: readonly Expression[]): Expression {
  if (count === 1) return anyOf(parts);
  const firsts = parts.slice(0, parts.length - count + 1);
  return anyOf(firsts.map((first, place) => allOf([first, atLeast(count - 1, parts.slice(place + 1))])));
}

/** In FTS5's query syntax. */
export function toMatch(expression: Expression): string {
  if (typeof expression === "string") return `"${expression}"`;
  if ("prefix" in expression) return `"${expression.prefix}"*`;
  if ("all" in expression) return `(${expression.all.map(toMatch).join(" AND ")})`;
  if ("any" in expression) return `(${expression.any.map(toMatch).join(" OR ")})`;
  if ("not" in expression) return `(${toMatch(expression.match)} NOT ${toMatch(expression.not)})`;
  return `({${expression.columns.join(" ")}} : ${toMatch(expression.match)})`;
}

/** The index first merges the lists of all the words that begin so. */
const PREFIX_COST = 10;

/** It walks the unwanted lists whole, and skips through the others. */
const NOT_COST = 2;

/** How many look-ups the index makes before it reads the first match. */
export function costOf(expression: Expression): number {
  if (typeof expression === "string") return expression.split(" ").length;
  if ("prefix" in expression) return PREFIX_COST;
  if ("match" in expression)
    return costOf(expression.match) + ("not" in expression ? NOT_COST * costOf(expression.not) : 0);
  return ("all" in expression ? expression.all : expression.any).reduce((sum, part) => sum + costOf(part), 0);
}

/** Every match holds one of these tokens. They come from the first condition, so the narrowest should lead. */
export function anchorsOf(expression: Expression): string[] {
  if (typeof expression === "string") return expression.split(" ", 1);
  if ("prefix" in expression) return [EVERY_OFFER];
  if ("match" in expression) return anchorsOf(expression.match);
  return ("all" in expression ? expression.all.slice(0, 1) : expression.any).flatMap(anchorsOf);
}

function hasToken(text: string | undefined, token: string, isPrefix: boolean): boolean {
  if (!text) return false;
  for (let at = text.indexOf(token); at !== -1; at = text.indexOf(token, at + 1)) {
    if ((text[at - 1] ?? " ") === " " && (isPrefix || (text[at + token.length] ?? " ") === " ")) return true;
  }
  return false;
}

const WORD_COLUMNS = SEARCH_COLUMNS.filter((column) => column !== "tags");

/** Whether the index would match the document. */
export function holds(
  document: Partial<SearchDocument>,
  expression: Expression,
  columns: readonly SearchColumn[] = WORD_COLUMNS,
): boolean {
  if (typeof expression === "string") {
    const isTag = expression.includes("_");
    return isTag
      ? columns === WORD_COLUMNS && hasToken(document.tags, expression, false)
      : columns.some((column) => hasToken(document[column], expression, false));
  }
  if ("all" in expression) return expression.all.every((part) => holds(document, part, columns));
  if ("any" in expression) return expression.any.some((part) => holds(document, part, columns));
  if ("prefix" in expression)
    return columns.some((column) => hasToken(document[column], expression.prefix, true));
  if ("not" in expression)
    return holds(document, expression.match, columns) && !holds(document, expression.not, columns);
  const shared =
    columns === WORD_COLUMNS
      ? expression.columns
      : columns.filter((column) => expression.columns.includes(column));
  return holds(document, expression.match, shared);
}
