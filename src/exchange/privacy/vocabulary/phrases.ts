import { wordsOf } from "./words.ts";

/** A tree of phrases, a word to each branch. A node at which a phrase ends has that phrase's label. */
export interface Phrases<Label> {
  label?: Label;
  next?: Map<string, Phrases<Label>>;
}

export interface Match<Label> {
  label: Label;
  start: number;
  end: number;
}

/**
 * Each list has white space between its phrases. In a phrase, `_` joins words and `|` separates the choices
 * for one word: `back|neck_pain` is "back pain" and "neck pain". The first label given to a phrase holds.
 */
export function compilePhrases<Label>(lists: [Label, string][]): Phrases<Label> {
  const root: Phrases<Label> = {};
  for (const [label, list] of lists) {
    for (const phrase of list.trim().split(/\s+/)) {
      let nodes = [root];
      for (const choices of phrase.split("_")) {
        nodes = nodes.flatMap((node) => choices.split("|").map((word) => branch(node, word)));
      }
      for (const node of nodes) node.label ??= label;
    }
  }
  return root;
}

function branch<Label>(node: Phrases<Label>, written: string): Phrases<Label> {
  const word = /^[a-z]+$/.test(written) ? written : wordsOf(written).join("");
  node.next ??= new Map();
  const child = node.next.get(word) ?? {};
  node.next.set(word, child);
  return child;
}

/** Every phrase in the words, in order. A plural matches its singular, but not the other way round. */
export function findPhrases<Label>(root: Phrases<Label>, words: string[]): Match<Label>[] {
  const forms = words.map(formsOf);
  const matches: Match<Label>[] = [];
  const follow = ({ label, next }: Phrases<Label>, start: number, end: number): void => {
    if (label !== undefined) matches.push({ label, start, end });
    for (const form of forms[end] ?? []) {
      const child = next?.get(form);
      if (child) follow(child, start, end + 1);
    }
  };
  for (let start = 0; start < words.length; start++) follow(root, start, start);
  return matches;
}

function formsOf(word: string): string[] {
  if (word.length < 4 || !word.endsWith("s") || word.endsWith("ss")) return [word];
  const forms = [word, word.slice(0, -1)];
  if (word.endsWith("ies")) forms.push(`${word.slice(0, -3)}y`);
  else if (/(?:[sx]|[cs]h)es$/.test(word)) forms.push(word.slice(0, -2));
  return forms;
}
