import type { z } from "zod";
import type { Access } from "./access.ts";
import { type Command, command, type Query, query } from "./operation.ts";

// Operations that only pages call. No route, tool or client has them, so they declare nothing for those.

type Unpublished = "kind" | "method" | "path" | "tag" | "description" | "example";

const UNPUBLISHED = { path: "", tag: "", description: "", example: {} as never };

export function pageQuery<
  Id extends string,
  A extends Access,
  Input extends z.ZodObject,
  Output extends z.ZodType,
>(declaration: Omit<Query<Id, A, Input, Output>, Unpublished>): Query<Id, A, Input, Output> {
  return query({ ...UNPUBLISHED, method: "GET", ...declaration });
}

export function pageCommand<
  Id extends string,
  A extends Access,
  Input extends z.ZodObject,
  Output extends z.ZodType,
>(declaration: Omit<Command<Id, A, Input, Output>, Unpublished>): Command<Id, A, Input, Output> {
  return command({ ...UNPUBLISHED, method: "POST", ...declaration });
}
