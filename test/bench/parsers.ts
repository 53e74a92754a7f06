import { printTable } from "../../src/cli/output.ts";
import { attempt, PARSERS } from "../fuzz/parsers.ts";
import { heading, target } from "./measure.ts";

// The Worker's code counts on this, which Node has only from version 21.
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  for (const [index, item] of [...items].entries()) {
    const key = keyOf(item, index);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
};

const GROWTH = 10;
/** Linear time gives 10 and quadratic 100. The rest is room for noise. */
const MAX_RATIO = 20;
const ROUNDS = 9;
const ROUND_MS = 4;

/** Unlike the clock, it does not count time that another program had. */
function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function msToParse(parser, text) {
  const started = processorMs();
  let runs = 0;
  for (; processorMs() - started < ROUND_MS || runs === 0; runs++) await attempt(parser, text);
  return (processorMs() - started) / runs;
}

/** The quickest of a few rounds that take the texts in turn, since compiling and collecting only ever add. */
async function quickestOf(parser, texts) {
  const times = texts.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, text] of texts.entries()) times[index].push(await msToParse(parser, text));
  }
  return times.map((rounds) => Math.min(...rounds));
}

/** One piece over and over, then an ending that fails the match, is what makes a pattern backtrack. */
async function worstOf(parser) {
  const samples = [];
  for (const piece of parser.pieces) {
    for (const ending of ["!", "~"]) {
      const ofLength = (length) => "".padEnd(length - 1, piece) + ending;
      const lengths = [Math.round(parser.limit / GROWTH), parser.limit];
      const [short, long] = await quickestOf(parser, lengths.map(ofLength));
      samples.push({ piece, long, ratio: long / short });
    }
  }
  const slowest = Math.max(...samples.map(({ long }) => long));
  return { ...samples.sort((a, b) => b.ratio - a.ratio)[0], slowest };
}

export async function benchParsers() {
  heading("Parsers on adversarial text (processor time at the longest input over time at a tenth of it)");
  const measured = [];
  for (const [name, parser] of Object.entries(PARSERS)) {
    measured.push({ name, limit: parser.limit, ...(await worstOf(parser)) });
  }
  printTable(
    ["parser", "characters", "worst ratio", "when repeating", "slowest ms"],
    measured.map(({ name, limit, ratio, piece, slowest }) => [
      name,
      limit,
      ratio.toFixed(1),
      JSON.stringify(piece),
      slowest.toFixed(2),
    ]),
  );
  for (const { name, ratio } of measured) {
    target(`${name}: ${GROWTH} times the text takes at most ${MAX_RATIO} times as long`, ratio <= MAX_RATIO);
  }
}
