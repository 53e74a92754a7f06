import { SEARCH_COLUMNS, type SearchColumn, type SearchDocument } from "../offers/tables.ts";
import { EVERY_OFFER, NO_OFFER } from "./indexing/tags.ts";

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

export function allOf(parts: readonly Expression[]): Expression {
  const all = [...new Set(parts)];
  return all.length > 1 ? { all } : (all[0] ?? EVERY_OFFER);
}

export function anyOf(parts: readonly Expression[]): Expression {
  const any = [...new Set(parts)];
  return any.length > 1 ? { any } : (any[0] ?? NO_OFFER);
}

export function without(match: Expression, unwanted: readonly Expression[]): Expression {
  return unwanted.length > 0 ? { match, not: anyOf(unwanted) } : match;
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

/** How many look-ups the index makes before it reads the first match. */
export function costOf(expression: Expression): number {
  if (typeof expression === "string") return expression.split(" ").length;
  if ("prefix" in expression) return 1;
  if ("match" in expression)
    return costOf(expression.match) + ("not" in expression ? costOf(expression.not) : 0);
  return ("all" in expression ? expression.all : expression.any).reduce((sum, part) => sum + costOf(part), 0);
}

/** Every match holds one of these tokens. They come from the first condition, so the narrowest should lead. */
export function anchorsOf(expression: Expression): string[] {
  if (typeof expression === "string") return expression.split(" ", 1);
  if ("prefix" in expression) return [EVERY_OFFER];
  if ("match" in expression) return anchorsOf(expression.match);
  return ("all" in expression ? expression.all.slice(0, 1) : expression.any).flatMap(anchorsOf);
}

function hasToken(text: string, token: string, isPrefix: boolean): boolean {
  for (let at = text.indexOf(token); at !== -1; at = text.indexOf(token, at + 1)) {
    if ((text[at - 1] ?? " ") === " " && (isPrefix || (text[at + token.length] ?? " ") === " ")) return true;
  }
  return false;
}

/** Whether the index would match the document. */
export function holds(
  document: Partial<SearchDocument>,
  expression: Expression,
  columns: readonly SearchColumn[] = SEARCH_COLUMNS,
): boolean {
  const has = (token: string, isPrefix: boolean): boolean =>
    columns.some((column) => hasToken(document[column] ?? "", token, isPrefix));
  const test = (part: Expression): boolean => holds(document, part, columns);
  if (typeof expression === "string") return has(expression, false);
  if ("prefix" in expression) return has(expression.prefix, true);
  if ("all" in expression) return expression.all.every(test);
  if ("any" in expression) return expression.any.some(test);
  if ("not" in expression) return test(expression.match) && !test(expression.not);
  return holds(
    document,
    expression.match,
    columns.filter((column) => expression.columns.includes(column)),
  );
}
