import { distance } from "fastest-levenshtein";
import { isEnglishWord } from "../../language/english.ts";

/** A shorter word is one slip, or two, away from too many brands. */
const LETTERS_FOR_ONE_SLIP = 7;
const LETTERS_FOR_TWO_SLIPS = 11;
const KEY_LETTERS = 3;

/** Recognises the long words of the lists with a letter or two wrong, missing or extra, or spelled as they sound. */
export function misspellingsOf<Label>(lists: [Label, string][]): (word: string) => Label | undefined {
  const byKey = new Map<string, { sound: string; label: Label }[]>();
  for (const [label, list] of lists) {
    for (const name of list.split(/\s+/)) {
      if (name.length < LETTERS_FOR_ONE_SLIP || /[^a-z]/.test(name)) continue;
      const sound = soundOf(name);
      for (const key of keysOf(sound)) byKey.set(key, [...(byKey.get(key) ?? []), { sound, label }]);
    }
  }
  return (word) => {
    if (word.length < LETTERS_FOR_ONE_SLIP || isEnglishWord(word)) return undefined;
    const said = soundOf(word.replace(/s$/, ""));
    const isClose = ({ sound }: { sound: string }): boolean => {
      const slips = sound.length >= LETTERS_FOR_TWO_SLIPS ? 2 : 1;
      return Math.abs(sound.length - said.length) <= slips && distance(sound, said) <= slips;
    };
    return keysOf(said)
      .flatMap((key) => byKey.get(key) ?? [])
      .find(isClose)?.label;
  };
}

function soundOf(word: string): string {
  return word.replaceAll("ph", "f").replaceAll("y", "i");
}

/** One slip spoils a word's start or its end, never both. */
function keysOf(word: string): string[] {
  return [`${word.slice(0, KEY_LETTERS)}-`, `-${word.slice(-KEY_LETTERS)}`];
}
