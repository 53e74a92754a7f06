import { list } from "../../core/text/list.ts";
import { fold } from "./fold.ts";

// One spelling for each number and measure, so that `1-1/2 in.`, `1.5"` and `1,5 inch` are all the word `1·5in`.

/** The index splits words at a full stop, and not at this. */
export const POINT = "·";

/** Each unit's short form, then its other spellings. */
const UNITS = list(`in,inch,inches,zoll,",'',”,″,′′ ft,foot,feet,',’,′ yd,yard,yards
  mm,millimeter,millimeters,millimetre,millimetres cm,centimeter,centimeters,centimetre,centimetres
  m,meter,meters,metre,metres km,kms mi,mile,miles sqft,sq_ft,square_feet,square_foot cuft,cu_ft,cubic_feet,cubic_foot
  g,gram,grams kg,kgs,kilo,kilos,kilogram,kilograms oz,ounce,ounces lb,lbs,pound,pounds
  ml l,liter,liters,litre,litres gal,gallon,gallons qt,quart,quarts
  v,volt,volts w,watt,watts kw amp,amps,ampere ah mah hp btu psi rpm cc hz mhz ghz
  kb mb,megabyte,megabytes gb,gigabyte,gigabytes tb,terabyte,terabytes mp,megapixel,megapixels`).map((row) =>
  row.split(","),
);

const SHORT_FORMS = new Map(
  UNITS.flatMap((spellings) => spellings.map((each) => [each.replace(" ", ""), String(spellings[0])])),
);

/** A pattern for any unit, in folded text. */
export const UNIT = `(?:${UNITS.flat()
  .sort((left, right) => right.length - left.length)
  .map((spelling) => spelling.replace(" ", String.raw`\.? ?`))
  .join("|")})(?![\\p{L}\\p{N}])`;

const FRACTION = String.raw`(?:\d{1,3}[ -])?\d{1,2}/(?:[248]|16|32|64)`;
const GROUPED = String.raw`\d{1,3}(?:,\d{3})+(?:\.\d\d?)?`;
/** With more places it is more likely a reference, such as 101.021. */
const DECIMAL = String.raw`\d{1,4}[.,]\d\d?|\d?\.\d{1,3}`;

const MEASURE = new RegExp(
  String.raw`(?<![\p{L}\p{N}${POINT}]|\d[.,/])(${FRACTION}|${GROUPED}|${DECIMAL}|\d{1,6})(?![.,/]?\d)(?:[ -]?(${UNIT}))?`,
  "gu",
);
const TIMES = /(?<=\d(?: ?(?:["'”’]|''|in\.?|ft\.?|mm|cm))?) ?[x×*] ?(?=\.?\d)/g;
const SIDES = new RegExp(
  String.raw`(?<![\p{L}\p{N}${POINT}])((?:[\d${POINT}]+ x ){1,2})[\d${POINT}]+(in|ft|mm|cm|m)\b`,
  "gu",
);

export function shortUnit(spelling: string): string {
  return SHORT_FORMS.get(spelling.replace(/[. ]/g, "")) ?? spelling;
}

function canonicalNumber(text: string): string {
  const [, whole = 0, above, below] = /^(?:(\d+)[ -])?(\d+)\/(\d+)$/.exec(text) ?? [];
  if (below)
    return Number(above) < Number(below) ? numberWord(Number(whole) + Number(above) / Number(below)) : text;
  if (/,\d{3}/.test(text)) return numberWord(Number(text.replaceAll(",", "")));
  return /[.,]/.test(text) ? numberWord(Number(text.replace(",", "."))) : text;
}

export function numberWord(value: number): string {
  return String(value).replace(".", POINT);
}

/** Rewrites the numbers of folded text. In `42 x 26 mm` each side gets the unit. */
export function withCanonicalMeasures(folded: string): string {
  return folded
    .replaceAll(POINT, " ")
    .replaceAll("⁄", "/")
    .replace(TIMES, " x ")
    .replace(MEASURE, (_all, number, unit = "") => canonicalNumber(number) + shortUnit(unit))
    .replace(SIDES, (all, sides, unit) => sides.replaceAll(" x ", `${unit} x `) + all.slice(sides.length));
}

const MEASURE_WORD = new RegExp(`^(\\d+(?:${POINT}\\d+)?)(${UNITS.map(([short]) => short).join("|")})?$`);

/** The parts of a word that is a number, with or without a unit. */
export function measureIn(word: string): { number: string; value: number; unit?: string } | undefined {
  const [, number, unit] = MEASURE_WORD.exec(word) ?? [];
  return number ? { number, value: Number(number.replace(POINT, ".")), unit } : undefined;
}

/** Units of one kind, each as a multiple of the first. */
const SCALES = [
  { mm: 1, cm: 10, m: 1000, km: 1e6, in: 25.4, ft: 304.8, yd: 914.4, mi: 1_609_344 },
  { g: 1, kg: 1000, oz: 28.349523125, lb: 453.59237 },
  { ml: 1, l: 1000 },
  { kb: 1, mb: 1e3, gb: 1e6, tb: 1e9 },
  { w: 1, kw: 1000 },
].map((scale) => new Map(Object.entries(scale)));

/** Undefined where the two units do not measure the same thing. */
export function convertMeasure(value: number, from: string, to: string | undefined): number | undefined {
  const [given = "", wanted = ""] = [from, to ?? ""].map((unit) => shortUnit(fold(unit)));
  if (given === wanted) return value;
  const scale = SCALES.find((units) => units.has(given) && units.has(wanted));
  return scale && (value * Number(scale.get(given))) / Number(scale.get(wanted));
}
