import { convertMeasure } from "../../text/measures.ts";
import { fold, NO_VALUE, type Reading } from "./reading.ts";

function wordReader<Value>(expected: string, words: [Value, string][]): (text: string) => Reading<Value> {
  const values = new Map(
    words.flatMap(([value, list]) => list.split(",").map((word) => [fold(word), value])),
  );
  const unreadable = `is not ${expected}`;
  return (text: string): Reading<Value> => {
    const value = values.get(fold(text.replace(/\([^()]*\)$/, "")));
    return value === undefined ? { unreadable } : { value };
  };
}

const YES = "yes, y, true, 1, ja, wahr, oui, vrai, sí, verdadero, vero";
const NO = "no, n, false, 0, none, nein, falsch, non, faux, falso";

export const readBoolean = wordReader("yes or no", [
  [true, `${YES}, included`],
  [false, `${NO}, not included`],
]);

const IN_STOCK = `${YES}, available, available now, in stock, low stock, limited availability, unlimited, preorder,
  backorder, on backorder, made to order, auf lager, lieferbar, sofort lieferbar, verfügbar, vorrätig, en stock,
  disponible, disponibile`;
const OUT_OF_STOCK = `${NO}, unavailable, not available, out of stock, not in stock, sold, sold out, reserved, on hold,
  discontinued, verkauft, ausverkauft, reserviert, nicht auf lager, nicht lieferbar, nicht verfügbar, nicht vorrätig,
  vendu, vendue, réservé, épuisé, rupture de stock, en rupture, indisponible, vendido, reservado, agotado, sin stock,
  no disponible, venduto, riservato, esaurito, non disponibile`;
const SHIPS_LATER = /^(?:ready to ship|(?:usually )?ships) (?:in|within) /i;

const readStockWord = wordReader('"in stock" or "out of stock"', [
  [true, IN_STOCK],
  [false, OUT_OF_STOCK],
]);

