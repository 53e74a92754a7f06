import { rmSync } from "node:fs";
import { join } from "node:path";
import { currentInstant, type Instant } from "../../core/clock.ts";
import { MESSAGE_FLOOR } from "../../market/conversations/numbering.ts";
import { type RemoteTarget, runD1 } from "../deployment/target.ts";
import { runWrangler } from "../deployment/wrangler.ts";
import { Failure } from "../failure.ts";
import { progress } from "../output.ts";
import { readJson, writePrivate } from "../private-files.ts";
import { carryOver, type Revocations, readRevocations, skipUsedNumbers } from "./carry-over.ts";
import { CREATE_PIECES } from "./insert.ts";
import { deployedDatabase } from "./remote.ts";
import { PIECES } from "./schema.ts";

/** More than the Worker writes in the seconds between Time Travel and the import. */
const LATEST_EVENTS = 10_000;

async function* repair(at: Instant, readings: readonly Revocations[]): AsyncGenerator<string> {
  const isEarly = `seq in (select seq from events order by seq desc limit ${LATEST_EVENTS}) and created_at > '${at}'`;
  yield* skipUsedNumbers();
  yield CREATE_PIECES;
  for (const revocations of readings) yield* carryOver(revocations);
  yield `drop table ${PIECES}`;
  // Cached answers are of versions that the rewound database would count through again.
  yield `insert or replace into cache_version (id, version) values (1, ${Date.now()})`;
  // The Worker has served since Time Travel, and gave its messages and events numbers that were used before.
  yield `update messages set sequence = place + (select seq from sqlite_sequence where name = '${MESSAGE_FLOOR}')
    from (select id, row_number() over (partition by conversation_id order by sequence) as place
      from (select * from messages order by rowid desc limit ${LATEST_EVENTS}) where created_at > '${at}') as early
    where early.id = messages.id`;
  yield `update events set data = json_set(data, '$.sequence', (select sequence from messages where id = data ->> 'message_id'))
    where ${isEarly} and type = 'message.received'`;
  yield `update events set seq = seq + (select seq from sqlite_sequence where name = 'events') where ${isEarly}`;
  yield "update sqlite_sequence set seq = max(seq, (select coalesce(max(seq), 0) from events)) where name = 'events'";
}

/** Rewinds the database in place. What it carries over waits in `folder`, so that an interrupted run can be repeated. */
export async function travelBack(
  target: RemoteTarget,
  at: Instant,
  { folder, carriesOver }: { folder: string; carriesOver: boolean },
): Promise<void> {
  const database = deployedDatabase(target);
  const pending = join(folder, "revocations.pending.json");
  const readings = carriesOver ? (readJson<Revocations[]>(pending) ?? []) : [];
  if (carriesOver) {
    const present = await readRevocations(database).catch((error: Error) => {
      throw new Failure(
        `What was revoked since could not be read, so nothing was changed. Try again, or add --no-carry-over. ${error.message}`,
      );
    });
    readings.push(present);
    writePrivate(pending, JSON.stringify(readings));
  }
  progress(
    `Rewinding "${target.name}". If this stops, run it again. To undo it, use --at ${currentInstant()}`,
  );
  await runWrangler(["d1", "time-travel", "restore", "DB", "--timestamp", at, "--json"], target);
  await runD1(target, ["migrations", "apply"]);
  await database.run(repair(at, readings));
  rmSync(pending, { force: true });
}
