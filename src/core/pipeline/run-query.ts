import { commit } from "../database/batch.ts";
import { Connection } from "../database/connection.ts";
import { openPlanner, type Reader } from "../database/reader.ts";
import type { Query } from "../operation.ts";
import { admit } from "./admit.ts";
import type { Answer, Call, Runtime } from "./call.ts";
import { throughEdgeCache } from "./edge-cache.ts";

/** One session, so that a second round trip never sees an older state than the first. */
function nearestReplica({ bindings, connection }: Runtime): Reader {
  return openPlanner(new Connection(bindings.DB.withSession("first-unconstrained"), connection.usage));
}

export async function runQuery(query: Query, call: Call, runtime: Runtime): Promise<Answer> {
  const { context, input } = await admit(query, call, runtime, { isRetry: false });
  const mayLag = query.readsReplica && !call.fresh;
  const db = mayLag ? nearestReplica(runtime) : context.db;
  const compute = async (): Promise<Answer> => {
    const result = await query.run({ ...context, db }, input);
    const writes = query.bookkeeping?.(context, result) ?? [];
    if (writes.length > 0) await commit(runtime.connection, { writes, dryRun: call.dryRun });
    return { status: 200, body: query.output.parse(result) };
  };
  if (!query.cache?.atEdge || call.fresh) return compute();
  const backgroundDb = (): Reader =>
    nearestReplica({ ...runtime, connection: new Connection(runtime.bindings.DB) });
  return throughEdgeCache(runtime, [query.id, input], query.cache.atEdge, {
    db,
    backgroundDb,
    now: context.now,
    compute,
  });
}
