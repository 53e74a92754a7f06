import { z } from "zod";
import type { Config } from "../core/config.ts";
import type { Write } from "../core/database/batch.ts";
import { keyedHash } from "../core/hashes.ts";
import { newId } from "../core/ids.ts";
import type { CommandContext } from "../core/operation.ts";
import { userCodes } from "./tables.ts";

/** RFC 8628's consonants, which spell no word and look like no digit. Eight of them are 34 bits. */
const LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

export const userCode = z
  .string()
  .meta({ description: "Show it to your owner, who may be asked to type it", example: "WDJB-MJHT" });

/** Derived, so that it can be shown again although no table holds it. */
export function codeOf(config: Config, seed: string): string {
  const parts = keyedHash(config.hashSecret, "user-code", seed).match(/.{8}/g) ?? [];
  const code = parts.map((hex) => LETTERS[Number.parseInt(hex, 16) % LETTERS.length]).join("");
  return `${code.slice(0, 4)}-${code.slice(4)}`;
}

/** The same however it was typed. */
export function hashOfCode(config: Config, typed: string): string {
  return keyedHash(
    config.hashSecret,
    "typed-code",
    typed
      .normalize("NFKC")
      .toUpperCase()
      .replace(/[^A-Z\d]/g, ""),
  );
}

export function issueCode(
  { db, config }: CommandContext<unknown>,
  terms: Omit<typeof userCodes.$inferInsert, "hash">,
): { user_code: string; write: Write } {
  const user_code = codeOf(config, terms.subject_id ?? newId("claim"));
  return { user_code, write: db.insert(userCodes).values({ ...terms, hash: hashOfCode(config, user_code) }) };
}
