import { EVERY_OFFER, NO_OFFER } from "./tags.ts";
import { type Chunk, inflectionsOf, joinedForm, tokensOf } from "./text.ts";

// FTS5 query syntax. Users' text reaches it only as quoted words, which hold letters and digits alone.

export function quoted(tokens: string): string {
  return `"${tokens}"`;
}

export function startingWith(characters: string): string {
  return `${quoted(characters)}*`;
}

function joined(expressions: readonly string[], operator: "AND" | "OR"): string {
  return expressions.length === 1 ? String(expressions[0]) : `(${expressions.join(` ${operator} `)})`;
}

export function allOf(expressions: readonly string[]): string {
  return joined(expressions, "AND");
}

export function anyOf(expressions: readonly string[]): string {
  return expressions.length > 0 ? joined(expressions, "OR") : quoted(NO_OFFER);
}

export function without(expression: string, unwanted: readonly string[]): string {
  return unwanted.length > 0 ? `(${expression} NOT ${anyOf(unwanted)})` : expression;
}

export function atLeast(count: number, expressions: readonly string[]): string {
  if (count === 1) return anyOf(expressions);
  const firsts = expressions.slice(0, expressions.length - count + 1);
  return anyOf(
    firsts.map((first, index) => allOf([first, atLeast(count - 1, expressions.slice(index + 1))])),
  );
}

/** `columns` is one name, or several with spaces between. */
export function within(columns: string, expression: string): string {
  return `({${columns}} : ${expression})`;
}

/** Whatever matches an expression with no NOT holds one of these: the first token of each phrase. */
export function tokensIn(expression: string): string[] {
  return [...expression.matchAll(/"([^" ]+)[^"]*"(\*)?/g)].map(([, token, isPrefix]) =>
    isPrefix ? EVERY_OFFER : String(token),
  );
}

/** `usb-c` finds `USB C` and `USBC` alike. */
export function chunkExpression(
  chunk: Chunk,
  formsOf: (word: string) => readonly string[] = (word) => [word],
): string {
  const words = allOf(chunk.map((word) => anyOf(formsOf(word).map((form) => quoted(tokensOf(form))))));
  const unpunctuated = joinedForm(chunk);
  return unpunctuated ? anyOf([words, quoted(unpunctuated)]) : words;
}

/** All of the words, each in the singular or the plural. */
export function wordsExpression(chunks: readonly Chunk[]): string {
  return chunks.length > 0
    ? allOf(chunks.map((chunk) => chunkExpression(chunk, inflectionsOf)))
    : quoted(NO_OFFER);
}
