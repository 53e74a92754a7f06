import { distance } from "fastest-levenshtein";

/** Enough for two swapped letters in a name of five. */
const MAX_SHARE_MISSPELLED = 0.4;

function wordsOf(name: string): string[] {
  return name.split(/[\W_]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
}

function nearest(name: string, known: readonly string[]): string | undefined {
  const words = wordsOf(name);
  const shareMisspelled = (other: string): number =>
    distance(name.toLowerCase(), other.toLowerCase()) / Math.max(name.length, other.length);
  const ranked = known.toSorted((left, right) => shareMisspelled(left) - shareMisspelled(right));
  return (
    ranked.find((other) => words.every((word) => wordsOf(other).includes(word))) ??
    ranked.find((other) => shareMisspelled(other) <= MAX_SHARE_MISSPELLED)
  );
}

/** A sentence to append, or nothing: a caller that takes a far-fetched guess gets a wrong answer with no error. */
export function didYouMean(name: string, known: readonly string[]): string {
  const match = nearest(name, known);
  return match === undefined ? "" : ` Did you mean "${match}"?`;
}
