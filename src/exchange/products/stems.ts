import { list } from "../../core/text/list.ts";

/** A word of a request or a category, as written and as it is compared. */
export interface Word {
  readonly text: string;
  readonly stem: string;
}

const SAME_WORDS = new Map(
  list(`patio:outdoor porch:outdoor backyard:outdoor exterior:outdoor outside:outdoor bath:bathroom faux:artificial
    fake:artificial child:kid children:kid childrens:kid youth:kid infant:baby newborn:baby woman:women womens:women lady:women
    man:men mens:men gent:men wooden:wood television:tv bicycle:bike grey:gray colour:color
    jewellery:jewelry decorative:decor propane:gas`).map((pair) => pair.split(":") as [string, string]),
);

/** The same for a noun's singular and plural, and for the commonest words that mean the same. It need not be a word. */
export function stemOf(word: string): string {
  if (!/[es]$/.test(word)) return SAME_WORDS.get(word) ?? word;
  const singular = word
    .replace(/(?<=ss|x|ch|sh|us|o)es$|(?<=..[^su])s$|(?<=^(?:tv|pc|cd|rv))s$|(?<=[cg]pu|bureau)s$/, "")
    .replace(/(?<=l|ar|ea|oa)ve$/, "f")
    .replace(/(?<=kni)ve$/, "fe")
    .replace(/ie$/, "y")
    .replace(/(?<=ch|o|us)e$/, "");
  return SAME_WORDS.get(word) ?? SAME_WORDS.get(singular) ?? singular;
}

export function wordsOf(text: string): Word[] {
  const plain = text
    .normalize("NFKD")
    .replace(/['’\p{M}\p{Cf}]/gu, "")
    .toLowerCase()
    .replaceAll("&", " and ");
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => ({ text: word, stem: stemOf(word) }));
}

export function stemsOf(text: string): string[] {
  return wordsOf(text).map(({ stem }) => stem);
}

export function isPlural(word: Word | undefined): boolean {
  return /[^su]s$/.test(word?.text ?? "");
}
