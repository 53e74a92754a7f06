import { type SQL, sql } from "drizzle-orm";

// Even samples of the index, each inside the one before and 1/√2 of its size. An offer's place in them comes from the
// golden ratio, which spreads any run or stride of `seq` evenly, as chance would not.

const LEVELS = 30;
const TAG_CHARACTERS = " sample_00".length;
const EVERY_TAG = Array.from(
  { length: LEVELS },
  (_, level) => ` sample_${String(level + 1).padStart(2, "0")}`,
).join("");

/** The tags of the samples that an offer is in, each after a space. */
export function sampleTagsOf(seq: SQL): SQL {
  const fraction = sql`((${seq} * 2654435769 + 1) % 4294967296) / 4294967296.0`;
  return sql`substr(${sql.raw(`'${EVERY_TAG}'`)}, 1, ${sql.raw(String(TAG_CHARACTERS))} * coalesce(cast(-2 * log2(${fraction}) as integer), 0))`;
}

/** The first level at which `count` offers leave at most `size`. */
export function levelFor(count: SQL, size: number): SQL {
  return sql`min(cast(ceil(2 * log2(max(${count} * 1.0 / ${sql.raw(String(size))}, 1))) as integer), ${sql.raw(String(LEVELS))})`;
}

/** How many offers each one in the sample stands for. */
export function weightAt(level: SQL): SQL {
  return sql`pow(2, ${level} / 2.0)`;
}

/** What to add to an expression to keep to the sample. Level 0 is everything. */
export function inSample(level: SQL): SQL {
  return sql`iif(${level} = 0, '', printf(' AND sample_%02d', ${level}))`;
}
