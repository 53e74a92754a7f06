import { type SQL, sql } from "drizzle-orm";
import { offers } from "../offers/tables.ts";
import { isCjk } from "../text/words.ts";
import { searchTerms } from "./tables.ts";

// The words of listed offers, with their brands and the pairs of words that make names. Only a word holds no space.

export function brandTerm(key: string): string {
  return `brand: ${key}`;
}

/** A word of a brand or a model. */
export function namedTerm(word: string): string {
  return `named: ${word}`;
}

/** Two words that follow one another in a brand or a model. */
export function nameTerm(first: string, second: string): string {
  return `${first} ${second}`;
}

/** A word that follows `new` in a title, as `york` does. */
export function newTerm(word: string): string {
  return `new: ${word}`;
}

// For correcting spellings, a word is filed under itself less any one letter, and under how it sounds. Two words a
// slip apart share such a variant, so a correction takes a few look-ups whatever the size of the vocabulary.

export const SPELLINGS: SQL = sql.raw("term_spellings");

const SHORTEST_WORD = 3;
const LONGEST_WORD = 24;
const SPELLABLE = new RegExp(`^\\p{L}{${SHORTEST_WORD},${LONGEST_WORD}}$`, "u");

/** Applied in order, by the Worker and by SQL alike: like sounds merge, and vowels and doubles go. */
const SOUNDS = Object.entries({
  ph: "f",
  ...Object.fromEntries([..."kqsz"].map((letter) => [letter, "c"])),
  ...Object.fromEntries([..."aeiouyhw"].map((letter) => [letter, ""])),
  ...Object.fromEntries([..."cflmnprt"].map((letter) => [letter + letter, letter])),
});

export function isSpellable(word: string): boolean {
  return SPELLABLE.test(word) && !isCjk(word);
}

export function variantsOf(word: string): string[] {
  const sound = SOUNDS.reduce((text, [from, to]) => text.replaceAll(from, to), word);
  const shorter = [...word].map((_, place, letters) => letters.toSpliced(place, 1).join(""));
  return [...new Set([word, ...shorter, `_${sound}`])];
}

const variantsInSql = sql.raw(
  [
    "term",
    ...Array.from(
      { length: LONGEST_WORD },
      (_, place) => `substr(term, 1, ${place}) || substr(term, ${place + 2})`,
    ),
    `'_' || ${SOUNDS.reduce((text, [from, to]) => `replace(${text}, '${from}', '${to}')`, "term")}`,
  ]
    .map((variant) => `(${variant})`)
    .join(" || ' ' || "),
);

const isWord = (term: SQL): SQL =>
  sql`(${term} not glob '*[ -_]*' and length(${term}) between ${sql.raw(`${SHORTEST_WORD} and ${LONGEST_WORD}`)})`;

export function recountTerms(sign: "+" | "-", listed: SQL): SQL {
  return sql`
    insert into ${searchTerms} (term, category, count, is_unfiled)
    select held.value, ${offers.search_document} ->> 'defined_category', ${sql.raw(sign)}count(*), ${isWord(sql`held.value`)}
    from ${offers}, json_each(${offers.search_document}, '$.terms') as held where ${listed} group by 1, 2
    on conflict do update set count = count + excluded.count`;
}

export function fileSpellings(which: SQL): SQL {
  return sql`insert into ${SPELLINGS} (rowid, variants)
    select id, ${variantsInSql} from ${searchTerms} where ${which} and ${isWord(sql`term`)} order by id`;
}

/** Files the words that have come, and forgets those that no offer holds any more. */
export function tidyTerms(): SQL[] {
  return [
    fileSpellings(sql`is_unfiled = 1`),
    sql`update ${searchTerms} set is_unfiled = 0 where is_unfiled = 1`,
    sql`delete from ${SPELLINGS} where rowid in (select id from ${searchTerms} where count = 0 and ${isWord(sql`term`)})`,
    sql`delete from ${searchTerms} where count = 0`,
  ];
}
