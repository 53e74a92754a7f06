import type { Context } from "hono";
import type { Failure } from "../../core/failure.ts";
import type { Operation } from "../../core/operation.ts";
import type { Runtime } from "../../core/pipeline/call.ts";

export interface HttpEnvironment {
  Bindings: Runtime;
  Variables: { operation?: Operation; failure?: Failure };
}

export type HttpContext = Context<HttpEnvironment>;
