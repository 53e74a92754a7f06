import { list } from "../../../core/text/list.ts";
import { countryNames } from "../../text/countries.ts";
import { keyOf } from "../../text/fold.ts";
import { type Meaning, type Part, phraseAt, replaceRuns } from "./parts.ts";

const OTHER_NAMES = `EU:eu,european_union,ue EEA:eea,ewr,european_economic_area EEA+CH+GB:europe,europa GB:britain,england,scotland,wales
  US:america,the_states NL:holland KR:korea TR:turkey`;

const ADJECTIVES = `EEA+CH+GB:european US:american GB:british,english DE:german,deutschen,deutscher CH:swiss,schweizer FR:french IT:italian ES:spanish
  JP:japanese NL:dutch BE:belgian AT:austrian PL:polish IE:irish CA:canadian AU:australian CN:chinese SE:swedish DK:danish NO:norwegian PT:portuguese`;

const SELLERS =
  "seller sellers dealer dealers shop shops store stores vendor vendors händler verkäufer vendeur";
const WHERE =
  "in from within inside aus en au depuis da desde located_in based_in ships_from shipped_from shipping_from";
/** Where it was made and where it goes are not where it is. */
const ELSEWHERE =
  "made_in built_in produced_in ships_to ship_to shipping_to shipped_to delivery_to delivered_to outside outside_of";

function tableOf<Value>(words: string, value: Value): [string, Value][] {
  return list(words).map((phrase) => [keyOf(phrase), value]);
}

function codesByName(text: string): [string, string[]][] {
  return list(text).flatMap((row) => {
    const [codes = "", names = ""] = row.split(":");
    return names.split(",").map((name): [string, string[]] => [keyOf(name), codes.split("+")]);
  });
}

const SELLER_WORDS = new Map(
  tableOf(
    `${SELLERS} ${list(SELLERS)
      .map((word) => `based_${word}`)
      .join(" ")}`,
    true,
  ),
);
const CUES = new Map([...tableOf(WHERE, "where"), ...tableOf(ELSEWHERE, "elsewhere")]);
const SELLER_PLACES = new Map(codesByName(ADJECTIVES));

let countries: Map<string, string[]> | undefined;

/** Built when first needed, which keeps it out of the Worker's start. */
function countriesByName(): Map<string, string[]> {
  countries ??= new Map([
    ...countryNames().map(([name, code]): [string, string[]] => [keyOf(name), [code]]),
    ...codesByName(OTHER_NAMES),
  ]);
  return countries;
}

/** One place, or several with `or` between. */
function placesAt(
  parts: readonly Part[],
  start: number,
  more?: ReadonlyMap<string, string[]>,
): { end: number; codes: string[] } | undefined {
  const first = start + Number(/^(the|der|den|dem)$/.test(parts[start]?.key ?? ""));
  const key = parts[first]?.key.replace(/based$/, "") ?? "";
  const based = countriesByName().get(key) ?? more?.get(key);
  const place = phraseAt(parts, first, countriesByName()) ?? (based && { end: first + 1, value: based });
  // In small letters and by itself, `us` is the speakers.
  if (!place || (parts[first]?.text === "us" && first === start && !more)) return undefined;
  const joint = parts[place.end];
  const rest =
    joint && (joint.text === "," || ["or", "and"].includes(joint.key))
      ? placesAt(parts, place.end + 1, more)
      : undefined;
  return { end: rest?.end ?? place.end, codes: [...place.value, ...(rest?.codes ?? [])] };
}

function placeAt(parts: readonly Part[], start: number): { end: number; value: Meaning } | undefined {
  const filter = (end: number, codes: string[]): { end: number; value: Meaning } => ({
    end,
    value: { kind: "filter", parameters: { country: [...new Set(codes)] } },
  });
  const cue = phraseAt(parts, phraseAt(parts, start, SELLER_WORDS)?.end ?? start, CUES);
  const after = cue && placesAt(parts, cue.end);
  const isSellers = after && phraseAt(parts, after.end, SELLER_WORDS);
  if (after && cue.value === "where") return filter(isSellers?.end ?? after.end, after.codes);
  if (after)
    return {
      end: after.end,
      value: { kind: /^(made|built|produced)/.test(parts[start]?.key ?? "") ? "word" : "skipped" },
    };
  if (!parts.slice(start + 1, start + 8).some(({ key }) => SELLER_WORDS.has(key))) return undefined;
  const before = placesAt(parts, start, SELLER_PLACES);
  const seller = before && phraseAt(parts, before.end, SELLER_WORDS);
  return before && seller && filter(seller.end, before.codes);
}

/** `in Germany`, `from Japan or the US`, `EU seller`. */
export function readPlaces(parts: readonly Part[]): Part[] {
  return replaceRuns(parts, (start) => placeAt(parts, start));
}
