import { randomUUID } from "node:crypto";
import { join } from "node:path";
import type { D1Database } from "@cloudflare/workers-types";
import type { Miniflare, WorkerOptions } from "miniflare";
import { Connection, type Statement } from "../../core/database/connection.ts";

// Miniflare's proxies of bindings make blocking calls, in which one call's wake-up now and then ends the next call's
// wait, and it fails with "false == true". So the database and cron are reached through a Worker, over HTTP.

const SCRIPT = `
export default {
  async fetch(request, { TOKEN, DB, SOUK }) {
    if (request.headers.get("Authorization") !== TOKEN) return new Response(null, { status: 401 });
    const { statements } = await request.json();
    const work = async () =>
      statements
        ? DB.batch(statements.map(({ sql, params }) => DB.prepare(sql).bind(...params)))
        : (await SOUK.scheduled({ cron: "* * * * *" })).outcome;
    return Response.json(await work().then((result) => ({ result }), ({ message }) => ({ error: message })));
  },
};`;

/** Other programs on this machine can reach the runtime's port. */
const TOKEN = randomUUID();

export function d1Folder(state: string): string {
  return join(state, "v3", "d1");
}

/** It must be a runtime's first Worker. `served` names the one whose cron it runs. */
export function controlWorker(served?: string): WorkerOptions {
  return {
    name: "control",
    modules: true,
    script: SCRIPT,
    compatibilityFlags: ["service_binding_extra_handlers"],
    bindings: { TOKEN },
    d1Databases: ["DB"],
    serviceBindings: served ? { SOUK: served } : {},
  };
}

async function control<Result>(runtime: Miniflare, order: object): Promise<Result> {
  const init = { method: "POST", headers: { Authorization: TOKEN }, body: JSON.stringify(order) };
  const response = await runtime.dispatchFetch("http://control/", init);
  const { result, error } = (await response.json()) as { result: Result; error?: string };
  if (error !== undefined) throw new Error(error);
  return result;
}

export function connectTo(runtime: Miniflare): Connection {
  const binding = {
    prepare: (sql: string) => ({ bind: (...params: unknown[]): Statement => ({ sql, params }) }),
    batch: (statements: Statement[]) => control(runtime, { statements }),
  };
  return new Connection(binding as unknown as D1Database);
}

export async function runCron(runtime: Miniflare): Promise<void> {
  const outcome = await control<string>(runtime, {});
  if (outcome !== "ok") throw new Error(`The scheduled jobs ended with: ${outcome}`);
}
