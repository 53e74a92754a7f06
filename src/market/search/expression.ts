import { NO_OFFER } from "./tags.ts";
import { type Chunk, joinedForm, tokensOf } from "./text.ts";

// FTS5 query syntax. Users' text reaches it only as quoted words, which hold letters and digits alone.

export function quoted(tokens: string): string {
  return `"${tokens}"`;
}

export function allOf(expressions: readonly string[]): string {
  return `(${expressions.join(" AND ")})`;
}

export function anyOf(expressions: readonly string[]): string {
  return expressions.length > 0 ? `(${expressions.join(" OR ")})` : quoted(NO_OFFER);
}

export function without(expression: string, unwanted: readonly string[]): string {
  return unwanted.length > 0 ? `(${expression} NOT ${anyOf(unwanted)})` : expression;
}

export function within(column: string, expression: string): string {
  return `(${column} : ${expression})`;
}

/** `usb-c` finds `USB C` and `USBC` alike. */
export function chunkExpression(chunk: Chunk): string {
  const words = allOf(chunk.map((word) => quoted(tokensOf(word))));
  const joined = joinedForm(chunk);
  return joined ? anyOf([words, quoted(joined)]) : words;
}
