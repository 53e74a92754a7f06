import { allOf, anyOf, type Expression, within } from "../indexing/expression.ts";
import { couldBeReference, isCode } from "../indexing/references.ts";
import { withUmlautsSpelledOut } from "../text/fold.ts";
import { POINT } from "../text/measures.ts";
import {
  type Chunk,
  chunksOf,
  compoundOf,
  hasDigit,
  inflectionsOf,
  tokensOf,
  typedChunksOf,
  unpadded,
} from "../text/words.ts";

/** A word of a request, or a whole reference, with the spellings that equal it whatever is listed. */
export interface Word {
  readonly key: string;
  /** As a notice or `missing` names it. */
  readonly text: string;
  readonly forms: readonly string[];
  readonly expression: Expression;
  /** Set on a reference that also finds the longer ones that begin with it. */
  readonly prefix?: string;
}

export function referencesBeginning(prefix: string): Expression {
  return within(["codes"], { prefix });
}

/** A short serial number is whole as it stands: `PAM111` does not begin `PAM1110`. */
function canBeBeginning(code: string): boolean {
  return !/^[a-z]+[1-9]\d{0,3}$/.test(code);
}

/** Text that is one reference, however it is spaced and punctuated. */
export function referenceIn(text: string): Word | undefined {
  const typed = typedChunksOf(text).flat();
  const code = typed.join("");
  if (!isCode(code) || !typed.every(couldBeReference)) return undefined;
  const prefix = canBeBeginning(code) ? code : undefined;
  const key = unpadded(code);
  const expression = anyOf([key, ...(prefix ? [referencesBeginning(prefix)] : [])]);
  return { key, text: text.toLowerCase(), forms: [key], expression, prefix };
}

function plainWords(chunk: Chunk, spelledOut: Chunk | undefined): Word[] {
  const compound = compoundOf(chunk);
  return chunk.map((key, place) => {
    const forms = [...new Set([key, spelledOut?.[place] ?? key, compound ?? key].flatMap(inflectionsOf))];
    return { key, text: key.replace(POINT, "."), forms, expression: anyOf(forms.map(tokensOf)) };
  });
}

export function wordsAsked(text: string): Word[] {
  const spelledOut = chunksOf(withUmlautsSpelledOut(text));
  // A chunk has its numbers rewritten, and a reference is compared as it was typed.
  const pieces = text.split(/\s+/).filter(hasDigit);
  const typed = new Map(pieces.map((piece) => [chunksOf(piece).join(" "), piece]));
  return chunksOf(text).flatMap((chunk, place) => {
    const words = plainWords(chunk, spelledOut[place]);
    const reference = referenceIn(typed.get(String(chunk)) ?? "");
    if (!reference) return words;
    const expression = anyOf([allOf(words.map((word) => word.expression)), reference.expression]);
    return [{ ...reference, forms: [...new Set([reference.key, ...chunk])], expression }];
  });
}
