import { join } from "node:path";
import { expect } from "vitest";
import { withDatabase } from "../../src/cli/backup/local.ts";
import { openBackup, restoration } from "../../src/cli/backup/restore.ts";
import { migrationNames, migrationStatements } from "../../src/cli/runner/migrate.ts";
import { sha256Hex } from "../../src/core/hashes.ts";
import { newSecret } from "../../src/core/ids.ts";
import { onStored } from "./stored.ts";
import { root } from "./support.ts";

export const FIXTURES = join(root, "test/cli/fixtures/backups");

/** Version 0.1.0 made it, from the samples, `souk demo`, three watches called Quokka and two wants. */
export const RELEASED = join(FIXTURES, "0.1.0-wants.jsonl.gz");

/** A data folder as the backup's own version left it: restored, but for all that came later. */
export async function unpack(file, data) {
  const backup = await openBackup(file);
  const later = migrationNames()
    .slice(backup.migrations.length)
    .flatMap((name) => migrationStatements(name));
  // Today's code reads this table, and a later column, to fill the search index.
  const script = ["create table seller_relistings (seller_id, listed_through)"];
  for await (const sql of restoration(backup))
    if (!later.includes(sql) && !sql.includes("term_spellings"))
      script.push(sql.replaceAll('"offers"."held_until"', "null"));
  script.push("drop table seller_relistings");
  await withDatabase(join(data, "state"), (database) => database.run(script));
  expect(await appliedIn(data)).toEqual(backup.migrations);
}

export async function appliedIn(data) {
  return (await onStored(data, "select name from d1_migrations order by id")).map(({ name }) => name);
}

/** A backup holds no key, and what it holds expires. This gives its first three keys new secrets, and time. */
export async function revive(data) {
  const secrets = ["souk_ok", "souk_pk", "souk_pk"].map((prefix) => newSecret(prefix));
  const expires = "expires_at = '2050-01-01T00:00:00.000Z'";
  await onStored(
    data,
    `update offers set ${expires} where status = 'active'`,
    ...secrets.map(
      (secret, n) => `update api_keys set hash = '${sha256Hex(secret)}', ${expires} where seq = ${n + 1}`,
    ),
  );
  return secrets;
}
