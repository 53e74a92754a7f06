import type { ExecutionContext } from "@cloudflare/workers-types";
import { ZodError } from "zod";
import { currentInstant } from "./core/clock.ts";
import { type Bindings, type Config, readConfig } from "./core/config.ts";
import { Connection } from "./core/database/connection.ts";
import { newId } from "./core/ids.ts";
import { runJob } from "./core/job.ts";
import { log } from "./core/log.ts";
import type { Runtime } from "./core/pipeline/call.ts";
import { Problem } from "./core/problems/problem.ts";
import { identify } from "./identity/identify.ts";
import { drainOutbox } from "./outbox/drain.ts";
import { createApp } from "./surfaces/http/app.ts";
import { problemResponse } from "./surfaces/http/response.ts";
import { servedOperations } from "./surfaces/served.ts";
import { couriers } from "./workflows/couriers.ts";
import { jobs } from "./workflows/jobs.ts";

const app = createApp(servedOperations);

/** The runtime hands over the same bindings for as long as the settings stay the same. */
const configs = new WeakMap<Bindings, Config>();

/** A deployment with a bad setting serves nothing, and names the setting but never its value. */
function openRuntime(requestId: string, bindings: Bindings, execution: ExecutionContext): Runtime | Problem {
  try {
    const config = configs.get(bindings) ?? readConfig(bindings);
    configs.set(bindings, config);
    return {
      requestId,
      config,
      bindings,
      connection: new Connection(bindings.DB),
      identify,
      dispatch: (ids) => drainOutbox(couriers, { requestId, config, bindings }, ids),
      defer: (work) => execution.waitUntil(work),
    };
  } catch (error) {
    if (!(error instanceof ZodError)) throw error;
    const settings = [...new Set(error.issues.map(({ path }) => String(path[0])))];
    log({ request_id: requestId, error: "misconfigured", settings });
    return new Problem("misconfigured", {
      detail: `Missing or malformed: ${settings.join(", ")}.`,
      settings,
    });
  }
}

export default {
  async fetch(request: Request, bindings: Bindings, execution: ExecutionContext): Promise<Response> {
    const requestId = newId("req");
    const runtime = openRuntime(requestId, bindings, execution);
    if (runtime instanceof Problem) return problemResponse(runtime, { origin: "", requestId });
    return app.fetch(request, runtime);
  },

  async scheduled(_event: unknown, bindings: Bindings, execution: ExecutionContext): Promise<void> {
    const runtime = openRuntime(newId("cron"), bindings, execution);
    if (runtime instanceof Problem) return;
    for (const job of jobs) await runJob(job, runtime, currentInstant());
    log({ request_id: runtime.requestId, job: "cron", db: runtime.connection.usage });
    await drainOutbox(couriers, runtime);
  },
};
