import { readDescription } from "../cells/description.ts";
import { digitsOf, fold, isPlaceholder, oneLine } from "../cells/reading.ts";
import { AUTO_PREFIX, digestOf, stableSku } from "../cells/sku.ts";
import { readImages } from "../cells/words.ts";
import type { Layout, OfferRow } from "./layout.ts";
import {
  type Described,
  isOwnPhoto,
  type LookAlike,
  SUFFIX,
  type Traits,
  tellApart,
  traitsOf,
} from "./look-alikes.ts";
import type { Draft } from "./offer.ts";
import { type CellReader, cellReader } from "./row-cells.ts";

export interface StoredOffer extends Described {
  readonly sku: string | null;
}

/** The seller's offers that are not withdrawn. */
export type StoredOffers = () => AsyncIterable<StoredOffer> | Iterable<StoredOffer>;

/** What tells one item from another, and stays the same when its price or stock changes. */
const IDENTITY = [
  "title",
  "brand",
  "model",
  "reference",
  "attributes.year",
  "attributes.color",
  "attributes.size",
];

const TOTAL = /^(?:(?:sub|grand)?totals?|sum|summe|gesamt|totale)$/;
const NOT_AN_ITEM = {
  code: "total_row",
  path: "title",
  message: "The row looks like a total. Remove it, or give it a SKU if it is for sale.",
};

/** A SKU that other rows may have a claim to. */
interface Claim {
  readonly base: string;
  /** What it was made from, if the row has none of its own. */
  readonly parts?: readonly string[];
}

