import type { ExecutionContext } from "@cloudflare/workers-types";
import { ZodError } from "zod";
import { currentInstant } from "./core/clock.ts";
import { type Bindings, type Config, missingBindings, readConfig } from "./core/config.ts";
import { Connection } from "./core/database/connection.ts";
import { newId } from "./core/ids.ts";
import { runJob } from "./core/job.ts";
import { log } from "./core/log.ts";
import type { Runtime } from "./core/pipeline/call.ts";
import { Problem } from "./core/problems/problem.ts";
import { identify } from "./identity/identify.ts";
import { drainOutbox } from "./outbox/drain.ts";
import { impairedSettings } from "./surfaces/discovery/impaired.ts";
import { createApp } from "./surfaces/http/app.ts";
import { problemResponse } from "./surfaces/http/response.ts";
import { servedOperations } from "./surfaces/served.ts";
import { couriers } from "./workflows/couriers.ts";
import { jobs } from "./workflows/jobs.ts";

const app = createApp(servedOperations);

/** The runtime hands over the same bindings for as long as the settings stay the same. */
const configs = new WeakMap<Bindings, Config>();

/** Names each setting, but never its value. */
function report(requestId: string, settings: readonly string[]): void {
  log({ request_id: requestId, error: "misconfigured", settings });
}

/** Gives the names of the settings and bindings at fault, if the deployment can serve nothing. */
async function configure(requestId: string, bindings: Bindings): Promise<Config | string[]> {
  const unbound = missingBindings(bindings);
  try {
    const config = readConfig(bindings);
    if (unbound.length > 0) return unbound;
    configs.set(bindings, config);
    const impaired = await impairedSettings(config);
    if (impaired.length > 0) report(requestId, impaired);
    return config;
  } catch (error) {
    if (!(error instanceof ZodError)) throw error;
    return [...new Set(error.issues.map(({ path }) => String(path[0]))), ...unbound];
  }
}

async function openRuntime(
  requestId: string,
  bindings: Bindings,
  execution: ExecutionContext,
): Promise<Runtime | Problem> {
  const config = configs.get(bindings) ?? (await configure(requestId, bindings));
  if (Array.isArray(config)) {
    report(requestId, config);
    return new Problem("misconfigured", {
      detail: `Missing or malformed: ${config.join(", ")}.`,
      settings: config,
    });
  }
  return {
    requestId,
    config,
    bindings,
    connection: new Connection(bindings.DB),
    identify,
    dispatch: (ids) => drainOutbox(couriers, { requestId, config, bindings }, ids),
    defer: (work) => execution.waitUntil(work),
  };
}

export default {
  async fetch(request: Request, bindings: Bindings, execution: ExecutionContext): Promise<Response> {
    const requestId = newId("req");
    const runtime = await openRuntime(requestId, bindings, execution);
    if (runtime instanceof Problem) return problemResponse(runtime, { origin: "", requestId });
    return app.fetch(request, runtime);
  },

  async scheduled(_event: unknown, bindings: Bindings, execution: ExecutionContext): Promise<void> {
    const runtime = await openRuntime(newId("cron"), bindings, execution);
    if (runtime instanceof Problem) return;
    for (const job of jobs) await runJob(job, runtime, currentInstant());
    log({ request_id: runtime.requestId, job: "cron", db: runtime.connection.usage });
    await drainOutbox(couriers, runtime);
  },
};
