import QuickLRU from "quick-lru";
import type { Categories, Category } from "../../categories/registry.ts";
import { keyOf } from "../../text/fold.ts";
import { singularOf } from "../../text/words.ts";
import { withoutMarkup } from "../cells/description.ts";
import { isPlaceholder, NO_VALUE, oneLine, type Reading } from "../cells/reading.ts";
import { readCategory } from "../cells/words.ts";
import type { Shop } from "../shops/shop.ts";

const MAX_CATEGORIES = 5000;

/** Reads a file's category cells as the market's categories, where it has them. */
export class CategoryReader {
  readonly #categories: Categories;
  readonly #shop: Shop | undefined;
  readonly #readings = new QuickLRU<string, Reading<string>>({ maxSize: MAX_CATEGORIES });
  /** The plurals that the file uses, by their singular. */
  readonly #plurals = new Map<string, string>();

  constructor(categories: Categories, shop?: Shop) {
    this.#categories = categories;
    this.#shop = shop;
  }

  /** Called for each cell before any is read, so that a file's `Lock` joins its `Locks`. */
  note(text: string): void {
    const reading = this.#choose(oneLine(text));
    if (!("value" in reading) || !reading.value || this.#plurals.size === MAX_CATEGORIES) return;
    const key = keyOf(reading.value);
    if (singularOf(key) !== key) this.#plurals.set(singularOf(key), reading.value);
  }

  read(text: string): Reading<string> {
    if (this.#shop?.hasExactCategories) return readCategory(text);
    const reading = this.#choose(text);
    return "value" in reading && reading.value ? { value: this.resolve(reading.value) } : reading;
  }

  resolve(slug: string): string {
    return this.#defined(slug)?.slug ?? this.#plurals.get(keyOf(slug)) ?? slug;
  }

  #defined(slug: string): Category | undefined {
    return this.#categories.named(slug) ?? this.#categories.spokenOf(keyOf(slug));
  }

  /** Of several, the first that the market defines, or else the first. */
  #choose(text: string): Reading<string> {
    const known = this.#readings.get(text);
    if (known) return known;
    const plain = withoutMarkup(text);
    const paths = (this.#shop?.categoriesIn?.(plain) ?? [plain]).filter((path) => !isPlaceholder(path));
    const readings = paths.map(readCategory);
    const defined = readings.find((each) => "value" in each && each.value && this.#defined(each.value));
    const reading = defined ?? readings[0] ?? NO_VALUE;
    this.#readings.set(text, reading);
    return reading;
  }
}