/** Gives each row the SKU of the item that it is, whatever its place in the file and whichever rows have gone. */
export class Skus {
  readonly #layout: Layout;
  readonly #cellsOf: CellReader;
  readonly #englishCellsOf: CellReader | undefined;
  readonly #stored = new Map<string, Traits>();
  /** The stored SKUs that have a suffix, by what comes before it. */
  readonly #suffixed = new Map<string, string[]>();
  readonly #claimed = new Set<string>();
  readonly #contested = new Map<string, Claim>();
  /** By the position of the offer, for contested rows only. */
  readonly #chosen = new Map<number, string>();

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#cellsOf = cellReader(layout.columns);
    const english = layout.columns.filter(({ field, isTranslated }) => field === "title" || !isTranslated);
    this.#englishCellsOf = english.length < layout.columns.length ? cellReader(english) : undefined;
  }

  /** Whether the row's SKU depends on the other rows and on the stored offers. */
  isUncertain(row: OfferRow): boolean {
    if (row.cells.length !== this.#layout.width) return false;
    if (!isPlaceholder(this.#text(row, "sku"))) return this.#layout.shop?.repeatsSkus === true;
    return isPlaceholder(this.#text(row, "id"));
  }

  async load(offers: StoredOffers | undefined): Promise<void> {
    for await (const offer of offers?.() ?? []) {
      const { sku } = offer;
      if (!sku || !(this.#layout.shop?.repeatsSkus || sku.startsWith(AUTO_PREFIX))) continue;
      this.#stored.set(sku, traitsOf(offer));
      if (SUFFIX.test(sku)) append(this.#suffixed, sku.replace(SUFFIX, ""), sku);
    }
  }

  /** Called for each uncertain row, after `load`. */
  note(row: OfferRow): void {
    const claim = this.#claimOf(row);
    const { base, parts } = claim;
    if (this.#contested.has(base)) return;
    const hadLookAlikes = this.#suffixed.has(base) || this.#numbered(claim).length > 0;
    if (this.#claimed.has(base) || hadLookAlikes || (parts && this.#isAnotherItem(row, base)))
      this.#contested.set(base, claim);
    this.#claimed.add(base);
  }

  /** Reads the file once more, if any rows look alike. */
  async settle(rows: () => AsyncIterable<OfferRow>, draft: (row: OfferRow) => Draft): Promise<void> {
    this.#claimed.clear();
    if (this.#contested.size === 0) return;
    const groups = new Map<string, (LookAlike & { position: number })[]>();
    let position = -1;
    for await (const row of rows()) {
      position++;
      const base = this.isUncertain(row) ? this.#claimOf(row).base : "";
      if (!this.#contested.has(base)) continue;
      const { offer = {} } = draft(withSku(row, base));
      const traits = traitsOf(offer);
      append(groups, base, { position, traits, marks: marksOf(row, offer, traits) });
    }
    for (const [base, claim] of this.#contested) {
      const group = groups.get(base) ?? [];
      groups.delete(base);
      const names = new Set([base, ...(this.#suffixed.get(base) ?? []), ...this.#numbered(claim)]);
      const stored = new Map([...names].flatMap((sku) => entryOf(this.#stored, sku)));
      const skus = tellApart(base, group, stored);
      for (const { position: at, marks } of group) this.#chosen.set(at, skus.get(marks.at(-1)) ?? base);
    }
  }

  /** The row with its SKU. `position` counts the offers from 0. */
  named(row: OfferRow, position: number): OfferRow {
    const [given, chosen] = [this.#text(row, "sku"), this.#chosen.get(position)];
    if (!isPlaceholder(given)) return chosen && chosen !== given ? renamed(row, chosen) : row;
    if (TOTAL.test(fold(this.#text(row, "title")))) return { ...row, refusal: NOT_AN_ITEM };
    const id = this.#text(row, "id");
    return withSku(row, chosen ?? (isPlaceholder(id) ? this.#claimOf(row).base : stableSku([id])));
  }

  #text(row: OfferRow, field: string, cellsOf = this.#cellsOf): string {
    return row.derived?.[field] ?? cellsOf(row)(field);
  }

  #claimOf(row: OfferRow): Claim {
    const given = this.#text(row, "sku");
    if (!isPlaceholder(given)) return { base: oneLine(given) };
    const madeFrom = (cellsOf: CellReader): Claim => {
      const parts = IDENTITY.map((field) => this.#text(row, field, cellsOf));
      return { base: stableSku(parts), parts };
    };
    const claim = madeFrom(this.#cellsOf);
    // Stored SKUs may have been made while a column such as `Marke` was left out.
    const former = this.#englishCellsOf && !this.#stored.has(claim.base) && madeFrom(this.#englishCellsOf);
    return former && this.#stored.has(former.base) ? former : claim;
  }

  /** Stored look-alikes whose SKUs were made by counting them. */
  #numbered({ parts }: Claim): string[] {
    const skus: string[] = [];
    while (parts && this.#stored.size > 0) {
      const sku = stableSku([...parts, String(skus.length + 2)]);
      if (!this.#stored.has(sku)) break;
      skus.push(sku);
    }
    return skus;
  }

  /**
   * A new photo or a new description is an edit. Both at once are another item under the same title.
   * Where there is no photo, the price stands in for it.
   */
  #isAnotherItem(row: OfferRow, base: string): boolean {
    const [, storedDescription, storedPhoto, , storedPrice] = this.#stored.get(base) ?? [];
    if (!storedDescription) return false;
    const photos = readImages(oneLine(this.#text(row, "images"))).value.filter(isOwnPhoto);
    const isSame =
      storedPhoto && photos.length > 0
        ? photos.some((url) => digestOf(url) === storedPhoto)
        : ["price", "sale_price"].some((field) => digestOf(digitsOf(this.#text(row, field))) === storedPrice);
    if (isSame) return false;
    const description = readDescription(this.#text(row, "description"));
    return "value" in description && ![0, storedDescription].includes(digestOf(description.value ?? ""));
  }
}

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

function entryOf<Value>(map: ReadonlyMap<string, Value>, key: string): [string, Value][] {
  const value = map.get(key);
  return value ? [[key, value]] : [];
}

function withSku(row: OfferRow, sku: string): OfferRow {
  return { ...row, derived: { ...row.derived, sku } };
}

function renamed(row: OfferRow, sku: string): OfferRow {
  const message = "The shop has given this SKU to several items, so each has a suffix of its own.";
  return {
    ...withSku(row, sku),
    remarks: [...(row.remarks ?? []), { code: "shared_sku", path: "sku", message }],
  };
}

/** What the item is, then that with its price, then every cell. The order of the columns does not count. */
function marksOf(row: OfferRow, offer: NonNullable<Draft["offer"]>, traits: Traits): number[] {
  const [title, description] = traits;
  const { images, condition, attributes, location, price } = offer;
  const details = [attributes, location].flatMap((each) =>
    Object.entries(each ?? {}).filter(([, value]) => value),
  );
  const item = row.key || JSON.stringify([title, description, images, condition, details.sort()]);
  const priced = item + JSON.stringify(price ?? null);
  return [item, priced, priced + JSON.stringify([...row.cells].sort())].map(digestOf);
}
