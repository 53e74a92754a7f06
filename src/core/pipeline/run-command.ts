import { type SQL, sql } from "drizzle-orm";
import type { SQLiteInsertValue } from "drizzle-orm/sqlite-core";
import { wait } from "../clock.ts";
import type { Assignments, Write } from "../database/batch.ts";
import { Conflict, commit, eventWrites, guard } from "../database/batch.ts";
import { newId } from "../ids.ts";
import type { Command, Outcome } from "../operation.ts";
import { Problem } from "../problems/problem.ts";
import { auditEvents } from "../tables.ts";
import { fillPath, statusesOf } from "../traits.ts";
import { checkVersion } from "../versions.ts";
import { type Admission, admit } from "./admit.ts";
import type { Answer, Call, Runtime } from "./call.ts";
import { forgetCacheVersion, invalidateCache } from "./edge-cache.ts";
import type { ReplayRecord } from "./replay.ts";

const MAX_TRIES = 5;
/** Requests that retry in step collide again, so each waits a random part of this, doubled at each try. */
const BACKOFF_MS = 8;
const WITHHELD = "withheld_in_dry_run";

/** When a batch aborts, a concurrent request may have won, so the whole call starts again and finds the answer that is now right. */
export async function runCommand(command: Command, call: Call, runtime: Runtime): Promise<Answer> {
  let lastConflict: Conflict | undefined;
  for (let tries = 0; tries < MAX_TRIES; tries += 1) {
    if (tries > 1) await wait(Math.random() * BACKOFF_MS * 2 ** tries);
    const admission = await admit(command, call, runtime, { isRetry: tries > 0 });
    if (admission.record) return replay(command, admission, admission.record);
    try {
      return await attempt(command, call, runtime, admission);
    } catch (error) {
      const refusal = error instanceof Conflict ? repeatedRefusal(error, lastConflict) : error;
      if (refusal instanceof Problem) {
        // A duplicate of this very call may have committed since the look-up, and be the cause of the refusal.
        const late = await admission.slot?.read();
        if (late) return replay(command, admission, late);
      }
      if (refusal !== undefined) throw refusal;
      lastConflict = error as Conflict;
    }
  }
  throw new Problem("temporarily_unavailable", { retry_after: 1 });
}

function repeatedRefusal(conflict: Conflict, previous: Conflict | undefined): Problem | undefined {
  return conflict.refusal?.code === previous?.refusal?.code ? conflict.refusal : undefined;
}

async function reread(
  command: Command,
  context: Admission["context"],
  input: Admission["input"],
  resourceId: string,
): Promise<unknown> {
  return command.output.parse(await command.reread?.(context, input, resourceId));
}

async function replay(
  command: Command,
  { context, input, slot }: Admission,
  record: ReplayRecord,
): Promise<Answer> {
  slot?.checkSameRequest(record, command, input);
  if (command.secrets) throw new Problem("secret_not_replayable", { resource_id: record.resource_id });
  const body =
    record.body === null
      ? await reread(command, context, input, record.resource_id)
      : JSON.parse(record.body);
  return { status: record.status, body, location: record.location ?? undefined, replayed: true };
}

async function attempt(
  command: Command,
  call: Call,
  runtime: Runtime,
  admission: Admission,
): Promise<Answer> {
  const { context, input, slot } = admission;
  const { caller } = context;
  const { receivedAt } = runtime;
  const isDryRun = call.dryRun === true;
  const outcome = await command.run(
    { ...context, isDryRun, receivedAt, checkVersion: (current) => checkVersion(call.ifMatch, current) },
    input,
  );
  const audited = auditRow(command, outcome, runtime, context);
  const save = (more: readonly Write[], assigned?: Assignments): Promise<Record<string, number>> =>
    commit(runtime.connection, {
      writes: [
        ...(caller && command.access !== "public" ? [guard(caller.stillHolds(command.access.scope))] : []),
        ...outcome.writes,
        context.db.insert(auditEvents).values(audited),
        ...more,
      ],
      assigned,
      dryRun: isDryRun,
      isCommitted: isStored(audited),
    });
  if ("refusal" in outcome) {
    await save([]);
    throw outcome.refusal;
  }
  const body = command.output.parse(outcome.result) as Record<string, unknown>;
  const answer: Answer = {
    status: outcome.status ?? statusesOf(command)[0],
    body,
    location: command.readBack && fillPath(command.readBack, { ...input, ...body }),
  };
  // A stranger's call that changes nothing is not worth even an audit row.
  if (answer.status >= 400 || (!caller && outcome.writes.length === 0)) return answer;

  const assigned = await save(slot?.record(command, input, outcome, answer) ?? [], outcome.assigned);
  if (outcome.writes.includes(invalidateCache)) forgetCacheVersion();
  if (!isDryRun && outcome.writes.some((write) => eventWrites.has(write)))
    runtime.defer(runtime.wake(context.now));
  if (!isDryRun && (outcome.job || outcome.dispatch?.length)) {
    const { job, dispatch } = outcome;
    const work = Promise.all([job && runtime.startJob(job), dispatch?.length && runtime.dispatch(dispatch)]);
    runtime.defer(work);
    if (outcome.waitMs) {
      await Promise.race([work, wait(outcome.waitMs)]);
      return { ...answer, body: await reread(command, context, input, outcome.resource) };
    }
  }
  const withheld = (isDryRun && command.secrets?.map((name) => [name, WITHHELD])) || [];
  return { ...answer, body: { ...body, ...assigned, ...Object.fromEntries(withheld) } };
}

type AuditRow = SQLiteInsertValue<typeof auditEvents>;

function isStored({ id, resource_id, occurred_at }: AuditRow): SQL {
  return sql`exists (select 1 from ${auditEvents} where resource_id = ${resource_id} and occurred_at = ${occurred_at} and id = ${id})`;
}

function auditRow(
  command: Command,
  outcome: Pick<Outcome<unknown>, "resource" | "reason" | "concerns">,
  { requestId }: Runtime,
  { now, caller }: Admission["context"],
): AuditRow {
  return {
    id: newId("audit"),
    occurred_at: now,
    principal_id: caller?.principalId,
    key_id: caller?.keyId,
    operation: command.id,
    resource_id: outcome.resource,
    participant_id: outcome.concerns ?? (caller?.role && caller.principalId),
    reason: outcome.reason,
    request_id: requestId,
  };
}
