import { createHash } from "node:crypto";
import { oneLine } from "./reading.ts";

const PREFIX = "auto-";
/** 64 bits: two of a million rows meet by chance less than once in thirty million files. */
const DIGEST_BYTES = 8;

/** Punctuation and accents stay, since `1.5 m` and `15 m` are different things to sell. */
function canonical(part: string): string {
  return oneLine(part).normalize("NFKC").toLowerCase().replaceAll(" ", "");
}

/** A SKU for a row that has none, the same whenever the parts that identify the row are. */
export function stableSku(parts: readonly string[]): string {
  const digest = createHash("sha256")
    .update(JSON.stringify(parts.map(canonical)))
    .digest();
  return `${PREFIX}${digest.toString("hex", 0, DIGEST_BYTES)}`;
}
