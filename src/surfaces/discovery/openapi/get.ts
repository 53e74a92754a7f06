import { z } from "zod";
import { type Operation, query } from "../../../core/operation.ts";
import { publicDocument } from "../document.ts";
import type { Document } from "./document.ts";

export function getOpenApi(operations: readonly Operation[]): Operation {
  // Built on first use, to keep start-up short, and then kept: only `servers` depends on the settings.
  let document: Document | undefined;
  return query({
    ...publicDocument,
    id: "getOpenApi",
    path: "/openapi.json",
    summary: "Read the OpenAPI description",
    description: "OpenAPI 3.1 for every route, with scopes, problems and examples.",
    output: z.looseObject({ openapi: z.string() }),
    async run({ config }) {
      document ??= (await import("./document.ts")).describeApi(operations);
      return { ...document, servers: [{ url: config.origin }] };
    },
  });
}
