import { createHash } from "node:crypto";
import { oneLine } from "./reading.ts";

export const AUTO_PREFIX = "auto-";
/** 64 bits: two of a million rows meet by chance less than once in thirty million files. */
const DIGEST_BYTES = 8;

/** Punctuation and accents stay, since `1.5 m` and `15 m` are different things to sell. */
function canonical(part: string): string {
  return oneLine(part).normalize("NFKC").toLowerCase().replaceAll(" ", "");
}

function hashOf(parts: readonly string[]): Buffer {
  return createHash("sha256")
    .update(JSON.stringify(parts.map(canonical)))
    .digest();
}

/** A SKU for a row that has none, the same whenever the parts that identify the row are. */
export function stableSku(parts: readonly string[]): string {
  return `${AUTO_PREFIX}${hashOf(parts).toString("hex", 0, DIGEST_BYTES)}`;
}

/** 48 bits by which to compare text that is too long to keep. Zero for none. */
export function digestOf(text: string): number {
  return text.trim() ? hashOf([text]).readUIntBE(0, 6) : 0;
}
