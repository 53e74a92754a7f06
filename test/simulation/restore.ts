import { applyD1Migrations, reset } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect } from "vitest";
import { carryOver, readRevocations, skipUsedNumbers } from "../../src/cli/backup/carry-over.ts";
import { CREATE_PIECES, insertRows } from "../../src/cli/backup/insert.ts";
import { describeTables, tableNames } from "../../src/cli/backup/schema.ts";
import { rebuildIndexes } from "../../src/cli/backup/search-indexes.ts";
import { sha256Hex } from "../../src/core/hashes.ts";
import { dumpTables } from "../support/database.ts";
import { runCron } from "../support/http.ts";
import { expectBalancedLedger } from "../support/trade.ts";
import { expectErased } from "./invariants.ts";
import { deletedIntents } from "./model.ts";

const database = {
  query: async (...statements) =>
    (await env.DB.batch(statements.map((sql) => env.DB.prepare(sql)))).flatMap(({ results }) => results),
};

export async function emptyDatabase() {
  await reset();
  await applyD1Migrations(env.DB, env.TEST_MIGRATIONS);
}

/** As `souk restore` does, from rows in memory where it has a file. */
async function restore(backup) {
  const revocations = await readRevocations(database);
  await emptyDatabase();
  const tables = await describeTables(database, await tableNames(database));
  const rows = tables.flatMap((table) =>
    backup[table.name].map((row) => ({
      table,
      json: JSON.stringify([table.name, ...table.columns.map((name) => row[name])]),
    })),
  );
  await database.query(
    CREATE_PIECES,
    ...tables.toReversed().map(({ name }) => `delete from "${name}"`),
    ...(await Array.fromAsync(insertRows(rows))),
    ...rebuildIndexes(backup.offers.at(-1).seq, backup.search_terms.at(-1).id),
    ...skipUsedNumbers(),
    ...(await Array.fromAsync(carryOver(revocations))),
  );
}

/** Goes back to an earlier round, and checks that nothing which had ended since has come back. */
export async function expectSafeRestore(backup, latest, model, { admin }) {
  await restore(backup);
  const restored = await dumpTables();
  const isLive = (id) => restored.api_keys.some((key) => key.id === id && !key.revoked_at);
  expect(
    latest.api_keys.filter(({ id, revoked_at }) => revoked_at && isLive(id)),
    "a restore revives no key",
  ).toEqual([]);
  const spent = model.spentSecrets.map(sha256Hex);
  const revived = restored.oauth_connections.filter(
    ({ key_id, refresh_hash }) => isLive(key_id) && spent.includes(refresh_hash),
  );
  expect(revived, "a restore revives no refresh token").toEqual([]);
  const limits = ({ deal_limits }) =>
    Object.fromEntries(deal_limits.map((row) => [row.participant_id, row.max_price]));
  expect(limits(restored), "a restore keeps the latest limits").toEqual(limits(latest));
  const { seq } = restored.sqlite_sequence.find(({ name }) => name === "events");
  expect(seq, "a restore reuses no event's number").toBeGreaterThan(latest.events.at(-1).seq);
  await runCron();
  expectErased(await dumpTables(), deletedIntents(model));
  await expectBalancedLedger(admin);
}
