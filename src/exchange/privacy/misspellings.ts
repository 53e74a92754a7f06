import { distance } from "fastest-levenshtein";
import { isKnownWord } from "./language.ts";

/** A shorter word is one slip, or two, away from too many brands. */
const LETTERS_FOR_ONE_SLIP = 6;
const LETTERS_FOR_TWO_SLIPS = 11;
const KEY_LETTERS = 3;

/** Recognises the long words of the lists with a letter or two wrong, missing or extra, or spelled as they sound. */
export function misspellingsOf<Label>(lists: [Label, string][]): (word: string) => Label | undefined {
  const byKey = new Map<string, { sound: string; label: Label }[]>();
  for (const [label, list] of lists) {
    for (const name of list.split(/\s+/)) {
      if (name.length < LETTERS_FOR_ONE_SLIP - 1 || /[^a-z]/.test(name)) continue;
      const sound = soundOf(name);
      for (const key of keysOf(sound)) byKey.set(key, [...(byKey.get(key) ?? []), { sound, label }]);
    }
  }
  return (word) => {
    if (word.length < LETTERS_FOR_ONE_SLIP || isKnownWord(word)) return undefined;
    const said = soundOf(word.replace(/s$/, ""));
    const isClose = ({ sound }: { sound: string }): boolean => {
      const slips = sound.length >= LETTERS_FOR_TWO_SLIPS ? 2 : 1;
      if (Math.abs(sound.length - said.length) > slips) return false;
      const apart = distance(sound, said);
      // A short word is taken for another only if they differ in a vowel or a doubled letter.
      if (Math.min(sound.length, said.length) < 7) return apart <= 1 && undoubled(sound) === undoubled(said);
      // Two letters the wrong way round are one slip.
      return apart <= slips || (apart === 2 && [...sound].sort().join() === [...said].sort().join());
    };
    return keysOf(said)
      .flatMap((key) => byKey.get(key) ?? [])
      .find(isClose)?.label;
  };
}

function undoubled(word: string): string {
  return word.replace(/(.)\1/g, "$1").replace(/[aeiou]/g, "a");
}

function soundOf(word: string): string {
  return word.replaceAll("ph", "f").replaceAll("y", "i").replaceAll("k", "c");
}

/** One slip spoils a word's start or its end, never both. */
function keysOf(word: string): string[] {
  return [`${word.slice(0, KEY_LETTERS)}-`, `-${word.slice(-KEY_LETTERS)}`];
}
