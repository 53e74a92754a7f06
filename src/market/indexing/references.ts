import { keyOf } from "../text/fold.ts";
import { measureIn } from "../text/measures.ts";
import { type Chunk, hasDigit, isCjk, typedChunksOf, unpadded } from "../text/words.ts";

const MAX_REFERENCE_CHUNKS = 8;
const MAX_REFERENCE_CHARACTERS = 40;
/** Letters that belong to a reference come in short groups: `PAM 111`, `5711 1A`. */
const MAX_LETTER_GROUP = 3;

const MIN_CODE_CHARACTERS = 5;

/** A reference with its punctuation gone. In a short number or a size the punctuation matters: 5.5 is not 55. */
export function isCode(key: string): boolean {
  const measure = measureIn(key);
  const isSize =
    measure?.unit !== undefined && (measure.unit.length > 1 || measure.number.length < MIN_CODE_CHARACTERS);
  return (
    hasDigit(key) && key.length >= MIN_CODE_CHARACTERS && key.length <= MAX_REFERENCE_CHARACTERS && !isSize
  );
}

export function couldBeReference(word: string): boolean {
  return hasDigit(word) || (word.length <= MAX_LETTER_GROUP && !isCjk(word));
}

/** Each part of a title that might be a reference, unpunctuated: `Ref.01 752 7698` gives `017527698`. */
function referencesIn(chunks: readonly Chunk[]): string[] {
  return chunks.flatMap((chunk, start) => {
    const following = chunks.slice(start + 1, start + MAX_REFERENCE_CHUNKS);
    const stop = following.findIndex((next) => !next.some(couldBeReference));
    const tails = following.slice(0, stop === -1 ? undefined : stop).map((next) => next.join(""));
    const afterLabel = chunk.slice(Math.max(chunk.findIndex(hasDigit), 0));
    const heads = [chunk, afterLabel].filter(([first = ""]) => couldBeReference(first));
    return heads
      .flatMap((head) => ["", ...tails].map((_, count) => [...head, ...tails.slice(0, count)].join("")))
      .filter(isCode);
  });
}

/** Makers put letters and zeros before a number, and people leave them off: `Q3848420` is also `3848420`. */
export function codesOf(title: string, reference: string): string[] {
  const codes = [...referencesIn(typedChunksOf(title)), keyOf(reference)];
  return [...new Set(codes.flatMap((code) => [code, unpadded(code), code.replace(/^\D+(?=\d.{4})/, "")]))];
}
