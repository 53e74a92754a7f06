import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { eq } from "drizzle-orm";
import { currentInstant } from "../../core/clock.ts";
import { commit } from "../../core/database/batch.ts";
import type { Connection } from "../../core/database/connection.ts";
import { openPlanner } from "../../core/database/reader.ts";
import { sha256Hex } from "../../core/hashes.ts";
import { apiKeys } from "../../identity/keys/tables.ts";
import { appointAdministrator } from "../../identity/operators/administrator.ts";
import { principals } from "../../identity/tables.ts";
import { Identities } from "../identities.ts";
import { readText, writePrivate } from "../private-files.ts";
import { addSamples } from "../samples/add.ts";
import { giveSamplesAnOwner } from "../samples/owner.ts";

export function operatorKeyPath(data: string): string {
  return join(data, "operator.key");
}

export function samplesOwedPath(data: string): string {
  return join(data, "samples.pending");
}

/** The keys that this database issued follow its server from port to port. Gives their names. */
export async function moveIdentities(
  connection: Connection,
  data: string,
  origin: string,
): Promise<string[]> {
  const db = openPlanner(connection);
  const identities = new Identities(data);
  const own = [];
  for (const name of identities.names()) {
    const identity = identities.read(name);
    if (!identity) continue;
    const hash = sha256Hex(identity.api_key);
    if (!(await db.select({ id: apiKeys.id }).from(apiKeys).where(eq(apiKeys.hash, hash)).get())) continue;
    if (identity.origin !== origin) identities.replace(name, { ...identity, origin });
    own.push(name);
  }
  return own;
}

/**
 * Makes the first operator and the samples. A start counts as the first until the operator is committed, which
 * happens after its key is on disk, and the samples stay owed until they are all in. So a crash loses nothing.
 */
export async function seed(
  connection: Connection,
  data: string,
  origin: string,
  empty: boolean,
): Promise<void> {
  const db = openPlanner(connection);
  const samplesOwed = samplesOwedPath(data);
  if (!(await db.select({ id: principals.id }).from(principals).limit(1).get())) {
    const { secret, writes } = appointAdministrator(db, currentInstant());
    writePrivate(operatorKeyPath(data), `${secret}\n`);
    if (!empty) writePrivate(samplesOwed, "");
    await commit(connection, { writes });
  }
  const operatorKey = readText(operatorKeyPath(data))?.trim();
  if (!empty && operatorKey && existsSync(samplesOwed)) {
    const existing = await moveIdentities(connection, data, origin);
    await addSamples({ origin, operatorKey, identities: new Identities(data), existing });
    await commit(connection, { writes: giveSamplesAnOwner(db) });
  }
  rmSync(samplesOwed, { force: true });
}
