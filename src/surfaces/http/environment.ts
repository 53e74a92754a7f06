import type { Context } from "hono";
import type { Operation } from "../../core/operation.ts";
import type { Runtime } from "../../core/pipeline/call.ts";
import type { Failure } from "../../core/problems/failure.ts";

export interface HttpEnvironment {
  Bindings: Runtime;
  Variables: { operation?: Operation; failure?: Failure };
}

export type HttpContext = Context<HttpEnvironment>;
