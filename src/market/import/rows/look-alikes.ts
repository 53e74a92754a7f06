import { digitsOf } from "../cells/reading.ts";
import { digestOf } from "../cells/sku.ts";

/** What both a row and a stored offer can say of an item. */
export interface Described {
  readonly title?: string | null;
  readonly description?: string | null;
  readonly images?: readonly string[] | null;
  readonly condition?: string | null;
  readonly price?: { readonly amount: string } | null;
}

/** Digests in an array, which is the smallest way to keep them for a whole file. Zero is "not stated". */
export type Traits = readonly [
  title: number,
  description: number,
  photo: number,
  terms: number,
  price: number,
];

export interface LookAlike {
  readonly traits: Traits;
  /** Digests of ever more of the row. The last is of all of it. */
  readonly marks: readonly number[];
}

/** Comes between the SKU that look-alikes share and what tells one apart. */
export const SUFFIX = /~[0-9a-f]{12}$/;

/** What a shop shows for want of a photo says nothing of the item. */
export function isOwnPhoto(url: string): boolean {
  return !/placeholder|no[-_]?(?:image|photo|picture)|coming[-_]?soon/i.test(url);
}

export function traitsOf({ title, description, images, condition, price }: Described): Traits {
  const terms = `${condition ?? ""} ${price?.amount ?? ""}`;
  const photo = images?.find(isOwnPhoto);
  const amount = digitsOf(price?.amount ?? "");
  return [
    digestOf(title ?? ""),
    digestOf(description ?? ""),
    digestOf(photo ?? ""),
    digestOf(terms),
    digestOf(amount),
  ];
}

/** Ways to recognise an item, the surest first. */
const EVIDENCE: readonly ((traits: Traits) => string | undefined)[] = [
  (traits) => traits.join(),
  ([title, description, photo]) => [title, description, photo].join(),
  ([title, , photo]) => (photo ? [title, photo].join() : undefined),
  ([title, description]) => (description ? [title, description].join() : undefined),
];

/** Each key that only one of the items has. What several share, such as a stock photo, tells nothing. */
function byUniqueKey<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item | undefined> {
  const found = new Map<Key, Item | undefined>();
  for (const item of items) {
    const key = keyOf(item);
    found.set(key, found.has(key) ? undefined : item);
  }
  return found;
}

/**
 * A SKU for each of the rows that would share `base`, by its last mark: that of the stored offer which it plainly is, or else
 * one made from what tells it apart. No row's position counts.
 */
export function tellApart(
  base: string,
  all: readonly LookAlike[],
  stored: ReadonlyMap<string, Traits>,
): Map<number | undefined, string> {
  const rows = [...new Map(all.map((row) => [row.marks.at(-1), row])).values()];
  const levels = (rows[0]?.marks ?? []).map((_, level) => byUniqueKey(rows, ({ marks }) => marks[level]));
  const namesOf = ({ marks }: LookAlike): string[] =>
    marks
      .filter((mark, level) => levels[level]?.get(mark))
      .map((mark) => [base, mark.toString(16).padStart(12, "0")].join("~"));

  const skus = new Map<LookAlike, string>();
  const free = new Set(stored.keys());
  const assign = (row: LookAlike, sku: string | undefined): void => {
    if (sku && !skus.has(row) && free.delete(sku)) skus.set(row, sku);
  };
  for (const row of rows) for (const name of namesOf(row).reverse()) assign(row, name);
  for (const keyOf of EVIDENCE) {
    const offers = byUniqueKey(stored, ([, traits]) => keyOf(traits));
    for (const [key, row] of byUniqueKey(rows, ({ traits }) => keyOf(traits))) {
      if (key && row) assign(row, offers.get(key)?.[0]);
    }
  }
  return new Map(rows.map((row) => [row.marks.at(-1), skus.get(row) ?? namesOf(row)[0] ?? base]));
}
