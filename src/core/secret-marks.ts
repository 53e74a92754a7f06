import type { Config } from "./config.ts";
import type { Write } from "./database/batch.ts";
import type { Reader } from "./database/reader.ts";
import { keyedHash } from "./hashes.ts";
import type { Job, JobContext } from "./operation.ts";
import { secretMarks } from "./tables.ts";

// With other secrets, nothing stored could be found by its hash: a deletion would succeed and delete nothing.

function marksOf({ hashSecret, exchangeSecret }: Config): { name: string; mark: string }[] {
  return Object.entries({ HASH_SECRET: hashSecret, EXCHANGE_SECRET: exchangeSecret }).map(
    ([name, secret]) => ({
      name,
      mark: keyedHash(secret, "secret-mark"),
    }),
  );
}

/** The names of the secrets that are not this database's. */
export async function foreignSecrets(db: Reader, config: Config): Promise<string[]> {
  const stored = await db.select().from(secretMarks);
  return marksOf(config)
    .filter(({ name, mark }) => stored.some((row) => row.name === name && row.mark !== mark))
    .map(({ name }) => name);
}

/** The first marks stand. It always writes, so that cron also finds out when the disk is full. */
export const markSecrets = {
  name: "markSecrets",
  maxPasses: 1,
  plan: async ({ db, config, now }: JobContext): Promise<Write[]> => [
    db
      .insert(secretMarks)
      .values(marksOf(config).map((mark) => ({ ...mark, checked_at: now })))
      .onConflictDoUpdate({ target: secretMarks.name, set: { checked_at: now } }),
  ],
} satisfies Job;
