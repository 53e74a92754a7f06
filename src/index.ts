import type { ExecutionContext } from "@cloudflare/workers-types";
import { ZodError } from "zod";
import { currentInstant } from "./core/clock.ts";
import { type Bindings, type Config, missingBindings, readConfig } from "./core/config.ts";
import { Connection } from "./core/database/connection.ts";
import { openPlanner } from "./core/database/reader.ts";
import { explainFailure } from "./core/failure.ts";
import { newId } from "./core/ids.ts";
import { flushLog, holdLog, log } from "./core/log.ts";
import type { Runtime } from "./core/pipeline/call.ts";
import { runJob } from "./core/pipeline/run-job.ts";
import { Problem } from "./core/problems/problem.ts";
import { foreignSecrets, markSecrets } from "./core/secret-marks.ts";
import { drainOutbox } from "./outbox/drain.ts";
import { appFor } from "./surfaces/app-for.ts";
import { impairedSettings } from "./surfaces/discovery/impaired.ts";
import { discardBody } from "./surfaces/http/body.ts";
import { problemResponse } from "./surfaces/http/response.ts";
import { authenticators } from "./workflows/authenticators.ts";

const CRON = "cron";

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
    holdLog(!config.logsRequests);
    const impaired = await impairedSettings(config);
    if (impaired.length > 0) report(requestId, impaired);
    return config;
  } catch (error) {
    if (!(error instanceof ZodError)) throw error;
    return [...new Set(error.issues.map(({ path }) => String(path[0]))), ...unbound];
  }
}

/** The secrets that this isolate has found to be the database's. Cron checks again each minute. */
let checkedSecrets: string | undefined;

async function checkSecrets(config: Config, bindings: Bindings, isCron: boolean): Promise<string[]> {
  const secrets = `${config.hashSecret} ${config.exchangeSecret}`;
  if (secrets === checkedSecrets && !isCron) return [];
  const foreign = await foreignSecrets(openPlanner(new Connection(bindings.DB)), config);
  checkedSecrets = foreign.length === 0 ? secrets : undefined;
  return foreign;
}

function misconfigured(requestId: string, settings: readonly string[], fault: string): Problem {
  report(requestId, settings);
  return new Problem("misconfigured", { detail: `${fault}: ${settings.join(", ")}.`, settings });
}

async function openRuntime(
  requestId: string,
  bindings: Bindings,
  execution: ExecutionContext,
  method: string,
): Promise<Runtime | Problem> {
  const receivedAt = currentInstant();
  const config = configs.get(bindings) ?? (await configure(requestId, bindings));
  holdLog(Array.isArray(config) || !config.logsRequests);
  if (Array.isArray(config)) return misconfigured(requestId, config, "Missing or malformed");
  try {
    const foreign = await checkSecrets(config, bindings, method === CRON);
    if (foreign.length > 0)
      return misconfigured(requestId, foreign, "Not the secrets that this database was made with");
  } catch (error) {
    const { problem, fault } = explainFailure(error);
    log({ request_id: requestId, fault });
    // A GET changes nothing, and many need no database.
    if (method !== "GET") return problem;
  }
  const runtime: Runtime = {
    requestId,
    receivedAt,
    config,
    bindings,
    connection: new Connection(bindings.DB),
    authenticators,
    startJob: (job) => runJob(job, { ...runtime, connection: new Connection(bindings.DB) }),
    dispatch: (ids) => sendOutbox(runtime, ids),
    wake: async (since) => (await import("./workflows/wake.ts")).wake(runtime, since),
    defer: (work) => execution.waitUntil(work),
  };
  return runtime;
}

async function sendOutbox(runtime: Runtime, ids?: readonly string[]): Promise<void> {
  const { outboxHandlers } = await import("./workflows/outbox-handlers.ts");
  await drainOutbox(outboxHandlers, runtime, ids);
}

async function runCron(runtime: Runtime): Promise<void> {
  const { jobs } = await import("./workflows/jobs.ts");
  for (const job of [markSecrets, ...jobs]) await runJob(job, runtime);
  log({ request_id: runtime.requestId, job: "cron", db: runtime.connection.usage });
  const { pullFeeds } = await import("./market/feeds/pull.ts");
  // These wait for other servers, so they come last and do not wait for each other.
  await Promise.all([sendOutbox(runtime), runJob(pullFeeds(), runtime)]);
}

export default {
  async fetch(request: Request, bindings: Bindings, execution: ExecutionContext): Promise<Response> {
    const requestId = newId("req");
    const runtime = await openRuntime(requestId, bindings, execution, request.method);
    const { pathname, search } = new URL(request.url);
    const app = await appFor(pathname);
    const response =
      runtime instanceof Problem
        ? problemResponse(runtime, { origin: "", requestId })
        : await app.fetch(request, runtime);
    await discardBody(request);
    // The platform may store the URL beside a log line, so it must say nothing of the caller.
    if (search === "" && app.routes.some(({ path }) => path === pathname)) flushLog();
    return response;
  },

  async scheduled(_event: unknown, bindings: Bindings, execution: ExecutionContext): Promise<void> {
    const runtime = await openRuntime(newId("cron"), bindings, execution, CRON);
    if (!(runtime instanceof Problem)) await runCron(runtime);
    flushLog();
  },
};
