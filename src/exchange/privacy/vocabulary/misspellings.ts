import { distance } from "fastest-levenshtein";

/** A shorter name is one slip away from too many ordinary words. */
const MIN_LETTERS = 8;
const KEY_LETTERS = 3;

/** Recognises a long name with one letter wrong, missing or extra, or spelled as it sounds. */
export function misspellingsOf(list: string): (word: string) => boolean {
  const namesByKey = new Map<string, string[]>();
  for (const name of list.split(/\s+/)) {
    if (name.length < MIN_LETTERS || name.includes("_")) continue;
    const sound = soundOf(name);
    for (const key of keysOf(sound)) namesByKey.set(key, [...(namesByKey.get(key) ?? []), sound]);
  }
  return (word) => {
    if (word.length < MIN_LETTERS) return false;
    const sound = soundOf(word);
    const isClose = (name: string): boolean =>
      Math.abs(name.length - sound.length) <= 1 && distance(name, sound) <= 1;
    return keysOf(sound).some((key) => namesByKey.get(key)?.some(isClose));
  };
}

function soundOf(word: string): string {
  return word.replaceAll("ph", "f").replaceAll("y", "i");
}

/** One slip spoils a word's start or its end, never both. */
function keysOf(word: string): string[] {
  return [`${word.slice(0, KEY_LETTERS)}-`, `-${word.slice(-KEY_LETTERS)}`];
}
