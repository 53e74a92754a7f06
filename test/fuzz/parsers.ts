import { z } from "zod";
import { readArtifact } from "../../src/client/attention/read.ts";
import { AttentionRejected } from "../../src/client/attention/rejection.ts";
import { verifyReceipt } from "../../src/client/delivery/receipt.ts";
import { DeliveryRejected } from "../../src/client/delivery/rejection.ts";
import { decodeCursor } from "../../src/core/paging.ts";
import { Problem } from "../../src/core/problems/problem.ts";
import { extractBuiltIn } from "../../src/exchange/extraction/built-in.ts";
import { isForeign } from "../../src/exchange/privacy/language.ts";
import { removePersonalDetails } from "../../src/exchange/privacy/personal/remove.ts";
import { screen } from "../../src/exchange/privacy/screen.ts";
import { inferAttributes } from "../../src/market/categories/infer.ts";
import { Categories, toCategory } from "../../src/market/categories/registry.ts";
import { decimalMarkShownBy, readPrice } from "../../src/market/import/cells/price.ts";
import { Lexicon } from "../../src/market/search/lexicon.ts";
import { MAX_QUERY_CHARACTERS, understand } from "../../src/market/search/reading/understand.ts";
import { chunksOf } from "../../src/market/text/words.ts";

const position = z.tuple([z.string(), z.int()]);
const boots = extractBuiltIn({ message: "waterproof hiking boots under $180", country: "US" });
const NOBODY = { issuer: "http://127.0.0.1", member_id: "nobody" };

const gadgets = toCategory({
  slug: "gadgets",
  version: 1,
  updated_at: "2026-01-01T00:00:00.000Z",
  learned_values: {},
  definition: {
    name: "Gadgets",
    aliases: [],
    synonyms: { ss: "steel" },
    attributes: {
      year: { type: "number", min: 1500, max: 2100, decimals: 0 },
      width: { type: "number", unit: "mm" },
      material: { type: "choice", values: ["steel", "gold"], groups: { gold: ["rose gold"] } },
      box: { type: "boolean", words: ["full set"] },
    },
  },
});
const audience = {
  categories: new Categories([gadgets]),
  lexicon: new Lexicon(new Map()),
  thisYear: 2026,
  localCurrency: "USD",
};

const WORDS = [
  "a",
  "a ",
  "a-",
  "1",
  "1.",
  "1,",
  "1/",
  " x ",
  "mm ",
  '"',
  "+",
  "é",
  "\u0301",
  "İ",
  "語",
  "'s",
  "ﷺ",
  "½",
];
const ATTRIBUTES = [
  "gadget ",
  "steel ",
  "rose gold ",
  "full set ",
  "box ",
  "no ",
  "not ",
  "or ",
  "2018 ",
  "40mm ",
  ", ",
];

/**
 * The parsers that we wrote. `limit` is the longest text that one reads, `Refusal` is all that it may throw, and
 * `pieces` are what its grammar turns on.
 */
export const PARSERS = {
  words: { limit: 5000, pieces: WORDS, parse: chunksOf },
  request: {
    limit: MAX_QUERY_CHARACTERS,
    pieces: [
      ...WORDS,
      ...ATTRIBUTES,
      ...[
        "under ",
        "over ",
        "between 1 and ",
        "$",
        "€5 ",
        "k ",
        "euros ",
        "or newer ",
        "pre-",
        "1960s ",
        "ideally ",
      ],
      ...["in ", "Germany ", "EU seller ", "unworn ", "find me a ", "constructor "],
    ],
    parse: (q) => understand({ q }, audience),
  },
  title: {
    limit: 300,
    pieces: [...WORDS, ...ATTRIBUTES, "w/o ", "not included "],
    parse: (title) => inferAttributes({ title, attributes: {}, updated_at: gadgets.updated_at }, gadgets),
  },
  cursor: {
    limit: 2048,
    Refusal: Problem,
    pieces: ["W1tb", "eyJhIjp7", "MTEx", "=", "_", " "],
    parse: (text) => decodeCursor(text, position),
  },
  price: {
    // A spreadsheet's longest cell.
    limit: 32_767,
    pieces: ["1", "0", ",", ".", "1,", ",000", " ", "'", "$", "€", "JPY", "KWD", "e9", "E-", "-", "٣", "½"],
    parse: (text) => readPrice(text, { defaultCurrency: "USD", decimalMark: decimalMarkShownBy(text) }),
  },
  "privacy filters": {
    limit: 4000,
    pieces: ["a", "a.", "a@", "1", "1 ", "1-", "+", "(", " ", " at ", " dot ", "my name is ", "A ", "%", "ﷺ"],
    parse: (text) => [screen(false, [text], [text]), removePersonalDetails(text), isForeign(text)],
  },
  message: {
    limit: 4000,
    pieces: [
      ...["1", "1,", "0", ".", "$", "€5 ", "k ", "-", " ", "under ", "between 1 and ", "million ", "size "],
      ...["boots ", "red ", "not ", "or ", "for ", "need ", "a", '"', "constructor ", "ﷺ"],
    ],
    parse(text) {
      const message = removePersonalDetails(text);
      return [undefined, boots].map((current) => extractBuiltIn({ message, current, country: "US" }));
    },
  },
  artifact: {
    limit: 2048,
    Refusal: AttentionRejected,
    pieces: [".", "e30", "e30.", "W1tb", "=", "A"],
    parse: readArtifact,
  },
  receipt: {
    limit: 32_768,
    Refusal: DeliveryRejected,
    pieces: [".", "~", "e30", "e30.", "W1tb", "A~"],
    parse: (text, config = NOBODY) => verifyReceipt(text, config),
  },
};

/** What the parser gives, or undefined if it refuses. Any other error is thrown. */
export async function attempt({ parse, Refusal }, ...input) {
  try {
    return await parse(...input);
  } catch (error) {
    if (!(Refusal && error instanceof Refusal)) throw error;
  }
}
