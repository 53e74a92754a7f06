import { currentInstant } from "../clock.ts";
import { Conflict, commit } from "../database/batch.ts";
import { openPlanner } from "../database/reader.ts";
import { explainFailure } from "../failure.ts";
import { log } from "../log.ts";
import type { Job, PassContext } from "../operation.ts";
import type { Runtime } from "./call.ts";
import { execute } from "./execute.ts";

/** Keeps one run of all the jobs inside D1's 1,000 queries an invocation. The next run takes what is left. */
const MAX_PASSES = 8;

export async function runJob(job: Job, runtime: Runtime): Promise<void> {
  const { connection, config, requestId } = runtime;
  const save: PassContext["commit"] = (writes) => commit(connection, { writes });
  const context = { db: openPlanner(connection), now: currentInstant(), config, commit: save };
  try {
    for (let passes = 0; passes < (job.maxPasses ?? MAX_PASSES); passes += 1) {
      const pass = await job.plan(context);
      if ("command" in pass) {
        const { command, credential, input } = pass;
        await execute(
          command,
          { credential, address: job.name, header: () => undefined, readInput: () => input },
          runtime,
        );
      } else if (pass.length > 0) await save(pass);
      else return;
    }
  } catch (error) {
    // A conflict means that a concurrent run got there first. No job's failure may stop the others.
    if (error instanceof Conflict) return;
    const { problem, fault } = explainFailure(error);
    log({ request_id: requestId, job: job.name, error: problem.code, fault });
  }
}
