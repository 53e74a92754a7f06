import { z } from "zod";
import { canonicalJson, sha256Hex } from "../../core/hashes.ts";
import { decodeCursor, encodeCursor } from "../../core/paging.ts";
import type { Corrections } from "./spelling.ts";

const FINGERPRINT_CHARACTERS = 8;

/** Where the next page begins. */
export interface Place {
  /** Offers that the first page ranked and had no room for, by `seq`. Scores change, so their order is kept. */
  readonly ranked: readonly number[];
  /** The last position that was read in each range. Null when no range has more. */
  readonly after: Readonly<Record<string, string>> | null;
}

const word = z.string().regex(/^[\p{L}\p{N}\p{M}]{1,40}$/u);

const parts = z.tuple([
  z.string(),
  z.array(z.int().min(0)).max(100),
  z.record(z.string(), z.string().regex(/^\d{1,19}$/)).nullable(),
  z.record(z.string(), z.array(word).max(3)),
]);

function fingerprintOf(search: object): string {
  return sha256Hex(canonicalJson(search)).slice(0, FINGERPRINT_CHARACTERS);
}

/** It holds the first page's corrections too, so that later pages keep to them whatever is listed meanwhile. */
export function toCursor(search: object, { ranked, after }: Place, corrections: Corrections = {}): string {
  return encodeCursor([fingerprintOf(search), ranked, after, corrections]);
}

/** Refuses the cursor of another search. */
export function fromCursor(search: object, cursor: string): { place: Place; corrections: Corrections } {
  const own = parts.refine(([fingerprint]) => fingerprint === fingerprintOf(search));
  const [, ranked, after, corrections] = decodeCursor(cursor, own);
  return { place: { ranked, after }, corrections };
}