export function readAvailability(text: string): Reading<boolean> {
  return SHIPS_LATER.test(text)
    ? { value: true }
    : readStockWord(text.replace(/^https?:\/\/schema\.org\//, ""));
}

const readStatusWord = wordReader('a status such as "active", "draft" or "sold"', [
  [
    true,
    `${IN_STOCK}, active, published, publish, live, enabled, for sale, listed, visible, public, online, on, both,
    catalog, search, catalog search, aktiv, sichtbar, veröffentlicht, actif, publié, en ligne, activo, publicado,
    attivo, pubblicato, visibile`,
  ],
  [
    false,
    `${OUT_OF_STOCK}, draft, archived, unlisted, unpublished, inactive, disabled, hidden, invisible, private, pending,
    paused, ended, expired, withdrawn, deleted, trash, offline, off, not visible, not visible individually, inaktiv,
    entwurf, versteckt, inactif, brouillon, masqué, caché, inactivo, borrador, oculto, inattivo, bozza, nascosto`,
  ],
]);

/** WooCommerce and Magento number their states, and only 1 is published. */
export function readPublished(text: string): Reading<boolean> {
  return /^-?\d$/.test(text) ? { value: text === "1" } : readStatusWord(text);
}

export const readBackorders = wordReader("yes or no", [
  [true, `${YES}, continue, notify`],
  [false, `${NO}, deny`],
]);

const CONDITIONS: [string, string][] = [
  [
    "new",
    `new, brand new, new with tags, new without tags, new with box, new without box, new with box and papers, new other,
    new with defects, new with imperfections, open box, neu, neuf, neuve, nuevo, nueva, nuovo, nuova`,
  ],
  ["unworn", "unworn, never worn, ungetragen, jamais porté, sin estrenar, mai indossato"],
  ["very_good", "very good, pre-owned excellent, sehr gut, très bon, très bon état, muy bueno, ottimo"],
  ["good", "good, pre-owned good, gut, bon, bon état, bueno, buono"],
  ["fair", "fair, pre-owned fair, acceptable, akzeptabel, aceptable, accettabile"],
  ["poor", "poor"],
  [
    "incomplete",
    "incomplete, for parts or not working, for parts, scrap, defekt, pour pièces, para piezas, per ricambi",
  ],
  [
    "used",
    "used, pre-owned, second-hand, gebraucht, occasion, d'occasion, usado, usada, segunda mano, usato, usata",
  ],
  [
    "refurbished",
    `refurbished, reconditioned, remanufactured, seller refurbished, manufacturer refurbished, certified refurbished,
    excellent refurbished, very good refurbished, good refurbished, generalüberholt, reconditionné, reacondicionado,
    ricondizionato`,
  ],
];

export const readCondition = wordReader(`one of ${CONDITIONS.map(([name]) => name).join(", ")}`, CONDITIONS);

const ROUGHLY = /^(?:about|approx\.?|ca?\.|circa|~) ?/;
const REMARK = / ?\([^()]*\)$/;
const MEASURE =
  /^(?<first>-?\d+(?:[.,]\d+)?)(?<rest>(?: ?[x×] ?\d+(?:[.,]\d+)?| ?(?:[^\s\dx×.,-][^\s\dx×-]*)(?![^\s\dx×-]))*)$/;
const MAX_MEASURE_CHARACTERS = 60;

export function isApproximate(text: string): boolean {
  return ROUGHLY.test(text.toLowerCase()) || /\((?:approx|circa|ca\b|about|estimat)/i.test(text);
}

/** A number with a remark, or a measure. Of `42 x 26 mm` the first is the width. One in another unit is rounded. */
export function readNumber(cell: string, unit?: string, decimals = 4): Reading<number> {
  const text = cell.normalize("NFKC").toLowerCase().replace(ROUGHLY, "").replace(REMARK, "");
  const { first, rest } = (text.length <= MAX_MEASURE_CHARACTERS && MEASURE.exec(text)?.groups) || {};
  if (!first || (rest && !unit)) return { unreadable: "is not one number" };
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(first)) return { unreadable: "could be thousands or a decimal" };
  const value = Number(first.replace(",", "."));
  const [given, ...others] = new Set(rest?.match(/[^\s\dx×.,][^\s\dx×]*/g));
  const converted = given ? convertMeasure(value, given, unit) : value;
  if (converted === undefined || others.length > 0) return { unreadable: "is not one number" };
  return { value: converted === value ? value : Number(converted.toFixed(decimals)) };
}

export function readSlug(text: string): Reading<string> {
  const slug = text
    .normalize("NFC")
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}_-]*/gu)
    ?.join("-");
  return slug ? { value: slug } : { unreadable: "is not a name" };
}

const MAX_CATEGORY_CHARACTERS = 64;

/** A shop's `Clothing > Hats` is filed under its last part. */
export function readCategory(path: string): Reading<string> {
  const name = path.split(">").findLast((part) => part.trim()) ?? "";
  if (/^\d+$/.test(path))
    return { value: null, shortened: "is a category's number, not its name, and was left out" };
  if (/^uncategori[sz]ed$/.test(fold(name))) return NO_VALUE;
  return readSlug(name.replace(/['’]/g, "").trim().slice(0, MAX_CATEGORY_CHARACTERS));
}

/** Spreadsheets turn long digit strings into `1.23457E+12`, which loses the last digits for good. */
export function readIdentifier(text: string): Reading<string> {
  return /^\d(?:[.,]\d+)?E\+\d+$/i.test(text)
    ? { unreadable: "was rounded by a spreadsheet; format the column as text" }
    : { value: text };
}

export function readImages(text: string): { value: string[] } {
  // A comma may be part of an address, so it separates only before a space or another address.
  const urls = [...new Set(text.split(/[,;|]? |[,;|](?=https?:)/).filter((url) => /[^,;|]/.test(url)))];
  return { value: urls };
}
